#!/usr/bin/env bash
# No output harms a user's file, or lets a user's text act as markup.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

list=$root/examples/animals.txt
make=(wordgrid make --words "cat,dog" --seed 1)

# Root may write anything, unless it gives that up.
as_user() {
    if ((EUID == 0)); then setpriv --bounding-set=-dac_override,-fowner "$@"; else "$@"; fi
}

test_a_file_that_cannot_be_finished_leaves_the_old_ones() {
    local name
    for name in old.json old.pdf old-01.png; do
        echo precious >$name
        exits 2 bash -c "ulimit -f 8; wordgrid make $list --count 12 --seed 1 -o ${name/-01/}"
        has err "can't write"
        same "$(cat $name)" precious
    done
    same "$(echo old*)" "old-01.png old.json old.pdf"
}

test_an_input_is_never_the_output() {
    cp "$list" own.txt
    ln -s own.txt link.txt
    exits 2 wordgrid make own.txt -o link.txt
    has err "would be lost"
    exits 2 wordgrid make --words cat --block own.txt -o own.txt
    # shellcheck disable=SC2094 # that is the mistake
    exits 2 wordgrid make - -o own.txt <own.txt
    exits 2 wordgrid book --topic fruit --front own.txt --format text -o own.txt
    mkdir lists
    ln own.txt lists/a.txt
    exits 2 wordgrid book lists -o lists/a.txt
    has err "would be lost"
    cmp "$list" lists/a.txt
    exits 0 wordgrid book lists -o lists/book.pdf
    exits 0 wordgrid book lists -o lists/book.pdf
}

test_no_numbered_page_replaces_an_input() {
    local flag
    cp "$root/tests/fixtures/corner.png" m-1.png
    for flag in --shape --logo; do
        exits 2 "${make[@]}" $flag m-1.png -o m.png
        has err "m-1.png is an input"
    done
    cp "$(fc-match --format '%{file}' 'Noto Sans')" own.ttf
    exits 2 "${make[@]}" --font own.ttf --format pdf -o own.ttf
    has err "own.ttf is an input"
    cmp "$root/tests/fixtures/corner.png" m-1.png
}

test_an_open_descriptor_is_written_in_place() {
    echo earlier >log
    "${make[@]}" -o /dev/stdout >>log
    { "${make[@]}" -o /dev/fd/3 && echo later >&3; } 3>>log
    same "$(cat log)" "$(echo earlier && "${make[@]}" && "${make[@]}" && echo later)"
}

test_a_read_only_file_is_refused() {
    echo precious >kept.txt
    chmod 444 kept.txt
    exits 2 as_user "${make[@]}" -o kept.txt
    has err "can't write kept.txt: Permission denied"
    same "$(cat kept.txt)" precious
}

test_a_link_is_written_through_even_to_a_new_file() {
    mkdir links
    ln -s ../second.txt links/first.txt
    ln -s new.txt second.txt
    exits 0 "${make[@]}" -o links/first.txt
    [[ -L links/first.txt && -L second.txt ]]
    has new.txt dog
    ln -s loop.txt loop.txt
    exits 2 "${make[@]}" -o loop.txt
}

test_older_pages_among_the_new_are_named_and_kept() {
    exits 0 "${make[@]}" --key none --count 4 -o s.svg
    lacks err older
    exits 0 "${make[@]}" --key none --count 2 -o s.svg
    has err "left as they were: s-3.svg, s-4.svg"
    exits 0 "${make[@]}" --key none -o s.svg
    has err "s-1.svg, s-2.svg, s-3.svg, s-4.svg"
    same "$(echo s*.svg)" "s-1.svg s-2.svg s-3.svg s-4.svg s.svg"
}

test_a_book_and_its_cover_are_replaced_together_or_not_at_all() {
    local book=(wordgrid book --topic fruit --seed 1) locked
    for locked in book.pdf cover.pdf; do
        rm -f ./*.pdf
        echo precious | tee book.pdf >cover.pdf
        chmod 444 $locked
        exits 2 as_user "${book[@]}" --cover cover.pdf -o book.pdf
        same "$(cat ./*.pdf*)" $'precious\nprecious'
    done
    exits 2 "${book[@]}" --cover new.pdf -o /dev/full
    exits 2 "${book[@]}" --cover new.pdf -o ./new.pdf
    has err "two outputs"
    [[ ! -e new.pdf ]]
}

test_markup_stays_text_in_html_and_in_a_pdfs_title() {
    local title='<b>x</b> ) /JS (\ &amp; "é'
    exits 0 wordgrid make --words $'cat\t<script>1</script>' --title "$title" --footer "$title" --list both -o s.html
    same "$(xmllint --html --xpath 'count(//script | //b[text()="x"])' s.html 2>/dev/null)" 0
    same "$(xmllint --html --xpath 'string(//title)' s.html 2>/dev/null)" "$title"
    exits 0 wordgrid make --words cat --title "$title" -o s.pdf
    same "$(pdfinfo s.pdf | sed -n 's/^Title: *//p')" "$title"
}

test_no_text_carries_a_change_of_direction() {
    local text=$'a\u202eb\u2067c' flag flags=()
    for flag in title subtitle author copyright footer blurb; do
        flags+=("--$flag=$text")
    done
    echo "$text" >front.md
    exits 0 wordgrid book --words "$text" "${flags[@]}" --label "key=$text" --front front.md -o book.json
    same "$(jq -c '[.looks | del(.label, .front)[]] | unique' book.json)" '["abc"]'
    jq -c --arg text "$text" '.looks.footer = $text' book.json >edited.json
    exits 0 wordgrid render edited.json --format json
    same "$(cat out)" "$(cat book.json)"
    lacks out $'\u202e'
    exits 2 wordgrid make "$text"
    has err 'a???b???c'
}

test_markup_in_markdown_stays_text() {
    cp "$root/tests/fixtures/corner.png" own.png
    cat >front.md <<'END'
A <script>alert(1)</script> and &lt;image href="own.png"/&gt; and [a link](javascript:alert(2))

<img src="own.png" onerror="alert(3)">
END
    exits 0 wordgrid book --words cat --front front.md -o page.svg
    cat page-*.svg >all
    has all 'a link'
    for tag in '<script' 'href="own' 'href="java' onerror; do
        lacks all "$tag"
    done
}

run_tests
