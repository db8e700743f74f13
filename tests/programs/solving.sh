#!/usr/bin/env bash
# Grids and boards as people have them.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

grid=$'O A K X Q\nE L M Z W\nK A O F J\nB V Y I X\nA S H R Q'

found() {
    wordgrid find "$@" --format json | jq -c '[.words[].text]'
}

test_rows_with_single_spaces_are_tried_both_ways() {
    printf '%s\n\nElm Ash\nFir Yew\n' "$grid" >grid.txt
    exits 1 wordgrid find grid.txt
    has err "1 word is not"
    printf '%s\n\nAsh R\nElm Z\n' "$grid" >grid.txt
    same "$(found grid.txt)" '["Ash R","Elm Z"]'
}

test_a_count_in_brackets_repeats_its_word() {
    printf '%s\n\noak (2)\nelm\n' "$grid" >grid.txt
    exits 0 wordgrid check grid.txt
}

test_a_list_may_stand_beside_its_grid() {
    sed '2s/$/    elm/; 3s/$/    ash   fir/' <<<"$grid" >grid.txt
    same "$(found grid.txt)" '["elm","ash","fir"]'
}

test_check_takes_share_codes() {
    wordgrid make --words cat,dog --count 2 --seed 1 --format code >codes.txt
    exits 0 wordgrid check codes.txt
    has out "2 of 2"
    exits 0 wordgrid check "page.html#$(wordgrid scramble --seed 1 --format code)"
    exits 2 wordgrid check "$(head -c 40 codes.txt)"
    has err "code"
}

test_a_wide_grid_with_digits_is_no_code() {
    printf '%s\n' SR2D2QWJKZXVQWJKZXVQWJKZX QWJKZXVQWJKZXVQWJKZXVQWJK ZXVQWJKZXVQWJKZXVQWJKZXVQ '' R2D2 >grid.txt
    same "$(found grid.txt)" '["R2D2"]'
}

test_numbered_tiles_stay_whole_and_a_listed_goal_is_read() {
    local goal
    exits 0 wordgrid unscramble "2 3 4 1 $(seq -s ' ' 5 16)" --goal "$(seq -s , 16)"
    has out "1 move"
    exits 2 wordgrid unscramble "$(seq -s ' ' 64)"
    has err "limit of 50"
    for goal in $'1. cat\n2. horse\n3. dog' 'cat - horse - dog' 'cat, horse and dog' $'- cat\n- horse\n- dog'; do
        exits 0 wordgrid unscramble at_chorse_dog___ --goal "$goal"
        has out "Goal: cat horse dog"
    done
}

run_tests
