#!/usr/bin/env bash
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

list=$root/examples/animals.txt

# One run of each thing that writes to stdout.
writers() {
    cat <<END
wordgrid --help
wordgrid --version
wordgrid make $list --seed 1
wordgrid make $list --seed 1 --count 20000 --format json
wordgrid make $list --seed 1 --format pdf
wordgrid words $list
wordgrid check $root/examples/grid.txt
wordgrid scramble --seed 1
wordgrid unscramble reea_bat_bagle__
wspuzzle $root/examples/wordlist.txt
unscrambler
END
}

test_every_program_has_the_same_version() {
    local program version
    version=$(grep -oP 'WG_VERSION "\K[^"]+' "$root/include/wordgrid/core.h")
    for program in wordgrid wspuzzle unscrambler; do
        same "$($program --version)" "$program $version"
    done
}

test_help_fits_80_columns_up_to_its_examples() {
    local command
    for command in $(commands); do
        exits 0 wordgrid "$command" --help
        same "$(sed '/^Examples:/,$d' out | awk 'length > 80')" ""
        has out "  wordgrid $command"
    done
}

test_help_shows_the_common_flags_first_and_each_flag_once() {
    same "$(flags_of make | head -n 11 | xargs)" \
        "--words --topic --language --title --size --level --count --seed --list --style --output"
    same "$(flags_of make | sort | uniq -d)" ""
}

test_a_full_disk_is_exit_2() {
    local line
    while read -r line; do
        exits 2 bash -c "$line >/dev/full </dev/null"
        has err "No space left on device"
    done < <(writers)
}

test_a_closed_pipe_is_quiet_even_if_its_signal_is_ignored() {
    local line
    mkfifo pipe
    while read -r line; do
        exits 2 bash -c "trap '' PIPE; exec 3<>pipe >pipe 3<&-; $line </dev/null"
        same "$(cat err)" ""
        exits 141 env --default-signal=PIPE bash -c "exec 3<>pipe >pipe 3<&-; exec $line </dev/null"
        same "$(cat err)" ""
    done < <(writers)
}

test_a_forgotten_value_does_not_swallow_a_flag() {
    exits 2 wordgrid make --words cat --title --large-print
    has err "--title needs a value"
    exits 0 wordgrid make --words cat --title=--large-print
    exits 0 wordgrid make --words '- cat' --title '-- Pets --'
    has out "-- Pets --"
}

test_with_json_every_notice_is_json() {
    told() {
        jq -r '[.severity, .id, (.fixes[] | .option + "=" + .value)] | join(" ")' err | xargs -d '\n'
    }
    exits 1 wordgrid make --words 'cat, conditional, Cat' --size 5 --format json
    same "$(told)" "note repeats-merged repeats=keep error wont-fit size=11"
    exits 0 wordgrid make --words cat --format=JSON
    same "$(told)" "note seed"
    exits 2 wordgrid make --wrds cat --format json
    same "$(told)" "error bad-option"
    exits 0 wordgrid make --words cat --list clues --seed 1 --format json
    same "$(told | cut -d ' ' -f 1,2)" "warning missing-clue"
    printf 'zzzzzzzzzzzzzzzz\nabc\n' | exits 2 wordgrid unscramble - --format json
    same "$(told)" "error no-solution error bad-board error bad-input"
    echo '#' >$'\xff.txt'
    exits 2 wordgrid book $'\xff.txt' --format json
    same "$(told)" "error bad-cell skip-bad=yes error bad-input"
    same "$(jq -r .source err)" '?.txt'
}

test_only_a_terminal_gets_colour() {
    export TERM=xterm NO_COLOR=
    exits 2 script -qec "wordgrid mkae" /dev/null
    has out $'\e[1;31mwordgrid:\e[m there is no command "mkae"; did you mean "make"?'
    NO_COLOR=1 exits 2 script -qec "wordgrid mkae" /dev/null
    lacks out $'\e'
    exits 2 wordgrid make --sise 9
    same "$(cat err)" "wordgrid: there is no flag --sise; did you mean --size?"
}

run_tests
