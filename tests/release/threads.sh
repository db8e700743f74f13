#!/usr/bin/env bash
# Batches under ThreadSanitizer, which makes a run with a data race exit with 66.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"
export SOURCE_DATE_EPOCH=0 TSAN_OPTIONS=suppressions=$root/tests/support/library-races.txt

# agrees CODE ARGUMENT...: six threads give what one does. The sanitizer of GCC 12 can't map its
# memory where a newer kernel scatters addresses widely, so that is turned off where it may be.
agrees() {
    local jobs fixed=(setarch -R)
    setarch -R true 2>/dev/null || fixed=()
    for jobs in 1 6; do
        exits "$1" "${fixed[@]}" wordgrid "${@:2}" --jobs $jobs <"${input:-/dev/null}"
        mv out "$jobs.out"
    done
    cmp 1.out 6.out
}

test_word_searches() {
    agrees 0 make "$root/examples/animals.txt" --seed 1 --count 200 --format json
    agrees 0 make --words 'niño, été, γάτα, कुत्ता, Straße, ёж' --pick 4 --case lower --seed 1 --count 60
    agrees 0 make "$root/examples/animals.txt" --seed 1 --count 12 --format pdf
}

test_the_lists_of_a_book() {
    agrees 0 book --puzzles 12 --pick 8 --level easy,hard --seed 1 --format json
}

test_a_batch_that_fails() {
    agrees 1 make --words 'ox, owl, hen, nightingale' --pick 1 --size 6 --seed 1 --count 300 --format pdf
}

test_dealing_and_solving() {
    agrees 0 scramble --scrambles 2 --seed 1 --count 20 --format json
    jq -r '.board, .board + "\t" + .goal' 1.out >boards
    echo 'é' >>boards
    input=boards agrees 2 unscramble - --format json
}

run_tests
