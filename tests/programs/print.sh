#!/usr/bin/env bash
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

animals=$root/examples/animals.txt
themes=$root/data/themes.txt

pages() {
    pdfinfo "$1" | sed -n 's/^Pages: *//p'
}

paper() {
    pdfinfo "$1" | awk '/^Page size/ { printf "%.0fx%.0f", $3, $5 }'
}

# text FILE PAGE: into the file page.
text() {
    pdftotext -layout -f "$2" -l "$2" "$1" page
}

# margins FILE PAGE: the points without ink at the left, the right, the top and the bottom.
margins() {
    pdftoppm -gray -r 72 -f "$2" -l "$2" "$1" | tail -n +2 | {
        read -r width height
        read -r _
        od -An -v -tu1 -w"$width" | awk -v w="$width" -v h="$height" '
            BEGIN { left = w; top = h }
            { for (x = 1; x <= NF; x++) if ($x < 250) {
                if (x <= left) left = x - 1; if (x > right) right = x; if (NR <= top) top = NR - 1; bottom = NR } }
            END { print left, w - right, top, h - bottom }'
    }
}

# The least size of type in a PDF, rounded down. cairo gives it in the text matrix.
least_type() {
    qpdf --qdf "$1" - | awk '$NF == "Tm" && (!least || $1 < least) { least = $1 } END { print int(least + 0.001) }'
}

# No two words overlap, and all are on the paper.
assert_tidy() {
    qpdf --check "$1" >/dev/null
    pdffonts "$1" | tail -n +3 | awk '$(NF - 4) != "yes" { exit 1 }'
    pdftotext -bbox "$1" - | awk -F'"' '
        /<page/ { width = $2; height = $4; count = 0 }
        /<word/ {
            if ($2 < 18 || $6 > width - 18 || $4 < 18 || $8 > height - 18) { print "off the page:", $0; exit 1 }
            trim = ($8 - $4) / 4
            for (i = 0; i < count; i++)
                if ($2 + 1 < r[i] && l[i] + 1 < $6 && $4 + trim < b[i] && t[i] < $8 - trim) { print "overlap:", $0; exit 1 }
            l[count] = $2; t[count] = $4 + trim; r[count] = $6; b[count++] = $8 - trim
        }' >&2
}

test_a_worksheet_has_its_parts_and_its_key_apart() {
    exits 0 wordgrid make "$animals" --seed 1 --level easy -o sheet.pdf
    same "$(pages sheet.pdf) $(paper sheet.pdf)" "2 595x842"
    text sheet.pdf 1
    local part
    for part in Name Date "Animals of the Far North" "left to right, down" "polar bear"; do has page "$part"; done
    lacks page Answer
    tr -d ' ' <page >packed
    has packed "$(wordgrid make "$animals" --seed 1 --level easy --format json | jq -r '.grid[3] | add')"
    text sheet.pdf 2
    has page "Answer key"
    assert_tidy sheet.pdf
}

test_paper_follows_the_locale_unless_given() {
    LC_ALL='' LC_PAPER=en_US.UTF-8 wordgrid make "$animals" -o us.pdf
    LC_ALL='' LC_PAPER=en_US.UTF-8 wordgrid make "$animals" --paper a4 -o a4.pdf
    same "$(paper us.pdf) $(paper a4.pdf)" "612x792 595x842"
}

test_clues_and_a_message_keep_the_answers_off_the_page() {
    wordgrid make "$root/examples/space.csv" --list clues --message 'Reach for it' --seed 1 -o sheet.pdf
    text sheet.pdf 1
    has page "3. The red planet (4)"
    has page "spell a message"
    lacks page Mars
    lacks page Reach
    text sheet.pdf 2
    has page "Reach for it"
    assert_tidy sheet.pdf
}

test_a_class_set_is_numbered_sheets_and_then_keys() {
    wordgrid make "$animals" --count 30 -o class.pdf
    same "$(pages class.pdf)" 35
    text class.pdf 30
    has page "No. 30"
    text class.pdf 31
    has page "No. 6"
    wordgrid make "$animals" --count 9 -o class.svg
    wordgrid make "$animals" --key none -o one.png
    same "$(echo class-*.svg | wc -w) $(head -c 4 one.png | tail -c 3)" "11 PNG"
    xmllint --noout class-01.svg class-11.svg
}

test_users_text_stays_text_in_svg() {
    wordgrid make --words '<b>old, R&D' --title '</text><script>"x"' --key none -o x.svg
    same "$(xmllint --xpath 'count(//*[local-name() = "script" or local-name() = "b"])' x.svg)" 0
    xmllint --xpath 'string(/*)' x.svg >content
    has content '</text><script>"x"'
}

test_labels_follow_the_language_and_can_be_replaced() {
    wordgrid make --words 'niño, sol' --language es-MX --label 'date=Día' -o es.pdf
    text es.pdf 1
    has page Nombre
    has page Día
    has page "Sopa de letras"
    exits 2 wordgrid make "$animals" --label colour=red -o x.pdf
    has err "name, date"
}

test_every_script_prints_and_right_to_left_is_mirrored() {
    local words
    for words in किताब,क्षमा আকাশ,নদী அம்மா,கடல் ทะเล,ภูเขา 하늘,바다 さくら,図書館 ήλιος,νερό شمس,قمر שמש,ירח; do
        wordgrid make --words "$words" -o sheet.pdf
        qpdf --check sheet.pdf >/dev/null
        pdftotext -f 1 -l 1 sheet.pdf page
        has page "${words:0:1}"
    done
    # The label for the name, which alone has this letter in the top line, is at the right.
    pdftotext -bbox -l 1 sheet.pdf - | awk -F'"' '/ם/ && $4 < 60 { found = $2 > 500 } END { exit !found }'
}

test_a_missing_font_or_glyph_is_an_error() {
    exits 2 wordgrid make "$animals" --font 'No Such Font' -o x.pdf
    has err '"No Such Font" is not installed'
    mkdir fonts
    ln -s "$(fc-match -f '%{file}' 'Noto Sans')" fonts/
    echo "<fontconfig><dir>$PWD/fonts</dir><cachedir>$PWD/cache</cachedir></fontconfig>" >fonts.conf
    FONTCONFIG_FILE=$PWD/fonts.conf exits 2 wordgrid make --words さくら,ねこ -o x.pdf
    has err "install the package fonts-noto-cjk"
    [[ ! -e x.pdf ]]
}

test_long_things_wrap_and_run_on() {
    { cat "$root/bench/lists/elements118.txt" && echo 'a phrase so long that it needs more than one line'; } >list.txt
    wordgrid make list.txt --size 50 --title "$(printf 'Very long title %.0s' {1..40})" -o long.pdf
    assert_tidy long.pdf
    pdftotext long.pdf page
    has page oganesson
    exits 1 wordgrid make "$animals" --size 80 -o big.pdf
    has err "allow up to"
    exits 0 wordgrid make "$animals" --size "$(grep -oE 'size [0-9]+' err | cut -c6-)" -o big.pdf
    same "$(least_type big.pdf)" 7
}

test_large_print_is_18_points_throughout() {
    wordgrid make "$animals" --large-print --count 2 -o large.pdf
    same "$(least_type large.pdf)" 18
    assert_tidy large.pdf
    exits 1 wordgrid make "$animals" --large-print --size 25 -o large.pdf
    # A comfortable grid would be 15×15, too wide for this page.
    exits 0 wordgrid book "$animals" --large-print --trim 6x9 -o small.pdf
    assert_tidy small.pdf
}

test_unscrambler_sheets_have_words_and_keys_have_moves() {
    wordgrid scramble --count 5 --seed 1 -o boards.json
    wordgrid render boards.json -o boards.pdf
    text boards.pdf 2
    has page "$(jq -r '.goal | sub(" +$"; "")' boards.json | tail -n 1)"
    text boards.pdf 3
    has page "$(jq -r '.moves[:2] | join(", ")' boards.json | head -n 1)"
    assert_tidy boards.pdf
}

test_the_same_input_gives_the_same_bytes_also_through_json() {
    export SOURCE_DATE_EPOCH=1900000000
    wordgrid make "$animals" --count 2 --seed 1 --shape star -o a.pdf
    wordgrid make "$animals" --count 2 --seed 1 --shape star -o a.json
    wordgrid render a.json -o b.pdf
    cmp a.pdf b.pdf
    jq -c '.words[0].text = "yak" | .words[0].cells = ["Y", "A", "K"]' a.json >bad.json
    exits 2 wordgrid render bad.json -o c.pdf
    has err "missing: yak"
}

test_a_book_meets_the_rules_of_kdp() {
    exits 0 wordgrid book "$themes" --trim 6x9 --title Assorted --seed 1 -o book.pdf
    lacks err warning
    same "$(pages book.pdf) $(paper book.pdf)" "24 432x648"
    assert_tidy book.pdf
    qpdf --qdf --object-streams=disable book.pdf plain.pdf
    ! grep -aE '/(Transparency|SMask|Annots|Outlines|Encrypt)|/(ca|CA) 0' plain.pdf || fail "KDP forbids that"
    (($(least_type book.pdf) >= 7))
    text book.pdf 3
    grep -qE '5\. In the Garden +8' page
    text book.pdf 8
    has page "5. In the Garden"
    has page "Solution: p. 21"
    text book.pdf 21
    has page "5. In the Garden · page 8"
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
    text book.pdf 4
    has page "1. Tall trees"
    printf 'cat\n???\n' >lists/3-bad.txt
    exits 2 wordgrid book lists -o other.pdf
    has err "lists/3-bad.txt, line 2"
    [[ ! -e other.pdf ]]
    exits 2 wordgrid book "$themes" --trim 9x9 -o other.pdf
    has err "6x9"
}

test_what_would_spoil_a_print_run_is_said() {
    exits 0 wordgrid make "$animals" --seed 1 -o sheet.pdf
    same "$(cat err)" ""
    exits 0 wordgrid make "$animals" --seed 1 --count 2 --shape star --large-print -o sheet.pdf
    has err "2 puzzles run on to another page"
    exits 0 wordgrid make --words $'oak: It is tall\nelm: It is thin\nash' --list clues -o sheet.pdf
    has err '"ash" has no clue'
}

test_a_word_too_long_for_the_page_gets_advice_that_works() {
    local book=(wordgrid book --trim 6x9 --large-print -o book.pdf)
    exits 1 "${book[@]}" --words 'electromagnetism, volt'
    exits 0 "${book[@]}" --words 'electromagnetism, volt' --size "$(grep -oP 'size \K\S+' err)"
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
    exits 0 wordgrid book saved.json "${flags[@]}" -o again.pdf
    lacks err seed
    cmp first.pdf again.pdf
}

run_tests
