#!/usr/bin/env bash
# Each limit, from both sides, in 2 GiB of address space. It prints how long each refusal took.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"
ulimit -v $((2 * 1024 * 1024))

MIB=$((1024 * 1024))

# [code=1] refuses LIMIT COMMAND...
refuses() {
    local start=${EPOCHREALTIME/./}
    exits "${code:-2}" timeout 60 "${@:2}"
    has err "$1"
    printf '%5d ms: %.70s\n' $(((${EPOCHREALTIME/./} - start) / 1000)) "${*:2}"
}

repeat() {
    head -c "$2" /dev/zero | tr '\0' "$1"
}

# pack FILE PART: zips standard input as that part.
pack() {
    mkdir -p "parts/$(dirname "$2")"
    cat >"parts/$2"
    (cd parts && zip -qr1 "../$1" "$2")
}

lines_of() {
    head -n "$2" < <(yes "$1" || true)
}

# Distinct words of ten letters.
words() {
    seq 1000000000 7919 $((1000000000 + 7919 * ($1 - 1))) | tr 0-9 b-k
}

test_a_grid() {
    exits 0 wordgrid make --words cat --size 1024 -o big.json
    exits 0 wordgrid check big.json
    wordgrid render big.json --key none --list none | grep . >big.txt
    exits 0 wordgrid find big.txt --words cat
    refuses 1024 wordgrid make --words cat --size 1025
    refuses 1024 wordgrid make --words cat --size 5x1025
    sed 's/^/X /' big.txt >wide.txt
    refuses 1024 wordgrid find wide.txt --words cat
    repeat a $((8 * MIB)) | fold -w 2 >tall.txt
    refuses 1024 wordgrid find tall.txt --words cat
    jq -c '.grid += [.grid[0]]' big.json >tall.json
    refuses 1024 wordgrid render tall.json
}

test_the_number_of_words() {
    words 200000 >list.txt
    same "$(wordgrid words list.txt --format json | jq '.words | length')" 200000
    exits 0 wordgrid make list.txt --pick 20
    exits 0 wordgrid scramble --dict list.txt
    echo another >>list.txt
    refuses 200,000 wordgrid make list.txt
    refuses 200,000 wordgrid scramble --dict list.txt
    refuses 200,000 wordgrid make --words cat --block list.txt
    sed "y/bcdefghijk/бвгдежзикл/" list.txt >russian.txt
    refuses 200,000 wordgrid make russian.txt
    repeat a $((8 * MIB - 1)) | fold -w 1 >letters.txt
    refuses 200,000 wordgrid make letters.txt
    tr '\n' , <letters.txt >commas.txt
    refuses 200,000 wordgrid make commas.txt
}

test_the_length_of_a_word() {
    exits 0 wordgrid make --words "$(words 6 | tr -d '\n')éœa" --language fr
    refuses 64 wordgrid make --words "$(repeat a 65)"
    repeat a $((16 * MIB)) >long.txt
    refuses 64 wordgrid make long.txt
    { printf a && head -n 4000000 < <(yes $'\u0301\u0323' || true) | tr -d '\n'; } >accents.txt
    refuses 64 wordgrid make accents.txt
    refuses "one letter" wordgrid find accents.txt --words a
}

test_a_board_and_its_scrambles() {
    exits 0 wordgrid scramble --size 64 --scrambles 100000 -o board.json
    exits 0 wordgrid render board.json
    exits 0 wordgrid scramble --size 64 --scrambles 3 -o board.json
    exits 0 wordgrid unscramble "$(jq -r .board board.json)"
    printf '64\n100000\nQ\n' | exits 0 unscrambler
    refuses 64 wordgrid scramble --size 65
    refuses 64 wordgrid unscramble "$(repeat a 4097)"
    repeat a $((16 * MIB)) | refuses 64 wordgrid unscramble -
    refuses 100000 wordgrid scramble --scrambles 100001
}

test_the_size_of_a_file() {
    { echo cat && repeat '\n' $((16 * MIB - 8)) && echo dog; } >full.txt
    same "$(wordgrid words full.txt --format json | jq -c '[.words[].text]')" '["cat","dog"]'
    echo >>full.txt
    refuses "16 MiB" wordgrid make full.txt
}

test_an_xlsx_unpacked() {
    local size
    for size in 63 65; do
        echo '<workbook><sheet/></workbook>' | pack $size.xlsx xl/workbook.xml
        { echo '<w><row><c><v>owl</v></c></row>' && repeat ' ' $((size * MIB)) && echo '</w>'; } |
            pack $size.xlsx xl/worksheets/sheet1.xml
    done
    exits 0 wordgrid words 63.xlsx
    has out owl
    refuses "64 MiB" wordgrid words 65.xlsx
}

test_a_document() {
    { echo '<d>' && repeat ' ' $((65 * MIB)) && echo '</d>'; } | pack vast.docx word/document.xml
    refuses "64 MiB" wordgrid words vast.docx
    { echo '<text>' && lines_of "<p>$(repeat a 999)</p>" 17000 && echo '</text>'; } | pack long.odt content.xml
    refuses "16 MiB" wordgrid words long.odt
    { lines_of '<a>' 499 && echo '<p>oak</p>' && lines_of '</a>' 499; } | pack deep.odt content.xml
    exits 0 wordgrid words deep.odt
    { lines_of '<a>' 4000000 && echo '<p>oak</p>' && lines_of '</a>' 4000000; } | pack deep.odt content.xml
    refuses damaged wordgrid words deep.odt
}

test_the_sheets_of_a_workbook() {
    local sheet='<table name="a"><table-row><table-cell><p>oak</p></table-cell></table-row></table>'
    echo "<spreadsheet>$(lines_of "$sheet" 10000)</spreadsheet>" | pack tabs.ods content.xml
    exits 0 wordgrid words tabs.ods --sheet all
    echo "<spreadsheet>$(lines_of "$sheet" 10001)</spreadsheet>" | pack tabs.ods content.xml
    refuses 10,000 wordgrid words tabs.ods --sheet all
    echo "<workbook>$(printf '<sheet name="a" id="s%d"/>' {1..9000})</workbook>" | pack echo.xlsx xl/workbook.xml
    echo "<r>$(printf '<Relationship Id="s%d" Target="s.xml"/>' {1..9000})</r>" |
        pack echo.xlsx xl/_rels/workbook.xml.rels
    echo '<w><row><c><v>oak</v></c><c t="s"><v>0</v></c></row></w>' | pack echo.xlsx xl/s.xml
    echo "<s><si><t>$(lines_of 'A tree.' 100000 | tr '\n' ' ')</t></si></s>" | pack echo.xlsx xl/sharedStrings.xml
    refuses "16 MiB" wordgrid words echo.xlsx --sheet all --read clues
}

test_a_trail() {
    refuses 100×100 wordgrid trail --words cat --size 101
    wordgrid words --topic all --format json | jq -r '.words[].text' | grep -xE '[a-z]{5,9}' | sort -u >all.txt
    head -n 600 all.txt >alike.txt
    code=1 refuses "split the list" wordgrid trail alike.txt --seed 1
    words 200000 >list.txt
    code=1 refuses 100×100 wordgrid trail list.txt
    jq -nc '{format: "wordgrid", version: 1, kind: "trail", turns: "any", grid: [range(100) | [range(100) | "A"]]}
            | .grid[0][63] = "B"
            | .words = [{text: ("a" * 63 + "b"), cells: .grid[0][:64], path: [range(64) | [0, .]]}]' >maze.json
    refuses "not sound" wordgrid render maze.json
}

test_a_folder_of_pictures() {
    local image=$root/tests/fixtures/corner.png flag
    mkdir vast heavy many pipe
    { head -c 16 "$image" && printf '\0\0\x30\0\0\0\x30\0' && tail -c +25 "$image"; } >vast/cat.png
    { cat "$image" && repeat a $((16 * MIB)); } >heavy/cat.png
    touch many/{1..5001}.png
    mkfifo pipe/cat.png
    for flag in --pictures-from --art-from; do
        refuses "64 million" wordgrid book --words cat $flag vast -o book.pdf
        refuses "16 MiB" wordgrid book --words cat $flag heavy -o book.pdf
        refuses 5,000 wordgrid book --words cat $flag many -o book.pdf
        refuses "no PNG" wordgrid book --words cat $flag pipe -o book.pdf
    done
    truncate -s 7M heavy/cat.png
    cp heavy/cat.png heavy/dog.png
    refuses "12 MiB" wordgrid book --words cat --art-from heavy -o book.pdf
}

test_the_lists_of_a_file() {
    words 200000 | sed 's/.*/# T&\n&/' >lists.txt
    same "$(wordgrid words lists.txt --format json | wc -l)" 200000
    printf '# One more\nword\n' >>lists.txt
    refuses 200,000 wordgrid make lists.txt
}

test_a_passage_and_a_books_own_pages() {
    head -c $((5 * MIB)) < <(yes 'The quick brown foxes jumped over several sleeping hounds.' || true) >long.txt
    head -c 260000 long.txt >story.txt
    exits 0 wordgrid make story.txt --read passage -o story.pdf
    refuses "256 KiB" wordgrid make long.txt --read passage
    exits 0 wordgrid book --topic fruit --front story.txt -o book.pdf
    refuses "4 MiB" wordgrid book --topic fruit --front long.txt -o book.pdf
}

test_an_image_and_a_font() {
    local image=$root/tests/fixtures/corner.png flag
    { cat "$image" && repeat a $((13 * MIB)); } >heavy.png
    { head -c 16 "$image" && printf '\0\0\x30\0\0\0\x30\0' && tail -c +25 "$image"; } >vast.png
    for flag in --logo --cover-image; do
        refuses "12 MiB" wordgrid book --topic fruit $flag heavy.png -o book.pdf
        refuses "64 million" wordgrid book --topic fruit $flag vast.png -o book.pdf
    done
    truncate -s 65M huge.ttf
    refuses "64 MiB" wordgrid make --words cat --font huge.ttf -o sheet.pdf
    mkfifo pipe.ttf
    refuses "not a font" wordgrid make --words cat --font ./pipe.ttf -o sheet.pdf
}

# The font libraries end a program that runs out of memory.
test_a_pdf_in_little_memory_is_made_or_spoils_no_file() {
    local cap
    for cap in 110000 130000 160000 200000; do
        echo old >sheet.pdf
        if (ulimit -v $cap && wordgrid make --words cat,dog -o sheet.pdf 2>err); then
            exits 0 qpdf --check sheet.pdf
        else
            same "$(cat sheet.pdf)" old
        fi
        same "$(find . -name '*sheet*')" ./sheet.pdf
    done
}

test_endless_input() {
    local command
    for command in make words find check render book scramble unscramble; do
        refuses "16 MiB" wordgrid "$command" - -o out.json < <(yes cat || true)
    done
    for command in --block --shape; do
        refuses "16 MiB" wordgrid make --words cat "$command" /dev/zero
    done
    refuses "16 MiB" wspuzzle /dev/zero
    refuses "16 MiB" unscrambler --dict /dev/zero
    refuses "16 MiB" unscrambler </dev/zero
}

test_the_most_threads() {
    exits 0 wordgrid make --words cat,dog --count 5000 --jobs 256 --format json
    same "$(wc -l <out)" 5000
}

run_tests
