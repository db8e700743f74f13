#!/usr/bin/env bash
# The commands that the docs and --help show, run on the installed programs.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

prefix=$(dirname "$build")
pages=("$root"/README.md "$root"/docs/*.md)

# blocks LANGUAGE PAGE: its lines of code, with continued ones joined.
blocks() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$2" | sed -e '/^```/d' -e ':a' -e '/\\$/N; s/\\\n//; ta'
}

# Games get a terminal and are quit. Building and installing are done by tests/release/prepare.
run_lines() {
    local line count=0
    cp -r "$prefix"/share/doc/wordgrid/{examples,data} .
    export XDG_STATE_HOME=$PWD TERM=xterm CMAKE_PREFIX_PATH=$prefix
    LD_LIBRARY_PATH=$(dirname "$(find "$prefix" -name libwordgrid.a)")
    export LD_LIBRARY_PATH PKG_CONFIG_PATH=$LD_LIBRARY_PATH/pkgconfig
    while IFS= read -r line; do
        case $line in
        scripts/* | bench/*) [[ -x $root/${line%% *} ]] || fail "there is no ${line%% *}" ;;
        sudo\ * | npm\ * | cmake\ -S\ .\ *) ;;
        wordgrid\ play* | unscrambler*) printf 'q\n' | exits 0 timeout 20 script -qec "$line" /dev/null ;;
        *) exits 0 bash -o pipefail -c "$line" </dev/null ;;
        esac
        count=$((count + 1))
    done
    ((count > 15)) || fail "only $count commands were found"
}

test_the_commands_of_the_docs_work() {
    local page
    for page in "${pages[@]}"; do
        blocks sh "$page"
    done | run_lines
}

test_the_examples_of_help_work() {
    local command
    {
        for command in $(commands); do
            wordgrid "$command" --help | sed '1,/^Examples:/d'
        done
        wspuzzle --help | tail -n 1
        unscrambler --help | tail -n 1
    } | cut -c 3- | run_lines
}

test_the_program_in_the_docs_is_the_example() {
    same "$(blocks c "$root/docs/library.md")" "$(tail -n +2 "$root/examples/embed/search.c")"
}

test_every_link_leads_to_a_file() {
    local page link
    for page in "${pages[@]}" "$root/data/README.md"; do
        while IFS= read -r link; do
            [[ -e $(dirname "$page")/$link ]] || fail "$page links to $link"
        done < <(grep -oP '[^[]\]\(\K[^)#]+' "$page" || true)
    done
}

run_tests
