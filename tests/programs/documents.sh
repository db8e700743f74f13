#!/usr/bin/env bash
# The files of Word and LibreOffice.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

# pack FILE PART XML
pack() {
    mkdir -p "parts/$(dirname "$2")"
    echo "$3" >"parts/$2"
    (cd parts && zip -qr "../$1" .)
}

reading() {
    wordgrid words "$@" -o words.json 2>err
    jq -c '[.title, (.words[] | [.text, .clue] | join("="))]' words.json | xargs -d '\n'
}

# run TEXT...: a paragraph of Word's for each.
run() {
    printf '<p><r><t>%s</t></r></p>' "$@"
}

test_word_has_headings_items_and_tables() {
    local heading='<p><pPr><pStyle val="Kop1"/></pPr><r><t>%s</t></r></p>'
    local item='<p><pPr><numPr/><tabs><tab/></tabs></pPr><r><t>%s</t></r><del><r><delText>x</delText></r></del><r><t>%s</t></r></p>'
    pack list.docx word/styles.xml '<styles><style styleId="Kop1"><name val="heading 1"/></style></styles>'
    # shellcheck disable=SC2059 # the formats are above
    pack list.docx word/document.xml "<document>$(printf "$heading" Trees)$(run 'Learn these by Friday.')
        $(printf "$item" o ak e lm)$(printf "$heading" Homes)<tbl><tr><tc>$(run Word)</tc><tc>$(run Meaning)</tc></tr>
        <tr><tc>$(run hive)</tc><tc>$(run 'For bees,' 'say "buzz"')</tc></tr></tbl></document>"
    same "$(reading list.docx)" '["Trees","oak=","elm="] ["Homes","hive=For bees, say \"buzz\""]'
    has err 'left out "Learn these by Friday."'
}

test_a_bold_line_is_a_title() {
    pack list.docx word/document.xml "<document><p><r><rPr><b/></rPr><t>trees</t></r></p>$(run oak elm)</document>"
    same "$(reading list.docx)" '["trees","oak=","elm="]'
}

test_writer_has_them_too() {
    pack list.odt content.xml '<text><h outline-level="1">Trees</h><list><list-item><p>red<s/><span>oak</span><annotation>
        <p>Check this</p></annotation></p></list-item><list-item><p>elm</p></list-item></list></text>'
    same "$(reading list.odt)" '["Trees","red oak=","elm="]'
}

test_calc_has_sheets_whose_cells_repeat_or_hide() {
    local rest='<table-cell number-columns-repeated="16000"/></table-row>'
    pack list.ods content.xml "<d><style name='off'><table-properties display='false'/></style><spreadsheet>
        <table name='Secret' style-name='off'><table-row><table-cell><p>key</p></table-cell></table-row></table>
        <table name='Pairs'><table-column/><table-column visibility='collapse'/>
        <table-row><table-cell><p>Hund</p></table-cell><table-cell><p>x</p></table-cell><table-cell><p>dog</p></table-cell>$rest
        <table-row visibility='collapse'><table-cell><p>Maus</p></table-cell>$rest
        <table-row><table-cell number-columns-repeated='3'><p>Zoo</p></table-cell>$rest
        <table-row number-rows-repeated='1048000'>$rest</table></spreadsheet></d>"
    same "$(reading list.ods --sheet all)" '["Pairs","Hund=dog","Zoo=Zoo"]'
    has err "1 hidden sheet"
    has err "3 cells in the hidden rows"
}

test_repeats_past_the_limit_and_other_archives_are_refused() {
    pack vast.ods content.xml '<spreadsheet><table><table-row number-rows-repeated="1000000">
        <table-cell number-columns-repeated="16000"><p>oak</p></table-cell></table-row></table></spreadsheet>'
    exits 2 wordgrid words vast.ods
    has err "limit of 16 MiB"
    rm -r parts
    pack other.zip notes.txt oak
    exits 2 wordgrid words other.zip
    has err "is a zip archive"
}

run_tests
