#!/usr/bin/env bash
# Sheets, books and lists in other languages than English.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"
# shellcheck source=tests/support/pdf.bash
source "$root/tests/support/pdf.bash"

wording() {
    sed -n "s/^$2 = //p" "$root/data/wording/$1.properties"
}

test_every_language_has_its_own_labels() {
    local file language
    for file in "$root"/data/wording/??.properties; do
        language=$(basename "$file" .properties)
        wordgrid make --topic fruit --language "$language" --count 2 --seed 1 -o sheet.html
        has sheet.html "$(wording "$language" label.find-all)"
        has sheet.html "$(wording "$language" label.number | sed 's/{number}/2/')"
    done
}

test_a_count_has_the_plural_of_its_language() {
    local count found=()
    for count in 1 2 5 22; do
        wordgrid book --topic fruit --language pl --pick 4 --count $count --seed 1 -o book.pdf
        text book.pdf 1
        found+=("$(grep -oE "^ *$count wykre[^ ]*" page | xargs)")
    done
    same "${found[*]}" "1 wykreślanka 2 wykreślanki 5 wykreślanek 22 wykreślanki"
}

test_the_users_label_is_text_and_no_pattern() {
    wordgrid make --words 'cat, dog' --count 2 --label "number={#, plural} l'#" --label 'number-1=First' --seed 1 -o sheet.html
    has sheet.html "· First<"
    has sheet.html "· {2, plural} l"
    exits 2 wordgrid make --words cat --label 'name-1=First'
}

test_the_instructions_may_be_in_another_language_and_run_its_way() {
    wordgrid make --words 'قطة, كلب, حصان' --label-language en --seed 1 -o saved.json
    wordgrid render saved.json --key none -o sheet.svg
    grep 'Find the words' sheet.svg >line
    lacks line rtl
    grep 'حصان' sheet.svg >line
    has line rtl
    wordgrid make --words 'cat, dog' --language en --label-language he --key none --seed 1 -o sheet.svg
    grep -F "$(wording he label.date)" sheet.svg >line
    has line rtl
    wordgrid scramble --language ar --label-language en --level easy --seed 1 -o board.html
    has board.html "at the top right"
}

test_a_lists_title_and_settings_are_read_in_each_language_of_the_page() {
    local file language colon
    while read -r file; do
        language=$(basename "$file" .properties)
        colon=': '
        [[ $language != ja && $language != zh ]] || colon='：'
        {
            echo "$(wording "$language" page.option.title)${colon}Farm"
            echo "$(wording "$language" page.option.level)$colon$(wording "$language" choice.level.easy)"
            echo "$(wording "$language" page.option.shape)$colon$(wording "$language" choice.shape.heart)"
            echo "$(wording "$language" page.option.size)${colon}12"
            echo "$(wording "$language" page.option.message)${colon}Well done"
            printf '%s\n' cow pig hen
        } >list.txt
        same "$language $(wordgrid words list.txt --format json | jq -c '[.title, .level, .shape, .size, .message, (.words | length)]')" \
            "$language "'["Farm","easy","heart","12","Well done",3]'
    done < <(grep -l '^page.option.title' "$root"/data/wording/??.properties)
    same "$(printf 'Nivel: fácil\nvaca\ncerdo\n' | wordgrid words - --format json | jq -r .level)" easy
}

test_a_class_is_no_level() {
    printf 'Niveau : CE2\nvache\npoule\ncochon\nlapin\n' >list.txt
    printf 'Tema,Palabra,Nivel\nCasa,mesa,A1\nCasa,silla,A1\nMar,ola,difícil\nMar,pez,difícil\n' >lists.csv
    same "$(wordgrid words list.txt --format json | jq -c '[.level, .words[].text]')" '[null,"vache","poule","cochon","lapin"]'
    same "$(wordgrid words lists.csv --format json | jq -sc 'map(.level)')" '[null,"hard"]'
}

test_a_list_of_no_named_language_has_the_labels_of_the_locale() {
    sheet() { printf 'vaca\ncerdo\n' | LC_ALL=es_MX.UTF-8 "$build/wordgrid" make - --seed 1 --key none --format svg "$@"; }
    sheet >own.svg
    sheet --language en >named.svg
    has own.svg ">Nombre<"
    has named.svg ">Name<"
}

test_labels_and_clues_read_their_own_way() {
    place() { sed -nE "s|.*<text x=\"([0-9]+)[^>]*>[^<]*$1[^<]*<.*|\1|p" sheet.svg; }
    printf 'Word,Clue\ncat,حيوان صغير\nlion,ملك الغابة\n' >list.csv
    wordgrid make list.csv --list clues --label-language ar --key none --seed 1 --format svg >sheet.svg
    (($(place الاسم) > $(place التاريخ)))
    (($(place '1\.') > $(place صغير)))
}

test_a_topic_answers_to_its_title() {
    same "$(wordgrid words --topic verduras --language es-MX)" "$(wordgrid words --topic vegetables --language es-MX)"
}

run_tests
