#!/usr/bin/env bash
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"
# shellcheck source=tests/support/pdf.bash
source "$root/tests/support/pdf.bash"

test_a_query_leads_to_a_topic_and_a_miss_to_the_nearest() {
    local query found=()
    for query in colours colors dinosaur ocean pharaoh; do
        found+=("$(wordgrid topics $query --format json | jq -rs '.[0].name')")
    done
    same "${found[*]}" "colours colours dinosaurs oceans ancient-egypt"
    exits 1 wordgrid topics dinosuar
    has err "the nearest are dinosaurs"
    exits 2 wordgrid make --topic fractions --language de
    has err "only in English"
}

test_every_english_topic_makes_a_sound_puzzle() {
    wordgrid topics --format json >topics.json
    jq -se 'map(select(.pictures | not)) | length >= 150 and all(.count >= 24)' topics.json
    same "$(jq -r .name topics.json | sort | uniq -d)" ""
    wordgrid make --topic all --seed 1 -o all.json
    exits 0 wordgrid check all.json
    same "$(jq '.words | length' all.json)" "$(jq .count topics.json)"
}

test_every_language_has_the_picture_topics() {
    local file language
    for file in "$root"/data/pictures/names/*.txt; do
        language=$(basename "$file" .txt)
        wordgrid topics --language "$language" --format json |
            jq -se 'map(select(.pictures)) | length >= 20 and all(.count >= 8 and .title != "")'
        wordgrid make --topic fruit --topic home --language "$language" --seed 1 -o two.json
        exits 0 wordgrid check two.json
    done
}

test_two_languages_make_a_vocabulary_sheet() {
    wordgrid make --topic fruit --language es --clue-language de --list clues --seed 1 -o sheet.pdf
    text sheet.pdf 1
    has page "Apfel (7)"
    lacks page manzana
}

test_pictures_stand_in_for_the_words_that_have_them() {
    exits 0 wordgrid make --words 'cats, foxes, honesty' --pictures --list none --key none --seed 1 -o sheet.svg
    has err 'there is no picture for "honesty"'
    has sheet.svg '>honesty<'
    lacks sheet.svg '>foxes<'
    has sheet.svg 'fill="#000000"'
}

test_easy_picks_fewer_and_shorter_words_and_a_board_draws_on_its_topic() {
    wordgrid words --topic dinosaurs --level easy --format json | jq -e '.words | length == 10 and all(.cells | length < 8)'
    wordgrid scramble --topic pets --topic fruit --format json | jq -se 'map([.title, .size]) == [["Pets", 4], ["Fruit", 4]]'
}

test_each_word_is_beside_its_own_picture_in_even_rows() {
    local word
    drawn() {
        grep -oP '<path[^>]* d="\K[^"]{200,}' "$1" | sed -E 's/[-0-9. ,]+//g' | grep -vx MLCLCLCLCZ
    }
    for word in cat apple owl; do
        wordgrid make --words "$word" --pictures --key none -o "$word.svg"
    done
    same "$(for word in cat apple owl; do drawn "$word.svg" | cksum; done | sort -u | wc -l)" 3
    wordgrid make --words 'cat, quux, apple, plugh, owl, frob' --pictures --key none -o all.svg
    same "$(drawn all.svg)" "$(for word in cat apple owl; do drawn "$word.svg"; done)"
    same "$(grep -E '>(cat|quux|apple|plugh|owl|frob)<' all.svg | grep -oP ' y="\K[^"]*' | sort -u | wc -l)" 2
}

test_every_topic_gives_an_unscrambler() {
    exits 0 wordgrid scramble --topic day-of-the-dead --seed 7 --count 20
    wordgrid topics --format json | jq -r .name | awk 'NR % 8 == 0' | while read -r topic; do
        exits 0 wordgrid scramble --topic "$topic" --seed 7 --count 3
    done
}

run_tests
