#!/usr/bin/env bash
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

# workbook FILE ROWS [SHARED STRINGS]: the first sheet is not the first file, as after reordering.
workbook() {
    mkdir -p parts/xl/_rels parts/xl/worksheets
    echo '<workbook xmlns:r="r"><sheets><sheet r:id="b"/><sheet r:id="a"/></sheets></workbook>' \
        >parts/xl/workbook.xml
    echo '<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml"/>
        <Relationship Id="b" Target="/xl/worksheets/sheet2.xml"/></Relationships>' \
        >parts/xl/_rels/workbook.xml.rels
    echo '<worksheet/>' >parts/xl/worksheets/sheet1.xml
    echo "<worksheet><sheetData>$2</sheetData></worksheet>" >parts/xl/worksheets/sheet2.xml
    echo "<sst>${3-}</sst>" >parts/xl/sharedStrings.xml
    (cd parts && zip -qr "../$1" xl)
}

reading() {
    wordgrid words "$@" --format json 2>err | jq -c '[.title, (.words[] | [.text, .clue] | join("="))]'
}

test_xlsx_reads_every_kind_of_cell() {
    workbook list.xlsx '<row r="2"><c r="B2" t="s"><v>0</v></c></row>
        <row r="4"><c r="B4" t="s"><v>1</v></c><c r="D4" t="inlineStr"><is><t>Clue</t></is></c></row>
        <row><c/><c t="s"><v>2</v></c><c/><c t="str"><f>A1</f><v>Say "R&amp;D",_x000A_twice</v></c></row>
        <row><c r="B6"><v>1066</v></c></row>' \
        '<si><t>Unit 1</t></si><si><r><t>Wo</t></r><r><t>rd</t></r></si>
        <si><t>猫</t><rPh><t>ネコ</t></rPh></si>'
    same "$(reading list.xlsx)" '["Unit 1","猫=Say \"R&D\", twice","1066="]'
    has err "took line 4 as a header"
    has err "read the first of 2 sheets"
}

test_xlsx_faults_name_the_row() {
    workbook error.xlsx '<row r="7"><c t="e"><v>#REF!</v></c></row>'
    exits 2 wordgrid words error.xlsx
    has err "error.xlsx, line 7: a cell shows an error"
    workbook lost.xlsx '<row><c t="s"><v>9</v></c></row>'
    exits 2 wordgrid words lost.xlsx
    has err "line 1: a cell's text is missing"
    head -c 200 lost.xlsx >cut.xlsx
    exits 2 wordgrid words cut.xlsx
    has err "cut.xlsx is damaged"
}

test_an_xlsx_that_unpacks_past_the_limit_is_refused() {
    workbook big.xlsx ''
    head -c 68000000 /dev/zero | tr '\0' ' ' >parts/xl/worksheets/sheet2.xml
    (cd parts && zip -qr ../big.xlsx xl)
    exits 2 wordgrid words big.xlsx
    has err "limit of 64 MiB"
}

test_a_word_document_is_named_as_such() {
    mkdir word
    echo '<w/>' >word/document.xml
    zip -qr list.docx word
    exits 2 wordgrid words list.docx
    has err "list.docx is a Word document"
}

test_encoding_names_any_that_icu_knows() {
    printf 'кошка\nёж\n' | iconv -t cp1251 >ru.txt
    exits 2 wordgrid words ru.txt
    has err "--encoding"
    same "$(reading ru.txt --encoding windows-1251)" '[null,"кошка=","ёж="]'
    same "$(echo '桜、ねこ' | iconv -t shift_jis | reading - --encoding shift_jis)" '[null,"桜=","ねこ="]'
    exits 2 wordgrid words ru.txt --encoding utf-8
    has err "ru.txt, line 1: this is not utf-8"
    exits 2 wordgrid words ru.txt --encoding morse
    has err 'unknown encoding "morse"'
}

test_titled_lists_give_a_puzzle_each() {
    printf '# Trees\noak\nelm\n# Birds\nowl\nnightingale\n' >lists.txt
    same "$(wordgrid make lists.txt --seed 1 --format json | jq -r .title)" $'Trees\nBirds'
    exits 1 wordgrid make lists.txt --size 6
    has err 'list "Birds": "nightingale"'
    same "$(cat out)" ""
}

test_control_characters_never_reach_the_terminal() {
    exits 2 wordgrid words $'no\e[2Jfile'
    lacks err $'\e'
    exits 0 wordgrid make --words $'ow\al,hen' --title $'\e[2JHi'
    lacks out $'\e'
    lacks out $'\a'
}

run_tests
