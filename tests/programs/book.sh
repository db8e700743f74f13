#!/usr/bin/env bash
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"
# shellcheck source=tests/support/pdf.bash
source "$root/tests/support/pdf.bash"

animals=$root/examples/animals.txt
themes=$root/examples/themes.txt

test_a_book_meets_the_rules_of_kdp() {
    exits 0 wordgrid book "$themes" --trim 6x9 --title Assorted --seed 1 -o book.pdf
    lacks err warning
    same "$(pages book.pdf) $(paper book.pdf)" "24 432x648"
    assert_tidy book.pdf
    qpdf --qdf --object-streams=disable book.pdf plain.pdf
    ! grep -aE '/(Transparency|SMask|Annots|Outlines|Encrypt)|/(ca|CA) 0' plain.pdf || fail "KDP forbids that"
    (($(least_type book.pdf) >= 7))
    text book.pdf 4
    grep -qE '5\. In the Garden[ .]+9' page
    text book.pdf 9
    has page "5. In the Garden"
    has page "Solution: p. 22"
    text book.pdf 22
    has page "5. In the Garden · page 9"
    same "$(grep -o 'page [0-9]' page | wc -l)" 4
    same "$(margins book.pdf 5 | cut -d' ' -f1,2) / $(margins book.pdf 6 | cut -d' ' -f1,2)" "41 28 / 28 41"
}

test_the_gutter_grows_with_the_pages() {
    wordgrid book "$themes" --trim 5x8 --count 8 --size 11 -o thick.pdf
    (($(pages thick.pdf) > 150 && $(pages thick.pdf) % 2 == 0))
    same "$(margins thick.pdf 21 | cut -d' ' -f1)" 50
}

test_a_folder_makes_a_book_unless_one_list_is_bad() {
    mkdir lists
    echo 'oak, elm' >lists/2-tall_trees.txt
    echo 'owl, wren' >lists/10-birds.txt
    exits 0 wordgrid book lists -o book.pdf
    has err "needs at least 24"
    pdftotext book.pdf page
    has page "1. Tall trees"
    printf 'cat\n???\n' >lists/3-bad.txt
    exits 2 wordgrid book lists -o other.pdf
    has err "lists/3-bad.txt, line 2"
    [[ ! -e other.pdf ]]
    exits 2 wordgrid book "$themes" --trim 9x9 -o other.pdf
    has err "6x9"
}

test_a_word_too_long_for_the_page_gets_an_oblong_grid_or_is_named() {
    local book=(wordgrid book --trim 6x9 --large-print -o book.pdf)
    exits 0 "${book[@]}" --words 'electromagnetism, volt'
    exits 1 "${book[@]}" --words 'antidisestablishmentarianism, volt'
    has err 'leave out "antidisestablishmentarianism"'
}

test_the_json_of_a_book_is_its_pdf_and_prints_as_it_again() {
    local flags=(--title T --trim 6x9 --large-print)
    export SOURCE_DATE_EPOCH=0
    cp "$animals" animals.txt
    echo 'pongo, perdita' >'101 Dalmatians.txt'
    exits 0 wordgrid book ./*.txt "${flags[@]}" --seed 1 -o first.pdf
    exits 0 wordgrid book ./*.txt "${flags[@]}" --seed 1 -o saved.json
    has saved.json '"title":"101 Dalmatians"'
    exits 0 wordgrid book saved.json -o again.pdf
    lacks err seed
    cmp first.pdf again.pdf
}

test_a_spreadsheet_gives_the_interior_and_its_cover() {
    exits 0 wordgrid book "$root/examples/book.csv" --title 'Rainy Days' --isbn 0-306-40615-2 --trim 6x9 \
        --stock cream --cover cover.pdf --seed 1 -o book.pdf
    has err "21 puzzles on $(pages book.pdf) pages"
    assert_tidy book.pdf
    same "$(paper cover.pdf)" "$(awk "BEGIN { printf \"%.0fx666\", 72 * (12.25 + 0.0025 * $(pages book.pdf)) }")"
    text book.pdf 2
    has page "ISBN 0-306-40615-2"
    text book.pdf 4
    local opening
    opening=$(grep -oP 'At Home[ .]+\K\d+' page)
    text book.pdf "$opening"
    same "$((opening % 2)) $(xargs <page | tr -d '\f')" "1 At Home"
    exits 2 wordgrid book "$themes" --isbn 0-306-40615-3 -o book.pdf
    has err "check digit"
}

test_a_book_of_both_kinds_can_be_checked() {
    wordgrid book "$root/examples/book.csv" --seed 1 -o book.json
    exits 0 wordgrid check book.json
    has out "21 of 21"
}

test_equal_titles_in_different_chapters_are_different_lists() {
    printf 'Chapter,Title,Word\nSea,Small,krill\nSea,Small,shrimp\nLand,Small,ant\nLand,Small,vole\n' >book.csv
    same "$(wordgrid words book.csv --format json | jq -c '[.chapter, .words[].text]' | xargs)" "[Sea,krill,shrimp] [Land,ant,vole]"
}

test_the_contents_have_every_puzzle_and_each_chapter_once() {
    printf '%s\n' Chapter,Title,Words 'Sea,Fish,"cod, eel"' 'Land,Trees,"oak, elm"' 'Sea,Boats,"tug, yawl"' >book.csv
    wordgrid book book.csv --trim '6" x 9"' -o book.pdf
    same "$(paper book.pdf)" 432x648
    text book.pdf 4
    same "$(grep -oE 'Sea|Land|Fish|Trees|Boats' page | xargs)" "Sea Fish Boats Land Trees"
}

test_a_list_is_never_on_the_back_of_its_grid() {
    exits 0 wordgrid book --topic cats --topic castles --pick 20 --large-print --trim 6x9 --seed 1 -o book.pdf
    has err "facing its grid"
    text book.pdf 6
    has page "1. Cats"
    has page whiskers
    text book.pdf 7
    lacks page whiskers
}

test_adding_a_list_changes_no_other_puzzle() {
    wordgrid book --topic cats --topic castles --count 2 --pick 13 --seed 1 -o before.json
    wordgrid book --topic space --topic cats --topic castles --count 2 --pick 13 --seed 1 -o after.json
    same "$(tail -n 4 after.json | jq -c .grid)" "$(jq -c .grid before.json)"
    same "$(head -n 2 before.json | jq -r '.words[].text' | sort -u | wc -l)" 26
}

test_every_bad_list_is_named_and_the_page_limit_follows_the_trim() {
    exits 1 wordgrid book --words $'# A\nelephant\nox\n# B\ncat\nowl\n# C\nkangaroo\nemu' --size 5 -o book.pdf
    has err 'list "A"'
    has err 'list "C"'
    exits 1 wordgrid book --words 'cat, owl' --size 5 --count 600 --key none -o book.pdf
    has err "is 590"
}

run_tests
