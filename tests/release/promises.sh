#!/usr/bin/env bash
# What was written against a release, or stored by it, works with the installed one.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

fixtures=$root/tests/fixtures
lib=$(dirname "$(find "$(dirname "$build")" -name libwordgrid.a)")
export PKG_CONFIG_LIBDIR=$lib/pkgconfig LD_LIBRARY_PATH=$lib
read -ra flags < <(pkg-config --cflags --libs wordgrid)

test_the_examples_of_each_release_build_and_run() {
    local release
    for release in v1 v1.1; do
        cc -Wall -Wextra -Werror "$fixtures/$release/examples/search.c" "${flags[@]}" -o search
        exits 0 ./search
        has out "polar bear"
        cc -Wall -Wextra -Werror "$fixtures/$release/examples/unscramble.c" "${flags[@]}" -o unscramble
        same "$(./unscramble)" $'Turn column 1 by -1\nTurn row 0 by -1'
    done
}

# A second declaration compiles only if its type is the same, and its address links only if it exists.
test_every_released_function_has_its_type() {
    {
        echo '#include <wordgrid/wordgrid.h>'
        cat "$fixtures"/*/functions.txt
        echo 'void *all[] = {'
        grep -ohP '\w+(?=\()' "$fixtures"/*/functions.txt | sed 's/$/,/'
        echo '}; int main(void) { return 0; }'
    } >all.c
    exits 0 cc all.c "${flags[@]}"
}

test_saved_puzzles_come_back_whole() {
    local file
    for file in "$fixtures"/v1/{search,scramble,every-letter}.json "$fixtures"/{v1.1,v2}/puzzles.json "$fixtures"/v2/kinds.json; do
        same "$(wordgrid render "$file" --format json | jq -Sc .)" "$(jq -Sc . "$file")"
    done
}

test_a_book_that_the_page_saved_opens() {
    local file
    for file in "$fixtures"/v1.1/{,page-}book.json "$fixtures/v2/book.json"; do
        exits 0 wordgrid book "$file" --format json
        same "$(jq -Sc . out)" "$(jq -Sc 'del(.book)' "$file")"
    done
}

run_tests
