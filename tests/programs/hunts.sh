#!/usr/bin/env bash
# Trails, and the variants of the word search.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

# All the straight lines of a saved grid, one to a line, both ways.
lines_of() {
    jq -r '.grid as $g | ($g | length) as $n | range($n) as $r | range($g[0] | length) as $c |
        (-1, 0, 1) as $d | (-1, 0, 1) as $e | select($d != 0 or $e != 0) |
        [range(12) | [$r + . * $d, $c + . * $e] | select(min >= 0) | $g[.[0]][.[1]] // empty] | join("")' "$1"
}

test_a_topic_fills_its_grid_and_a_word_spans_it() {
    wordgrid trail --topic space --size 6x8 --span 'solar system' --count 5 --seed 1 -o t.json
    same "$(jq '[.words[].cells[]] | length' t.json | uniq)" 48
    same "$(jq '.words[] | select(.text == "solar system") | .path | transpose |
        (.[0] | max - min) == 7 or (.[1] | max - min) == 5' t.json | uniq)" true
}

test_a_trail_comes_back_whole_from_its_file() {
    wordgrid trail --words 'ёжик, кошка, собака, лошадь, корова' --bonus 1 --turns square --seed 1 -o t.json
    wordgrid render t.json --format json | cmp - t.json
    same "$(jq -c '[.turns, ([.words[] | select(.bonus)] | length)]' t.json)" '["square",1]'
    exits 0 wordgrid check t.json
    [[ $(wordgrid render t.json --format code) == W* ]]
}

test_check_finds_a_second_route_a_crossing_and_a_broken_path() {
    trail() {
        echo "{\"format\":\"wordgrid\",\"version\":1,\"kind\":\"trail\",\"turns\":\"any\",\"grid\":$1,\"words\":[
            {\"text\":\"cat\",\"cells\":[\"C\",\"A\",\"T\"],\"path\":$2},
            {\"text\":\"$3\",\"cells\":$(jq -Rc 'ascii_upcase / ""' <<<"$3"),\"path\":$4}]}" >t.json
    }
    trail '[["C","A","T"],["T","O","E"]]' '[[0,0],[0,1],[0,2]]' toe '[[1,0],[1,1],[1,2]]'
    exits 1 wordgrid check t.json --format json
    same "$(jq -r '[.stray[].text] | unique | join(" ")' out)" "cat toe"
    trail '[["C","O","G"],["D","A","T"]]' '[[0,0],[1,1],[1,2]]' dog '[[1,0],[0,1],[0,2]]'
    exits 1 wordgrid check t.json
    has out crosses
    trail '[["C","T","A"],["D","O","G"]]' '[[0,0],[0,2],[0,1]]' dog '[[1,0],[1,1],[1,2]]'
    exits 2 wordgrid check t.json
    has err '"path" of "cat"'
}

test_a_trail_that_cannot_be_made_names_the_words_or_the_size() {
    exits 1 wordgrid trail --words 'aaab, aaba, abaa, baaa' --size 4
    has err 'without a second route'
    exits 1 wordgrid trail --words 'cat, dog' --size 9
    has err '--filler natural'
    exits 2 wordgrid trail --topic pets --size 200
    has err 'at most'
}

test_the_daily_trail_has_a_theme_and_no_list() {
    exits 0 wordgrid trail --daily=2027-03-01 --format json
    wordgrid trail --daily=2027-03-02 --format json >next
    [[ $(jq .title out) != "$(jq .title next)" ]]
    same "$(jq -c '[.looks.list, ([.grid[][]] | length)]' out)" '["none",48]'
}

test_bonus_words_are_counted_on_the_sheet_and_named_on_the_key() {
    wordgrid make --topic pets --bonus 3 --seed 1 -o p.json
    wordgrid render p.json -o p.pdf
    pdftotext -l 1 p.pdf sheet
    pdftotext -f 2 p.pdf key
    has sheet 'find 3 words that are not listed'
    jq -r '.words[] | select(.bonus).text' p.json >bonus
    same "$(grep -cwFf bonus sheet) $(grep -owFf bonus key | wc -l)" "0 3"
    exits 2 wordgrid make --words cat,dog --bonus 2
}

test_a_word_is_unique_whatever_vowels_the_blanks_hide() {
    local seed word
    for seed in {1..6}; do
        wordgrid make --words cat,dog,hen,pig,ram,rat,bee --missing vowels --size 12 --seed "$seed" -o p.json
        lines_of p.json | tr AEIOU _ >lines
        for word in C_T D_G H_N P_G R_M R_T B__; do
            same "$(grep -c "^$word" lines)" 1
        done
    done
    wordgrid render p.json --key none | grep -E '^ *(\S ){11}' >grid
    same "$(wc -l <grid) $(grep -c '[AEIOU]' grid)" "12 0"
}

test_words_that_only_their_vowels_tell_apart_are_named() {
    exits 1 wordgrid make --words cat,dog,cot --missing vowels
    has err '"cat", "cot"'
    exits 1 wordgrid make --words pit,dog,top --missing vowels
    exits 0 wordgrid make --topic phonics-06-sh --missing vowels --format json
    same "$(jq '[.words[].text | gsub("[aeiou]"; "_")] | length == (unique | length)' out)" true
}

test_the_html_key_of_a_trail_has_its_routes() {
    wordgrid trail --words heron,otter,vole --seed 1 -o t.json
    wordgrid render t.json -o t.html
    has t.html "$(jq -r '.words[0] | "\(.text):" + (.path | map(" (\(.[0] + 1),\u00a0\(.[1] + 1))") | add)' t.json)"
}

test_no_anagram_is_a_listed_or_a_blocked_word() {
    local seed
    for seed in {1..12}; do
        wordgrid make --words this,hits,stop,pots,tops --list anagrams --key none --size 9 --seed "$seed" |
            grep -oE '[A-Za-z]{4}\b' | grep -iE '^([hist]{4}|[opst]{4})$'
    done >entries
    same "$(wc -l <entries) $(grep -ciE 'this|hits|shit|stop|pots|tops|siht|stih|spot' entries)" "60 0"
}

test_own_letters_hide_a_word_just_as_often_as_it_is_listed() {
    wordgrid make --words banana,banana --repeats keep --filler own --size 12 --seed 1 -o p.json
    same "$(jq -r '[.grid[][]] | unique | add' p.json) $(lines_of p.json | grep -c ^BANANA)" "ABN 2"
    same "$(wordgrid render p.json --key none | grep -o 'banana.*')" "banana ×2"
    wordgrid render p.json >sheet.txt
    exits 0 wordgrid check sheet.txt
}

test_a_book_takes_turns_and_explains_just_what_it_has() {
    wordgrid book --topic space,pets,castles,fruit --mix trail,missing --title Mixed --seed 1 -o b.json
    same "$(jq -r '.missing // .kind' b.json | xargs)" "trail vowels trail vowels"
    wordgrid book --topic space,pets,castles,fruit --mix trail,missing --title Mixed --seed 1 -o b.pdf
    pdftotext b.pdf text
    has text 'In a Word Trail'
    has text 'Where a grid has rings'
    lacks text 'more words than they list'
    lacks text Unscrambler
}

run_tests
