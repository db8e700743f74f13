#!/usr/bin/env bash
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

animals=$root/examples/animals.txt

test_json_has_the_promised_fields() {
    exits 0 wordgrid make "$root/examples/space.csv" --size 17x15 --seed 42 --format json
    same "$(jq -c '[.format, .version, .kind, .title, .language, .seed, (.grid, .grid[0] | length)]' out)" \
        '["wordgrid",1,"search","Our Solar System","en","42",15,17]'
    same "$(jq -c '.words[2] | [.text, .cells, .clue, (keys | length)]' out)" \
        '["Mars",["M","A","R","S"],"The red planet",6]'
    same "$(jq -r '.words[2] as $w | .grid[$w.row][$w.col]' out)" M
}

test_a_fresh_seed_is_reported_and_repeats() {
    exits 0 wordgrid make "$animals"
    same "$(wordgrid make "$animals" --seed "$(grep -oE '[0-9]+' err | head -n 1)")" "$(cat out)"
}

test_a_batch_is_the_same_for_any_jobs_or_split() {
    local format make
    for format in text json; do
        make=(wordgrid make "$animals" --seed 1 --format "$format")
        "${make[@]}" --count 300 --jobs 1 >whole
        "${make[@]}" --count 300 --jobs 7 | cmp - whole
        { "${make[@]}" --count 1 && "${make[@]}" --first 2 --count 299; } | cmp - whole
    done
    same "$(jq -c .grid whole | sort -u | wc -l)" 300
    exits 0 wordgrid check whole
    has out "300 of 300"
}

test_key_list_and_case_shape_the_text() {
    exits 0 wordgrid make "$root/examples/space.csv" --key none --list clues --case lower
    has out " 3. The red planet (4)"
    lacks out Mars
    grep -qE '^([a-z] ){8}' out
    exits 0 wordgrid make "$animals" --key only
    same "$(head -n 1 out)" "Key: Animals of the Far North"
    grep -qE '^walrus +row [0-9]+, column [0-9]+, [NESW]+$' out
}

test_wide_and_combining_letters_line_up() {
    local words line
    for words in '猫舌,さくら,USB' 'किताब,क्षमा,घर' 'ช้าง,ปลา' 'שלום,ספר'; do
        exits 0 wordgrid make --words "$words" --size 8 --key none --list none
        # The last cell of every row starts in one column.
        same "$(head -n 8 out | sed -E 's/[^ ]+$/x/' | while IFS= read -r line; do
            wc -L <<<"$line"
        done | sort -u | wc -l)" 1
    done
}

test_words_that_do_not_fit_print_nothing_and_keep_the_old_file() {
    echo old >sheet.txt
    exits 1 wordgrid make "$animals" --size 8 -o sheet.txt
    has err '"polar bear"'
    same "$(cat out sheet.txt) $(ls)" $'old err\nout\nsheet.txt'
    exits 0 wordgrid make "$animals" --size "$(grep -oE 'size [0-9]+' err | cut -c6-)"
}

test_output_takes_its_format_from_the_extension() {
    exits 0 wordgrid make "$animals" -o sheet.JSON
    same "$(jq -r .kind sheet.JSON)" search
    exits 2 wordgrid make "$animals" -o sheet.docx
    has err "can't write \".docx\""
    exits 2 wordgrid make "$animals" -o missing/sheet.txt
    has err "can't write missing/sheet.txt"
    exits 2 wordgrid make "$animals" -o /dev/full
    has err "No space left"
}

test_an_interrupted_run_leaves_no_file() {
    echo old >big.txt
    wordgrid make "$animals" --count 999999999 -o big.txt &
    eventually compgen -G 'big.txt.*' >/dev/null
    kill -TERM $!
    wait $! || true
    same "$(ls) $(cat big.txt)" "big.txt old"
}

test_block_files_add_up() {
    echo e >one
    printf 'T\r\na\r\n' >two
    exits 0 wordgrid make --words 'owl,fox' --block one --block two --format json
    same "$(jq '.grid | flatten | any(IN("E", "T", "A"))' out)" false
}

test_a_png_silhouette_is_a_shape() {
    printf '%s\n' .#### .#..# .#### >frame.txt
    exits 0 wordgrid make --words wolf --shape frame.txt --format json
    same "$(jq -c '.grid[1] | map(. != null)' out)" '[true,false,false,true]'
    exits 0 wordgrid make --words wolf --shape "$root/tests/fixtures/corner.png" --size 8 --format json
    same "$(jq -c '[.grid[0][0], .grid[0][7], .grid[7][0], .grid[7][7]] | map(. != null)' out)" \
        '[true,false,true,true]'
    head -c 60 "$root/tests/fixtures/corner.png" >cut.png
    exits 2 wordgrid make --words wolf --shape cut.png
    has err "cut.png is a damaged PNG"
    exits 2 wordgrid make --words wolf --shape blob
    has err "circle, heart"
}

test_bad_usage_is_exit_2_with_the_way_out() {
    exits 2 wordgrid mkae
    has err 'did you mean "make"'
    exits 2 wordgrid make --szie 4
    has err "did you mean --size"
    exits 2 wordgrid make "$animals" --size 1025
    has err "limit of 1024"
    exits 2 wordgrid make "$animals" --count 0
    exits 2 wordgrid make "$animals" --directions UP
    exits 2 wordgrid make "$animals" --words owl
    exits 2 wordgrid make
    exits 2 wordgrid make /dev/zero
    has err "limit of 16 MiB"
}

test_find_and_check_exit_1_on_a_fault() {
    exits 0 wordgrid check "$root/examples/grid.txt"
    exits 1 wordgrid find "$root/examples/grid.txt" --words 'cow,yak' --format json
    same "$(jq -c '.words | map(.found | length)' out)" '[1,0]'
    wordgrid make "$animals" --seed 1 --format json --message hello >good.json
    jq '.words[0] as $w | .grid[$w.row][$w.col] = "Q"' good.json >bad.json
    exits 1 wordgrid check bad.json
    has out "missing: polar bear"
    jq '.message[0] = "J"' good.json >bad.json
    exits 1 wordgrid check bad.json
    has out "don't spell the message"
    jq '.words[0].row = 99' good.json >bad.json
    exits 2 wordgrid check bad.json
    has err '"row" must be'
}

test_thirty_sheets_are_thirty_puzzles_however_they_are_split() {
    local shape set=(wordgrid make --words 'cat, dog, horse, rabbit, mouse, hamster, parrot, fish' --level easy
        --message 'well done' --seed 1 --format json)
    for shape in square heart; do
        "${set[@]}" --shape "$shape" --count 30 >set.json
        same "$(jq -c .grid set.json | sort -u | wc -l)" 30
        same "$("${set[@]}" --shape "$shape" --first 30)" "$(tail -n 1 set.json)"
        exits 0 wordgrid check set.json
    done
}

test_entries_with_the_same_cells_are_each_hidden_and_two_notes_are_both_kept() {
    printf '%s\n' 'Note: Due Friday.' 'Fact: Owls hoot.' "its: of it" "it's: it is" '24: 6 × 4' '24: 3 × 8' >list.txt
    wordgrid make list.txt -o saved.json
    same "$(jq -c '[.looks.note, (.words | map([.row, .col, .direction]) | unique | length)]' saved.json)" '["Due Friday. Owls hoot.",4]'
    exits 0 wordgrid check saved.json
    wordgrid make list.txt --key none >sheet.txt
    exits 0 wordgrid check sheet.txt
}

test_greek_capitals_keep_vowels_apart() {
    same "$(wordgrid words --words 'ρολόι, τσάι, παιδί' --format json | jq -r '.words[].cells | add' | xargs)" "ΡΟΛΟΪ ΤΣΑΪ ΠΑΙΔΙ"
}

run_tests
