#!/usr/bin/env bash
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

test_what_is_dealt_is_recovered_and_solved_in_par() {
    wordgrid scramble --size 5 --scrambles 3 --count 6 --seed 1 -o dealt.json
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
    wordgrid scramble --dict ru.txt --scrambles 3 --seed 1 -o dealt.json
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
    same "$(wordgrid render bare.json --format json | jq .par)" 4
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

test_a_board_may_be_far_larger_than_its_words() {
    wordgrid scramble --size 40 --seed 1 -o b.json
    same "$(jq -c '[.par, .par_proven, (.goal | sub(" +$"; "") | length > 1580)]' b.json)" "[3,true,true]"
    same "$(wordgrid scramble --words cat --size 20 --seed 1 --format json | jq .par)" 3
    same "$(wordgrid scramble --words a --seed 1 --format json | jq '.par > 0')" true
}

test_a_key_shows_the_board_after_each_move() {
    echo '{"format":"wordgrid","version":1,"kind":"scramble","size":4,"goal":"bear bat eagle  ",
        "board":"reea bat bagle  ","moves":["C 1 -1","R 0 -1"]}' >board.json
    wordgrid render board.json --key only -o key.svg
    same "$(grep -oP '>\K[^<]+(?=</text>)' key.svg | tail -n +2 | tr -d '\n')" "B×1rbeabateagle1×1bearbateagle"
}

test_a_mystery_gives_only_lengths_and_comes_back_from_its_file() {
    wordgrid scramble --words 'polar bear cub' --mystery --seed 1 -o m.json
    wordgrid render m.json --format json | cmp - m.json
    exits 0 wordgrid render m.json --key none
    has out "Lengths: 5, 4, 3"
    lacks out "polar bear"
    wordgrid render m.json --key none -o m.html
    has m.html "(5)"
    lacks m.html polar
}

test_the_boards_of_a_book_rise_and_keep_to_their_topics() {
    wordgrid book --topic space,pets,castles,fruit --mix scramble --level easy,medium,hard,expert --seed 1 -o b.json
    same "$(jq .par b.json | xargs)" "2 3 4 6"
    wordgrid words --topic pets --format json | jq -r '.words[].text / " " | .[]' >own.txt
    same "$(jq -r 'select(.title == "Pets").goal' b.json | xargs -n 1 | grep -cvixFf own.txt)" 0
}

run_tests
