#!/usr/bin/env bash
# What is drawn on a page, read back from its SVG, against the puzzle's JSON.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

# drawn FILE row|ring
drawn() {
    awk -f "$root/tests/support/figure.awk" "$1" | sed -n "s/^$2 //p"
}

grid_of() {
    jq -r '.grid[] | map(. // "_") | join("")' "$1"
}

# The cells of each word, in reading order.
places_of() {
    jq -r '.words[] | . as $word
        | (.direction | if test("N") then -1 elif test("S") then 1 else 0 end) as $down
        | (.direction | if test("W") then -1 elif test("E") then 1 else 0 end) as $right
        | [range(.cells | length) | [$word.row + . * $down, $word.col + . * $right]]
        | sort | map(join(",")) | join(" ")' "$1"
}

test_the_sheet_shows_the_grid_and_only_the_key_rings_the_words() {
    local seed=0 flags
    for flags in --level=hard --level=expert --shape=heart --size=17x12 --large-print; do
        local make=(wordgrid make --words 'otter, heron, polar bear, newt, stoat, kingfisher, ox'
            --seed $((++seed)) "$flags")
        "${make[@]}" -o puzzle.json
        exits 0 "${make[@]}" -o page.svg
        same "$(drawn page-1.svg row)" "$(grid_of puzzle.json)"
        same "$(drawn page-1.svg ring)" ""
        same "$(drawn page-2.svg row)" "$(grid_of puzzle.json)"
        same "$(drawn page-2.svg ring | sort)" "$(places_of puzzle.json | sort)"
    done
}

test_an_unscrambler_sheet_shows_the_start() {
    local seed
    for seed in 1 2 3; do
        local deal=(wordgrid scramble --words 'the quick brown fox jumps' --seed "$seed")
        "${deal[@]}" -o puzzle.json
        exits 0 "${deal[@]}" -o page.svg
        sed -i '/>[A-E]<\/text>/d' page-1.svg # the names of the columns
        same "$(drawn page-1.svg row | tr -d '\n' | tr _ ' ')" "$(jq -r .board puzzle.json)"
    done
}

run_tests
