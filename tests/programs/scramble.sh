#!/usr/bin/env bash
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

test_what_is_dealt_is_recovered_and_solved_in_par() {
    wordgrid scramble --size 5 --count 6 --seed 1 -o dealt.json
    jq -r .board dealt.json | sed 's/ *$/\r/' | wordgrid unscramble - --format json >recovered
    jq -r '"\(.board)\t\(.goal)"' dealt.json | wordgrid unscramble - --format json >solved
    same "$(jq -n --slurpfile d dealt.json --slurpfile r recovered --slurpfile s solved '
        [range(6) as $i | $r[$i].complete and any($r[$i].solutions[]; .goal == $d[$i].goal)
         and $d[$i].par_proven and ($s[$i].solutions[0].moves | length) == $d[$i].par] | all')" true
}

test_a_sentence_picks_its_size() {
    exits 0 wordgrid scramble --words 'The cat saw the dog, twice.' --format json
    same "$(jq -c '[.size, .goal]' out)" '[5,"the cat saw the dog twice"]'
    exits 1 wordgrid scramble --words 'The cat saw the dog, twice.' --size 4
    has err "use --size 5"
}

test_another_language_deals_and_recovers_from_its_dictionary() {
    printf '%s\n' кот дом море ёлка чайка лес >ru.txt
    wordgrid scramble --dict ru.txt --seed 1 -o dealt.json
    exits 0 wordgrid unscramble "$(jq -r .board dealt.json)" --dict ru.txt
    has out "Goal: $(jq -r .goal dealt.json)"
}

test_failures_have_their_exit_codes() {
    exits 2 wordgrid scramble --list clues
    has err "has no clues"
    exits 1 wordgrid unscramble qqqq_zzzz_xxxx_q
    has err "within 3 scrambles"
    exits 2 wordgrid unscramble twelve_cells
    has err "has 12 cells"
    exits 2 wordgrid scramble --daily 2031-02-29
    exits 2 wordgrid scramble --size 65
    has err "limit of 64"
    printf 'qqqq_zzzz_xxxx_q\nreea_bat_bagle\n' >boards
    exits 1 wordgrid unscramble - --format json <boards
    same "$(jq -c '.solutions[0].goal' out)" $'null\n"bear bat eagle  "'
    has err "line 1: no solution"
}

test_render_checks_a_saved_board() {
    wordgrid scramble --daily 2030-01-31 -o day.json
    same "$(wordgrid render day.json --format json)" "$(cat day.json)"
    jq 'del(.moves)' day.json >bare.json
    same "$(wordgrid render bare.json --format json | jq .par)" 6
    jq '.moves |= .[1:]' day.json >bad.json
    exits 2 wordgrid render bad.json
    has err "don't lead"
}

test_a_goal_of_words_is_drawn_as_it_was_read() {
    exits 0 wordgrid unscramble rb___beait_aonlo --goal $'bear,\nboat\nlion'
    has out "Goal: bear boat lion"
    has out "1 |   | b | o | a |"
    exits 0 wordgrid unscramble rb___beait_aonlo --goal bear_boat_lion
    lacks out "|"
}

run_tests
