#!/usr/bin/env bash
# Boards on which the solver spends all its steps, which under ASan would take a dozen times as long.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

moves_for() {
    wordgrid unscramble "$1" --goal "$2" --format json | jq '.solutions[0].moves | length'
}

# Too deep to prove, and no classic scramble, so only a descent with all its steps finds it.
test_ten_moves_of_any_distance_are_undone_in_ten() {
    local goal board
    read -r goal board < <(awk 'function draw(bound) { return (state = (state * 75 + 74) % 65537) % bound }
        function spell(i) { for (i = 0; i < 256; i++) printf "%c", cell[i]; printf " " }
        BEGIN { state = 3
            for (i = 0; i < 256; i++) cell[i] = 97 + draw(26)
            spell()
            for (move = 0; move < 10; move++) {
                step = draw(2) ? 16 : 1; first = draw(16) * (17 - step); distance = 1 + draw(15)
                for (i = 0; i < 16; i++) line[(i + distance) % 16] = cell[first + i * step]
                for (i = 0; i < 16; i++) cell[first + i * step] = line[i]
            }
            spell(); print "" }')
    same "$(moves_for "$board" "$goal")" 10
}

test_an_even_size_allows_a_single_swap() {
    local rest=cdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+= count
    count=$(moves_for "ba$rest" "ab$rest")
    ((count >= 4 && count <= 40))
}

run_tests
