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
    local count
    for count in 310:59 510:68 710:77; do
        wordgrid book --words 'cat, owl' --trim 5x8 --size 5 --count "${count%:*}" --key none --footer x -o thick.pdf
        same "$count" "${count%:*}:$(margins thick.pdf 41 | cut -d' ' -f1)"
    done
}

# spine_ink COVER WIDTH, for a trim of 5x8: in thousandths of an inch, the clear space on each side of the spine's text.
spine_ink() {
    pdftoppm -gray -r 1000 -x 5125 -W "$2" -y 2500 -H 3200 "$1" | tail -n +4 | od -An -v -tu1 -w"$2" | awk -v w="$2" '
        BEGIN { left = w }
        { for (x = 1; x <= NF; x++) if ($x > 200) { if (x <= left) left = x - 1; if (x > right) right = x } }
        END { print (right ? left : 0), (right ? w - right : 0) }'
}

test_the_spine_has_its_width_and_its_text_keeps_clear() {
    local each pages title style spine left right
    for each in '82:Rainy days:plain' '100:Jumpy quips:young' '130:Élégant Ångström:bookish'; do
        IFS=: read -r pages title style <<<"$each"
        exits 0 wordgrid book --words 'cat, owl' --size 5 --trim 5x8 --count "$pages" --key none --title "$title" \
            --style "$style" --cover-color 102030 --cover cover.pdf -o book.pdf
        pages=$(pages book.pdf)
        spine=$((pages * 2252 / 1000))
        same "$(paper cover.pdf)" "$(awk "BEGIN { printf \"%.0fx594\", 72 * (10.25 + 0.002252 * $pages) }")"
        read -r left right < <(spine_ink cover.pdf "$spine")
        ((left >= 62 && right >= 62)) || fail "$title on $pages pages has $left and $right clear"
    done
    exits 0 wordgrid book --words 'cat, owl' --size 5 --count 76 --key none --title Jig --cover cover.pdf -o book.pdf
    has err "the spine has no text"
}

test_a_seller_is_told_what_kdp_asks_and_the_pictures_are_credited() {
    exits 0 wordgrid book --topic fruit --language zh --pictures --logo "$root/tests/fixtures/corner.png" -o book.json
    exits 0 wordgrid book book.json -o book.pdf
    has err "a model wrote this book's topics and translated"
    has err "does not print"
    has err "the logo has"
    text book.pdf 2
    has page "Microsoft Corporation"
    exits 0 wordgrid book "$animals" -o book.pdf
    lacks err model
    text book.pdf 2
    lacks page Microsoft
}

test_the_unscramblers_of_a_book_have_solutions_of_their_own() {
    printf '# %s\nKind: scramble\n%s\n' A 'red hat big dog' B 'one cup hot tea' C 'old oak wet log' >boards.txt
    same "$(wordgrid book boards.txt --seed 1 --format json | jq -c .moves | sort -u | wc -l)" 3
}

test_built_in_content_makes_a_book_in_any_script() {
    local language
    for language in ta hi bn th ka el ja; do
        exits 0 wordgrid book --topic all --language "$language" --trim 5x8 --seed 1 -o book.pdf
        lacks err "not enough"
    done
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
    same "$((opening % 2)) $(xargs <page | tr -d '\f')" "1 2 At Home"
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
    exits 0 wordgrid book --topic cats --topic castles --large-print --trim 6x9 --seed 1 -o book.pdf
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
