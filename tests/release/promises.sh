#!/usr/bin/env bash
# What was written against a release, or stored by it, works with the installed one.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

fixtures=$root/tests/fixtures
lib=$(dirname "$(find "$(dirname "$build")" -name libwordgrid.a)")
export PKG_CONFIG_LIBDIR=$lib/pkgconfig LD_LIBRARY_PATH=$lib
read -ra flags < <(pkg-config --cflags --libs wordgrid)

test_the_examples_of_version_1_build_and_run() {
    cc -Wall -Wextra -Werror "$fixtures/v1/examples/search.c" "${flags[@]}" -o search
    exits 0 ./search
    has out "polar bear"
    cc -Wall -Wextra -Werror "$fixtures/v1/examples/unscramble.c" "${flags[@]}" -o unscramble
    same "$(./unscramble)" $'Turn column 1 by -1\nTurn row 0 by -1'
}

# A second declaration compiles only if its type is the same, and its address links only if it exists.
test_every_function_of_version_1_has_its_type() {
    {
        echo '#include <wordgrid/wordgrid.h>'
        cat "$fixtures/v1/functions.txt"
        echo 'void *all[] = {'
        grep -oP '\w+(?=\()' "$fixtures/v1/functions.txt" | sed 's/$/,/'
        echo '}; int main(void) { return 0; }'
    } >all.c
    exits 0 cc all.c "${flags[@]}"
}

test_saved_puzzles_come_back_whole() {
    local file
    for file in "$fixtures"/v1/{search,scramble,every-letter}.json "$fixtures"/v1.1/puzzles.json; do
        same "$(wordgrid render "$file" --format json | jq -Sc .)" "$(jq -Sc . "$file")"
    done
}

test_a_book_that_the_page_saved_opens() {
    exits 0 wordgrid book "$fixtures/v1.1/book.json" --format json
    same "$(jq -Sc '{grid, words, title}' out)" "$(jq -Sc '{grid, words, title}' "$fixtures/v1.1/book.json")"
}

run_tests
