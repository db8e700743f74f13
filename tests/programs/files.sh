#!/usr/bin/env bash
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

reading() {
    wordgrid words "$@" --format json 2>err | jq -c '[.title, (.words[] | [.text, .clue] | join("="))]'
}

test_encoding_names_any_that_icu_knows() {
    printf 'кошка\nёж\n' | iconv -t cp1251 >ru.txt
    exits 0 wordgrid words ru.txt
    has err "--encoding"
    same "$(printf 'c\234ur\n' | reading - --encoding latin1)" '[null,"cœur="]'
    same "$(reading ru.txt --encoding windows-1251)" '[null,"кошка=","ёж="]'
    same "$(echo '桜、ねこ' | iconv -t shift_jis | reading - --encoding shift_jis)" '[null,"桜=","ねこ="]'
    same "$(echo '똠방각하' | iconv -t cp949 | reading - --encoding cp949)" '[null,"똠방각하="]'
    exits 2 wordgrid words ru.txt --encoding utf-8
    has err "ru.txt, line 1: this is not utf-8"
    exits 2 wordgrid words ru.txt --encoding morse
    has err 'unknown encoding "morse"'
}

test_titled_lists_give_a_puzzle_each() {
    printf '# Trees\noak\nelm\n# Birds\nowl\nnightingale\n' >lists.txt
    same "$(wordgrid make lists.txt --seed 1 --format json | jq -r .title)" $'Trees\nBirds'
    exits 1 wordgrid make lists.txt --size 6
    has err 'list "Birds": "nightingale"'
    same "$(cat out)" ""
}

test_control_characters_never_reach_the_terminal() {
    exits 2 wordgrid words $'no\e[2Jfile'
    lacks err $'\e'
    exits 0 wordgrid make --words $'ow\al,hen' --title $'\e[2JHi'
    lacks out $'\e'
    lacks out $'\a'
}

run_tests
