#!/usr/bin/env bash
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

# workbook FILE ROWS [SHARED STRINGS]: the first sheet is not the first file, as after reordering.
workbook() {
    mkdir -p parts/xl/_rels parts/xl/worksheets
    echo '<workbook xmlns:r="r"><sheets><sheet name="Mine" r:id="b"/>
        <sheet name="Spare" r:id="a"/></sheets></workbook>' >parts/xl/workbook.xml
    echo '<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml"/>
        <Relationship Id="b" Target="/xl/worksheets/sheet2.xml"/></Relationships>' \
        >parts/xl/_rels/workbook.xml.rels
    echo '<worksheet/>' >parts/xl/worksheets/sheet1.xml
    echo "<worksheet>$2</worksheet>" >parts/xl/worksheets/sheet2.xml
    echo "<sst>${3-}</sst>" >parts/xl/sharedStrings.xml
    pack "$1"
}

pack() {
    rm -f "$1"
    (cd parts && zip -qr "../$1" .)
}

# cells TEXT...: a cell for each.
cells() {
    printf '<c t="str"><v>%s</v></c>' "$@"
}

reading() {
    wordgrid words "$@" -o words.json 2>err
    jq -c '[.title, (.words[] | [.text, .clue] | join("="))]' words.json
}

test_xlsx_reads_every_kind_of_cell() {
    workbook list.xlsx '<row r="2"><c r="B2" t="s"><v>0</v></c></row>
        <row r="4"><c r="B4" t="s"><v>1</v></c><c r="D4" t="inlineStr"><is><t>Clue</t></is></c></row>
        <row><c/><c t="s"><v>2</v></c><c/><c t="str"><f>A1</f><v>Say "R&amp;D",_x000A_twice</v></c></row>
        <row><c r="B6"><v>1066</v></c></row>' \
        '<si><t>Unit 1</t></si><si><r><t>Wo</t></r><r><t>rd</t></r></si>
        <si><t>猫</t><rPh><t>ネコ</t></rPh></si>'
    same "$(reading list.xlsx)" '["Unit 1","猫=Say \"R&D\", twice","1066="]'
    has err 'read "Mine", one of 2 sheets'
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

test_an_error_counts_only_where_it_is_used() {
    workbook list.xlsx "<row>$(cells Word Clue Points)</row>
        <row>$(cells cat 'It purrs')<c t=\"e\"><v>#DIV/0!</v></c></row>
        <row>$(cells dog 'It barks')<c><f>A1</f></c></row>"
    same "$(reading list.xlsx)" '[null,"cat=It purrs","dog=It barks"]'
    exits 2 wordgrid words list.xlsx --column points
    has err "line 2: a cell shows an error, #DIV/0!"
}

test_what_is_hidden_is_left_out_with_a_note() {
    workbook list.xlsx "<cols><col min=\"2\" max=\"3\" hidden=\"true\"/></cols>
        <row>$(cells Cat old)</row><row hidden=\"1\">$(cells stale)</row>
        <row>$(cells Dog)</row><row>$(cells Hen)</row><row>$(cells dog)</row>"
    same "$(reading list.xlsx)" '[null,"Cat=","Dog=","Hen="]'
    has err "left out 2 cells in the hidden rows and columns"
    has err '"dog" (line 5)'
    exits 0 wordgrid words list.xlsx --sheet all
    has err 'left out the list "Spare", whose sheet is empty'
    sed -i 's/name="Spare"/& state="hidden"/' parts/xl/workbook.xml
    pack list.xlsx
    exits 0 wordgrid words list.xlsx --sheet all
    has err "left out 1 hidden sheet"
}

test_numbers_read_as_they_are_shown() {
    local format value shown rows='' formats='' styles='' expected='[null' index=0
    while IFS='|' read -r format value shown; do
        formats+="<numFmt numFmtId=\"$((index + 200))\" formatCode=\"$format\"/>"
        [[ $format == id* ]] && format=${format#id} || format=$((index + 200))
        styles+="<xf numFmtId=\"$format\"/>"
        rows+="<row><c s=\"$((index++))\"><v>$value</v></c></row>"
        expected+=",\"$shown=\""
    done <<'END'
id0|1952.0|1952
id0|0.30000000000000004|0.3
id2|-2.5|-2.50
id3|1234567|1,234,567
id9|0.25|25%
id12|0.5|1/2
# ?/8|2.375|2 3/8
000|7|007
0.0# &quot;kg&quot;|1.5|1.5 kg
[$£-809]#,##0.00;[Red]0|1000|£1,000.00
id14|45651|2024-12-25
dddd d mmmm yyyy|45651|Wednesday 25 December 2024
m/d/yy\ h:mm AM/PM|45651.78125|12/25/24 6:45 PM
000-0000|5551234|555-1234
000\ 00|12345|123 45
[h]:mm|1.5|36:00
[$-40C]d mmmm yyyy|45651|25 décembre 2024
[$-pl-PL]d mmmm|45651|25 grudnia
[$-415]mmmm|45651|grudzień
0.00E+00|1234|1234
END
    workbook list.xlsx "$rows"
    echo "<styleSheet><numFmts>$formats</numFmts><cellStyleXfs><xf numFmtId=\"9\"/></cellStyleXfs>
        <cellXfs>$styles</cellXfs></styleSheet>" >parts/xl/styles.xml
    pack list.xlsx
    same "$(reading list.xlsx --read words)" "$expected]"
    has err "the format 0.00E+00 as plain numbers"
    [[ $(reading list.xlsx --read words --language de) == *"Mittwoch 25 Dezember"* ]]
    sed -i 's/<sheets>/<workbookPr date1904="1"\/>&/' parts/xl/workbook.xml
    pack list.xlsx
    [[ $(reading list.xlsx --read words) == *2028-12-26* ]]
}

test_each_tab_may_be_a_list_wherever_its_part_is() {
    mkdir -p parts/_rels parts/book/_rels parts/tabs
    echo '<Relationships><Relationship Type="a/officeDocument" Target="book/main.xml"/>
        </Relationships>' >parts/_rels/.rels
    echo '<workbook><sheet name="Chart" id="c"/><sheet name="Trees" id="t"/>
        <sheet name="Birds" id="b"/></workbook>' >parts/book/main.xml
    echo '<Relationships><Relationship Id="c" Type="a/chartsheet" Target="chart.xml"/>
        <Relationship Id="t" Type="a/worksheet" Target="../tabs/./t.xml"/>
        <Relationship Id="b" Type="a/worksheet" Target="/tabs/b.xml"/>
        </Relationships>' >parts/book/_rels/main.xml.rels
    echo "<w><row>$(cells 'silver birch')</row></w>" >parts/tabs/t.xml
    echo "<w><row>$(cells owl)</row></w>" >'parts/tabs\b.xml'
    pack list.xlsx
    same "$(reading list.xlsx)" '[null,"silver birch="]'
    same "$(reading list.xlsx --sheet birds)" '["Birds","owl="]'
    same "$(reading list.xlsx --sheet 3)" '["Birds","owl="]'
    same "$(reading list.xlsx --sheet all)" $'["Trees","silver birch="]\n["Birds","owl="]'
    exits 2 wordgrid words list.xlsx --sheet Fish
    has err 'give one of "Trees", "Birds", all'
}

run_tests
