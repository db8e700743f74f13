#!/usr/bin/env bash
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"
# shellcheck source=tests/support/pdf.bash
source "$root/tests/support/pdf.bash"

animals=$root/examples/animals.txt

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

# The size of the first image in a sheet with this logo, and the colour of its first pixel.
logo_in_pdf() {
    wordgrid make --words cat --seed 1 --logo "$1" -o logo.pdf
    pdfimages logo.pdf "$(basename "$1")"
    set -- "$(basename "$1")-000.ppm"
    echo "$(sed -n 2p "$1")" "$(tail -n +4 "$1" | od -An -N3 -tu1 | xargs)"
}

test_a_logo_is_as_its_camera_or_editor_meant() {
    wordgrid make --words cat --seed 1 -o page.pdf
    pdftoppm -singlefile -r 20 -W 40 -H 2 -jpeg page.pdf plain
    pdftoppm -singlefile -r 20 -W 40 -H 60 -jpegcmyk page.pdf inks
    # Exif that says "turn it right", and then a fill byte.
    printf '\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0\xff' >turned.jpg
    tail -c +3 plain.jpg >>turned.jpg
    same "$(logo_in_pdf turned.jpg)" "2 40 255 255 255"
    same "$(logo_in_pdf inks.jpg)" "40 60 255 255 255"
    same "$(logo_in_pdf "$root/tests/fixtures/brown-in-16-bits.png")" "2 2 128 64 32"
    head -c 400 plain.jpg >cut.jpg
    exits 2 wordgrid make --words cat --logo cut.jpg -o cut.pdf
    has err "cut.jpg is not a whole"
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
    has err "use --size auto"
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
    text boards.pdf 3
    has page "$(jq -r '.goal | sub(" +$"; "")' boards.json | tail -n 1)"
    assert_tidy boards.pdf
    echo '{"format":"wordgrid","version":1,"kind":"scramble","size":4,"goal":"bear bat eagle  ",
        "board":"reea bat bagle  ","moves":["C 1 -1","R 0 -1"]}' >board.json
    wordgrid render board.json -o board.html
    has board.html $'B\u00a0↑\u00a0×1, 1\u00a0←\u00a0×1'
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

test_what_would_spoil_a_print_run_is_said() {
    exits 0 wordgrid make "$animals" --seed 1 -o sheet.pdf
    same "$(cat err)" ""
    exits 0 wordgrid make "$animals" --seed 1 --count 2 --size 20x26 --large-print -o sheet.pdf
    has err "2 puzzles run on to another page"
    text sheet.pdf 2
    has page "Animals of the Far North · continued"
    exits 0 wordgrid make --words $'oak: It is tall\nelm: It is thin\nash' --list clues -o sheet.pdf
    has err '"ash" has no clue'
}

test_twenty_long_phrases_in_large_print_and_thirty_clues_take_one_page() {
    local paper
    printf '%s\n' {Christmas,chocolate,cherry,blueberry,treacle}\ {pudding,biscuit,fudge,cake} >phrases.txt
    wordgrid words --topic fruit --topic vegetables --topic pets --format json |
        jq -rs '[.[].words[].text][:30] | to_entries[] | "\(.value): It is on shelf \(.key) of the shop"' >clues.txt
    for paper in a4 letter; do
        wordgrid make phrases.txt --large-print --paper $paper --key none --seed 1 -o large.pdf
        wordgrid make clues.txt --list clues --paper $paper --key none --seed 1 -o clues.pdf
        same "$(pages large.pdf) $(least_type large.pdf) $(pages clues.pdf)" "1 18 1"
    done
}

test_advice_on_a_list_too_long_for_its_page_works() {
    local make=(wordgrid make "$root/bench/lists/elements118.txt" --large-print --seed 1 -o all.pdf)
    exits 1 "${make[@]}"
    exits 0 "${make[@]}" --split "$(grep -oP -- '--split \K\d+' err)"
    lacks err warning
}

test_one_long_phrase_gets_a_tall_grid_in_large_print() {
    exits 0 wordgrid make --words 'cat, dog, Declaration of Independence' --large-print --key none --seed 1 -o tall.pdf
    same "$(pages tall.pdf) $(cat err)" "1 "
}

test_levels_sorting_and_sharing_a_page() {
    wordgrid make --words 'öl, zon, ost, ål' --language sv --level easy,hard --sort --seed 1 -o two.json
    same "$(jq -c '[(.directions | length), .words[].text]' two.json | xargs)" "[2,ost,zon,ål,öl] [8,ost,zon,ål,öl]"
    wordgrid render two.json --per-page 2 --keys-per-page 1 --footer 'Class 2B' -o two.pdf
    text two.pdf 1
    same "$(pages two.pdf) $(grep -c 'Class 2B' page)" "3 2"
    lacks page easy
}

test_a_sign_that_no_font_has_is_left_out_with_a_notice() {
    exits 0 wordgrid make "$animals" --title 'Farm Animals 🐷' --seed 1 -o pig.pdf
    same "$(cat err)" ""
    exits 0 wordgrid make "$animals" --title $'Farm \U0010FFFD' --seed 1 -o none.pdf
    has err "which no installed font has"
}

test_a_grid_goes_into_other_documents() {
    wordgrid make "$animals" --size 14 --part grid --dpi 300 -o grid.png
    file grid.png >kind
    has kind RGBA
    od -An -v -tx1 -N100 grid.png | tr -d ' \n' >start
    has start 7048597300002e2300002e2301 # pHYs: 11,811 dots a metre
    wordgrid make "$animals" --size 14 --part grid -o grid.svg
    same "$(grep -c '<text' grid.svg)" 196
    lacks grid.svg '<rect'
    wordgrid make --words '<b>old, R&D' --size 6 --title '<script>' --key none -o sheet.html
    same "$(xmllint --html --xpath 'concat(count(//td), " ", count(//script | //b), " ", //li)' sheet.html)" "36 0 <b>old"
}

test_a_saved_sheet_keeps_its_looks_unless_flags_say_otherwise() {
    wordgrid make "$root/examples/space.csv" --list clues --key none --paper letter -o saved.json
    wordgrid render saved.json -o same.pdf
    text same.pdf 1
    lacks page Mars
    wordgrid render saved.json --list words --key page --paper a4 -o other.pdf
    text other.pdf 1
    has page Mars
    same "$(pages same.pdf) $(paper same.pdf) / $(pages other.pdf) $(paper other.pdf)" "1 612x792 / 2 595x842"
}

test_a_qr_code_has_the_link_to_its_puzzle() {
    local command site=https://school.example/games/
    for command in "make --list clues $root/examples/space.csv" "trail --topic fruit --language ar" scramble; do
        # shellcheck disable=SC2086 # it is several words
        exits 0 wordgrid $command --seed 1 --qr "$site#make" -o saved.json
        exits 0 wordgrid render saved.json --key none -o sheet.png
        same "$(zbarimg -q --raw sheet.png 2>/dev/null)" "$site#$(wordgrid render saved.json --format code)"
    done
    exits 0 wordgrid render saved.json --qr 'https://a.example/"<b>' -o sheet.html
    same "$(xmllint --html --xpath 'string(//a)' sheet.html 2>/dev/null)" 'https://a.example/"<b>'
    exits 2 wordgrid make --words cat --qr 'javascript:alert(1)'
    exits 1 wordgrid make --words cat --size 90 --qr "$site" -o sheet.pdf
    has err "too large for a QR code"
}

run_tests
