#!/usr/bin/env bash
# What a buyer sees inside a book, and what its publisher is told.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"
# shellcheck source=tests/support/pdf.bash
source "$root/tests/support/pdf.bash"

picture=$root/tests/fixtures/corner.png

sizes() {
    jq -r '"\(.looks.mark) \(.grid[0] | length)x\(.grid | length)"' "$1" | sort -u
}

# with_facts COUNT: a spreadsheet of so many lists of twenty words, each with a note of one or two lines.
with_facts() {
    echo Title,Note,Words
    wordgrid book --puzzles "$1" --seed 3 --format json | jq -r '[.title,
        "A fact that is worth knowing." + " And here is a little more about it." * (.title | length % 3),
        ([.words[].text] | join(", "))] | @csv'
}

# grid_of PAGE.svg: the size and the weight of its cells' letters, and how far down they start and end.
grid_of() {
    grep -P '>\p{Lu}</text>' "$1" | awk -F'"' 'NR == 1 { top = $4 } { last = $6 " " $8 " " top " " $4 } END { print last }'
}

test_large_print_has_bold_letters_of_24_points_in_the_same_place_on_every_page() {
    with_facts 12 >book.csv
    exits 0 wordgrid book book.csv --large-print --seed 1 -o page.svg
    has err "four solutions to a page would save 3 pages"
    local page grids=() notes=()
    for page in page-{05..16}.svg; do
        grids+=("$(grid_of "$page")")
        notes+=("$(grep -E '(knowing|it)\.<' "$page" | cut -d'"' -f4)")
    done
    same "$(printf '%s\n' "${grids[@]}" | sort -u | wc -l) $(printf '%s\n' "${notes[@]}" | sort -u | wc -l)" "1 1"
    local size weight end
    read -r size weight _ end <<<"${grids[0]}"
    ((${size%.*} >= 24 && ${notes[0]%.*} > ${end%.*})) || fail "${grids[0]}, and a note at ${notes[0]}"
    same "$weight $(grep -c '· page' page-17.svg)" "bold 2"
}

test_the_letters_are_set_outright_or_refused() {
    local sheet=(wordgrid make --words 'istanbul, ışık, çay' --language tr --size 9 --key none -o sheet.svg)
    "${sheet[@]}" --letter-size 40 --bold --list-capitals
    [[ $(grid_of sheet.svg) == 40*" bold "* ]] || fail "$(grid_of sheet.svg)"
    has sheet.svg ">İSTANBUL<"
    "${sheet[@]}" --letter-size 10 --large-print --bold=no
    [[ $(grid_of sheet.svg) == 10* && $(grid_of sheet.svg) != *bold* ]] || fail "$(grid_of sheet.svg)"
    exits 1 "${sheet[@]}" --letter-size 60
    has err "under 60 pt"
    exits 2 "${sheet[@]}" --letter-size 6
    wordgrid make --words 'άλογο, γάτα' --list-capitals --key none -o sheet.svg
    has sheet.svg ">ΑΛΟΓΟ<"
}

test_a_hundred_assorted_puzzles_have_a_size_for_each_level_and_fit_in_170_pages() {
    exits 0 wordgrid book --puzzles 100 --large-print --level easy,hard --seed 2 -o book.json
    same "$(sizes book.json | cut -d' ' -f1 | xargs)" "easy hard"
    same "$(jq -r .title book.json | sort -u | wc -l)" 100
    same "$(jq -r .looks.chapter book.json | uniq -c | awk '$1 >= 12' | wc -l)" 8
    exits 0 wordgrid book book.json -o book.pdf
    (($(pages book.pdf) < 170 && $(least_type book.pdf) >= 18))
    text book.pdf 110
    has page Hard
    exits 2 wordgrid book --puzzles 24 --language cy -o book.pdf
    has err "only 23 topics"
}

test_only_a_long_word_changes_the_size() {
    { with_facts 8 && echo 'Long,,"antidisestablishmentarianism, cat, owl"'; } >book.csv
    wordgrid book book.csv --seed 1 -o book.json
    same "$(head -n 8 book.json | sizes - | wc -l)" 1
    jq -se '.[8].grid as $own | .[0].grid as $usual | [$own, $own[0] | length] - [$usual, $usual[0] | length] == [28]' book.json
}

test_a_heading_leaves_no_word_alone() {
    wordgrid book --words $'# The Birds and the Beasts of the Northern Woods in Deepest Winter\ncat\nowl' --trim 5x8 -o page.svg
    grep -F Extrabold page-5.svg | grep -oP '>\K[^<]+' >lines
    same "$(awk '{ print (NF > 3) }' lines | xargs)" "1 1"
}

test_the_publishers_pages_take_markdown() {
    mkdir pages
    cp "$picture" 'pages/my plate.png'
    cat >pages/front.md <<'END'
![](my%20plate.png)

# Welcome
For Ann,
with <love> & thanks

A line that is long enough to have been wrapped by an editor goes
on, in **bold** and *italics*.

3. [Visit](https://example.org/a)
4. Come back

![](owl)
END
    exits 0 wordgrid book --words 'cat, dog' --front pages/front.md --back "$picture" -o book.json
    rm -r pages
    exits 0 wordgrid book book.json -o book.pdf
    has err 'the picture "my plate.png" has'
    assert_tidy book.pdf
    same "$(pdfimages -list book.pdf | awk 'NR > 2 { print $1, $13 }' | xargs)" "3 13 9 13"
    text book.pdf 4
    same "$(tr -s ' ' <page | sed 's/^ //' | grep '[a-z]' | tail -n +2 | xargs -d '\n' printf '%s|')" \
        "For Ann,|with <love> & thanks|A line that is long enough to have been wrapped by an editor goes on, in bold and italics.|3. Visit (https://example.org/a)|4. Come back|"
    pdffonts -f 4 -l 4 book.pdf >fonts
    has fonts NotoSans-Italic
    has fonts NotoSans-Bold
}

test_a_picture_of_a_page_is_a_file_that_is_there_and_is_kept() {
    cp "$picture" qr.png
    echo '![](qr.png)' >back.md
    exits 2 wordgrid book --words 'cat, dog' --back back.md -o qr.png
    has err "is an input"
    local name
    mkfifo pipe.png
    for name in gone.png https://example.org/a.png "file://$PWD/qr.png" pipe.png back.md; do
        echo "![]($name)" >back.md
        exits 2 timeout 20 wordgrid book --words 'cat, dog' --back back.md -o book.pdf
        has err "$name"
    done
}

test_a_picture_goes_with_the_puzzle_or_the_chapter_that_it_is_named_for() {
    mkdir art
    tee art/{sea,whats-that,other}.png <"$picture" >/dev/null
    printf '%s\n' Chapter,Title,Words 'Sea,Fish,"cod, eel"' "Sea,What's That?,\"tug, yawl\"" >book.csv
    exits 0 wordgrid book book.csv --art-from art -o book.pdf
    has err 'named like "other.png",'
    same "$(pdfimages -list book.pdf | awk 'NR > 2 { print $1 }' | xargs)" "5 7"
}

test_every_page_for_children_has_a_picture_and_the_example_is_solved() {
    wordgrid book --puzzles 4 --style playful --level easy --seed 1 -o page.svg
    local page
    for page in page-{01,03,04,05,06,07,08,09,10}.svg; do
        has "$page" 'stroke-width="0" stroke="none" fill="#000000"'
    done
    has page-02.svg Microsoft
    has page-03.svg "draw a ring"
    lacks page-03.svg punctuation
    same "$(grep -cP '>\p{Lu}</text>' page-03.svg) $(grep -c 'stroke="#4d4d4d"' page-03.svg)" "36 3"
}

test_every_repeat_is_listed_and_spare_words_avoid_them() {
    printf '# %s\n%s\n' A 'cat, dog, owl, hen' B 'cat, Dog, fox, elk, emu' C 'cat, dog, owl, hen' D 'owl, cat, ant, bee, eel, yak' >lists.txt
    exits 0 wordgrid book lists.txt -o book.pdf
    same "$(grep '^  ' err | xargs -d '\n')" \
        '  "cat" is in puzzles 1–4   "dog" is in puzzles 1–3   "owl" is in puzzles 1, 3, 4   "hen" is in puzzles 1, 3'
    sed -i 5,6d lists.txt
    exits 0 wordgrid book lists.txt --pick 4 --avoid-repeats -o book.pdf
    has err "1 word is used"
    exits 0 wordgrid book --puzzles 30 --pick 12 --avoid-repeats --seed 1 -o book.pdf
    lacks err several
}

run_tests
