#!/usr/bin/env bash
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

term() {
    tmux -u -S "$PWD/socket" -f /dev/null "$@"
}

# A game that still runs is killed first: a hangup during its leak check would leave that spinning.
stop() {
    [[ ! -s pid || -e after ]] || kill -KILL "$(cat pid)" 2>/dev/null || true
    term kill-server 2>/dev/null || true
    rm -f pid after
}

# start ARGUMENT...: runs the game in an 80×24 terminal, and then says how it left that.
start() {
    trap stop EXIT
    stop
    printf '%s\n' "stty -g >before; (echo \$BASHPID >pid; exec wordgrid play ${*@Q})" \
        'echo "ended with $?"; stty -g >after; sleep 300' >run.sh
    eventually term new-session -d -x 80 -y 24 "XDG_STATE_HOME=$PWD/state NO_COLOR=${NO_COLOR-} bash run.sh"
}

on_screen() {
    term capture-pane -p >screen
    has screen "$1"
}

shows() {
    eventually on_screen "$1"
}

press() {
    term send-keys "$@"
}

# mouse COLUMN ROW COLUMN ROW: a drag, counted from 1.
mouse() {
    if infocmp -1 "$(term show-options -gv default-terminal)" | grep -qF 'kmous=\E[<'; then
        press -l $'\e[<0;'"$1;$2M"$'\e[<0;'"$3;$4m"
    else
        # shellcheck disable=SC2046 # a word for each byte
        press -H $(printf '1b 5b 4d %x %x %x ' 32 $(($1 + 32)) $(($2 + 32)) 35 $(($3 + 32)) $(($4 + 32)))
    fi
}

board() {
    echo '{"format":"wordgrid","version":1,"kind":"scramble","size":4,"title":"Zoo\u001b[2J\u0007",
        "goal":"bear bat eagle  ","board":"reea bat bagle  "}' >board.json
}

grid() {
    echo '{"format":"wordgrid","version":1,"kind":"search","message":["H","I"],"message_text":"Hi!",
        "grid":[["C","A","T"],["H","O","I"]],
        "words":[{"text":"cat","cells":["C","A","T"],"clue":"It purrs","row":0,"col":0,"direction":"E"},
                 {"text":"o","cells":["O"],"row":1,"col":1,"direction":"E"}]}' >grid.json
}

test_the_unscrambler_is_won_by_keys_and_a_typed_move() {
    board
    start board.json
    shows "Spell: bear bat eagle"
    has screen "Zoo"
    press S-Down
    shows "Moves 1"
    press u Up l K
    press -l 'r 9 1'
    press Enter
    shows "no such row"
    press -l 'R0-1'
    press Enter
    shows "You won, in 2 moves"
    has screen "A personal best"
    press q
    shows "ended with 0"
    has screen "wordgrid play U1"
    same "$(jq -c '[.game, .bests["scramble 4 par 2"].moves]' state/wordgrid/save.json)" "[null,2]"
    eventually cmp before after
}

test_the_unscrambler_is_won_by_mouse() {
    board
    start board.json
    shows "Spell:"
    mouse 39 9 39 7
    shows "Moves 1"
    mouse 43 7 39 7
    shows "You won, in 2 moves"
}

test_the_solution_can_be_watched_from_the_daily_board() {
    start
    shows "Today's Unscrambler"
    lacks screen Resume
    press Enter
    shows "Spell: $(wordgrid scramble --daily --format json | jq -r '.goal | sub(" +$"; "")')"
    press g
    shows "The goal"
    press s
    shows "Move 2 of "
    press Space Right Right Right Right Right
    shows "That is the solution"
    press s
    shows "Moves 0"
    lacks screen "You won"
    press i i i i i i i i i i i i
    shows "Hints keep it off"
    has screen "is 1 day"
    press m
    shows "1 finished   Daily streak: 1 day"
    lacks screen "Your bests"
}

test_a_better_win_counts_and_none_after_the_solution_is_a_best() {
    board
    start board.json
    shows "Spell:"
    press -l $'r2 1\nr3 1\nr2-1\nr3-1\nc1-1\nr0-1\n'
    shows "You won, in 6 moves"
    press b
    press -l $'c1-1\nr0-1\n'
    shows "You won, in 2 moves"
    press s
    shows "Move 1 of 2"
    press q
    shows "ended with 0"
    stop
    start board.json
    shows "Moves 0"
    press -l $'c1-1\nr0-1\n'
    shows "Hints keep it off"
    same "$(jq -c '[.bests[].moves, .wins[].helped]' state/wordgrid/save.json)" "[2,true,false,false]"
}

test_the_code_of_todays_board_earns_the_streak() {
    start "$(wordgrid scramble --daily --format code)"
    shows "Spell:"
    press i i i i i i i i i i i i
    shows "is 1 day"
}

test_an_earlier_day_is_played_and_leaves_a_line_to_share() {
    start
    shows "Today's word search"
    press Left Left Enter
    local day
    day=$(date -d '2 days ago' +%F)
    shows "$(wordgrid scramble --daily "$day" --format json | jq -r .title)"
    press i i i i i i i i i i i i q
    shows "wordgrid $day · Unscrambler"
}

test_the_lessons_lead_from_one_to_the_next() {
    start
    shows "How to play"
    press j j j j j j j j j j Enter
    shows "Slide the top"
    press L
    shows "That solves it"
    press n J n
    shows "Here par is 2"
    same "$(jq .wins state/wordgrid/save.json)" null
}

test_two_terminals_lose_no_move_and_no_best() {
    board
    start board.json
    shows "Spell:"
    term new-window "XDG_STATE_HOME=$PWD/state wordgrid play board.json"
    shows "Spell:"
    press -l $'c1-1\n'
    shows "Moves 1"
    term last-window
    shows "Moves 1"
    press -l $'r0-1\n'
    shows "A personal best"
    term last-window
    shows "won this game in another terminal"
    press q
    shows "A personal best"
    same "$(jq -c '[.game, .bests[].moves, (.wins | length)]' state/wordgrid/save.json)" "[null,2,1]"
}

test_each_puzzle_keeps_its_own_game() {
    board
    start board.json
    shows "Spell:"
    press J m j Enter
    shows "Spell: $(wordgrid scramble --daily --format json | jq -r '.goal | sub(" +$"; "")')"
    press J L m k
    shows "Resume your game ‹ 1 of 2 ›"
    press l Enter
    shows "Moves 1"
    has screen "Zoo"
}

test_a_teachers_choices_hold_in_the_terminal() {
    grid
    start "see page.html#$(wordgrid render grid.json --list clues --case lower --no-hints --format code)."
    shows "It purrs (3)"
    has screen "spell a message"
    has screen "[c] a  t"
    press c i
    shows "without hints"
    lacks screen cat
}

test_asking_for_clues_that_a_list_lacks_says_so() {
    start "$(wordgrid make --words cat,dog --seed 1 --format code)"
    shows "Found 0 of 2"
    press c
    shows "This list has no clues."
}

test_a_killed_game_resumes_with_its_history() {
    board
    start board.json
    shows "Spell:"
    press L J J H u
    shows "Moves 2"
    press '?'
    shows "undo, redo"
    kill -KILL "$(cat pid)"
    start
    shows "Resume your game"
    press Enter
    shows "Moves 2"
    press y
    shows "Moves 3"
    press b
    shows "Moves 0"
    press u
    shows "Moves 3"
    press u u u u
    press -l $'c1-1\nr0-1\n'
    shows "You won, in 2 moves"
}

test_saves_of_version_1_resume() {
    local kind
    mkdir -p state/wordgrid
    for kind in "search:Found 1 of 3" "scramble:Moves 2"; do
        cp "$root/tests/fixtures/v1/save-${kind%:*}.json" state/wordgrid/save.json
        start
        shows "Resume your game"
        press Enter
        shows "${kind#*:}"
        grep -qE '1:[1-5][0-9]$' screen
        press q
        shows "ended with 0"
        same "$(jq -c '[.game, .bests]' state/wordgrid/save.json)" \
            "$(jq -c '[.game, .bests]' "$root/tests/fixtures/v1/save-${kind%:*}.json")"
    done
}

test_a_save_of_release_1_1_opens_whole() {
    local kept='[(.wins, .bests | map(del(.summary))), ([.games[] | del(.seconds, .title, .standing)] | sort)]'
    mkdir -p state/wordgrid
    cp "$root/tests/fixtures/v1.1/save.json" state/wordgrid
    start
    shows "Resume your game ‹ 1 of 2 ›"
    has screen "Your bests"
    press Enter
    shows "Moves 0"
    press u
    shows "Moves 2"
    press y q
    shows "ended with 0"
    same "$(jq -Sc "$kept" state/wordgrid/save.json)" "$(jq -Sc "$kept" "$root/tests/fixtures/v1.1/save.json")"
}

test_a_save_of_release_2_0_opens_whole() {
    local kept='[.games[] | del(.seconds)] | sort'
    mkdir -p state/wordgrid
    cp "$root/tests/fixtures/v2/save.json" state/wordgrid
    start
    shows "Resume your game ‹ 1 of 2 ›"
    press Right Enter
    shows "Found 1 of 4"
    has screen "✓ otter: It swims"
    press q
    shows "ended with 0"
    same "$(jq -Sc "$kept" state/wordgrid/save.json)" "$(jq -Sc "$kept" "$root/tests/fixtures/v2/save.json")"
}

test_a_signal_restores_the_terminal() {
    local signal
    for signal in TERM:143 HUP:129; do
        rm -f after
        start
        shows "A word search"
        kill "-${signal%:*}" "$(cat pid)"
        shows "ended with ${signal#*:}"
        eventually cmp before after
        same "$(term display -p '#{alternate_on}#{mouse_any_flag}#{cursor_flag}')" 001
    done
}

test_a_damaged_save_is_set_aside() {
    mkdir -p state/wordgrid
    echo '{"format":"wordgrid","version":1,"kind":"save","bests":{},"game":"V1BROKEN00"}' >damaged
    cp damaged state/wordgrid/save.json
    echo older >state/wordgrid/save.json.damaged-1
    start
    shows "set aside"
    press Enter
    shows "Spell:"
    cmp damaged state/wordgrid/save.json.damaged-2
    same "$(cat state/wordgrid/save.json.damaged-1)" older
}

test_a_word_search_is_won_from_its_code_and_reveals_its_message() {
    grid
    start "$(wordgrid render grid.json --format code)"
    shows "Found 0 of 2"
    lacks screen 'Hi!'
    press c
    shows "It purrs"
    mouse 10 3 4 3
    shows "✓ cat"
    press i Space Space
    shows "You won"
    has screen "say: Hi!"
}

test_a_large_grid_scrolls_and_survives_a_resize() {
    NO_COLOR=1 start --words 'さくら,ねこ,図書館' --size 60
    shows "rows 1-18, columns 1-17 of 60×60"
    press J J J J J J J J J J J J
    shows "rows 43-60"
    term capture-pane -ep >styled
    ! grep -qE $'\e\\[(3[0-7]|38;)' styled || fail "there is colour"
    term resize-window -x 10 -y 3
    press j
    term resize-window -x 120 -y 40
    shows "rows 27-60"
}

test_a_trail_is_traced_by_keys_and_by_mouse() {
    echo '{"format":"wordgrid","version":1,"kind":"trail","turns":"any","grid":[["C","T","D"],["A","G","O"]],
        "words":[{"text":"cat","cells":["C","A","T"],"path":[[0,0],[1,0],[0,1]]},
                 {"text":"dog","cells":["D","O","G"],"path":[[0,2],[1,2],[1,1]]}]}' >trail.json
    start trail.json
    shows "Found 0 of 2"
    press Space j Space l Space BSpace k Space
    shows "Found 1 of 2"
    has screen "│ ╱"
    press i
    shows "<G> <O>"
    mouse 12 3 12 3
    mouse 12 5 8 5
    shows "You won"
}

test_the_start_screen_offers_topics() {
    start
    shows "In the Kitchen"
    press j j j j j j l Enter
    shows "octopus"
    press n
    shows "drizzle"
}

is_gone() {
    ! compgen -G 'big.txt*' >/dev/null
}

test_long_work_shows_progress_and_ctrl_c_leaves_no_file() {
    trap 'term kill-server 2>/dev/null || true' EXIT
    term new-session -d "wordgrid make --words owl --size 200 --jobs 1 --count 9999999 -o big.txt"
    shows "of 9999999 puzzles done"
    eventually compgen -G 'big.txt.*' >/dev/null
    press C-c
    eventually is_gone
}

test_a_saved_puzzle_with_a_wrong_key_is_refused() {
    wordgrid make --words cat --seed 1 --format json | jq -c '.words[0].cells[0] = "Q"' >bad.json
    start bad.json
    shows "not sound"
    shows "ended with 2"
}

test_without_a_terminal_it_points_to_unscrambler() {
    exits 2 wordgrid play
    has err unscrambler
}

run_tests
