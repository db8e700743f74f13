#!/usr/bin/env bash
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"
# shellcheck source=tests/support/pdf.bash
source "$root/tests/support/pdf.bash"

designs=(classic poster letters sunburst tiles pictures)

cover() {
    wordgrid book --topic fruit --topic pets --trim 6x9 --title 'Rainy Day Word Search' --author 'The Desk' \
        --seed 1 --cover cover.pdf -o book.json "$@"
}

# greys FILE ARGUMENT...: a line for each pixel, as pdftoppm draws it.
greys() {
    pdftoppm -gray "${@:2}" "$1" | tail -n +4 | od -An -v -tu1 -w1
}

# unlike FILE FILE: the percentage of their pixels that differ clearly.
unlike() {
    paste "$1" "$2" | awk '{ count += ($1 - $2) ^ 2 > 20 ^ 2 } END { print int(100 * count / NR) }'
}

# art WIDTH HEIGHT: into art.png, with ink up to its edges.
art() {
    wordgrid make --words 'cat, owl' --size 5 --part grid --bold --seed 1 -o grid.pdf
    pdftoppm -png -singlefile -scale-to-x "$1" -scale-to-y "$2" grid.pdf art
}

test_the_designs_differ_as_thumbnails_even_in_one_colour() {
    local design other
    for design in "${designs[@]}"; do
        cover --cover-design "$design" --cover-color '#2266aa' --blurb 'A **fine** book.'
        [[ $design == letters ]] || assert_tidy cover.pdf # whose field lies under the rest
        text cover.pdf 1
        has page "A fine book."
        has page "Try this"
        greys cover.pdf -r 26 -x 160 -W 160 >"$design.grey"
        for other in *.grey; do
            [[ $other == "$design.grey" ]] || (($(unlike "$design.grey" "$other") >= 20)) || fail "$design is like $other"
        done
    done
}

# The darkest and the lightest pixels of the back's title are its ink and its ground.
test_type_is_legible_on_any_colour() {
    local colour
    for colour in ffffff 000000 777777 ff0000 ffff00 00b000 8080ff; do
        cover --cover-color $colour
        pdftoppm -r 100 -x 60 -y 55 -W 500 -H 50 cover.pdf | tail -n +4 | od -An -v -tu1 -w3 | sort -u | awk -v colour=$colour '
            function linear(v) { return v <= 10 ? v / 255 / 12.92 : ((v / 255 + 0.055) / 1.055) ^ 2.4 }
            { light = 0.2126 * linear($1) + 0.7152 * linear($2) + 0.0722 * linear($3) + 0.05
              if (light > most) most = light; if (!least || light < least) least = light }
            END { if (most / least < 4.5) { print colour, most / least; exit 1 } }'
    done
    exits 2 cover --cover-color maroon
    has err "#7a1f3d"
}

test_finished_art_is_the_front_or_the_whole_cover_with_nothing_on_it() {
    local width height whole
    exits 0 cover --cover-design none
    has err "the front of the cover is blank"
    read -r width height whole < <(sed -nE 's/.*needs ([0-9]+)×([0-9]+) pixels .* or ([0-9]+)×.*/\1 \2 \3/p' err)
    same "$width $height" "1838 2775"
    art "$width" "$height"
    exits 0 cover --cover-design none --cover-image art.png
    lacks err "the cover's image"
    same "$(pdftotext -x 441 -W 500 -H 700 cover.pdf - | xargs | tr -d '\f')" ""
    pdftotext cover.pdf page
    has page "Rainy Day"
    art "$whole" "$height"
    exits 0 cover --cover-design none --cover-image art.png
    lacks err "the cover's image"
    same "$(pdffonts cover.pdf | wc -l) $(pdfimages -list cover.pdf | awk 'NR > 2 { print $13, $14 }')" "2 300 300"
    art 900 900
    exits 0 cover --cover-design none --cover-image art.png
    has err "neither the front nor the whole"
}

# Whatever a design drew over the art would show on one that is all blue.
test_a_design_hides_none_of_the_art() {
    local design dpi shown
    cover
    pdftoppm -png -singlefile -r 9000 -x 9 -y 9 -W 300 -H 300 cover.pdf small
    for design in "${designs[@]}"; do
        cover --cover-design "$design" --cover-color 000000 --cover-image small.png
        dpi=$(pdfimages -list cover.pdf | awk 'NR > 2 { print $13 }')
        shown=$(pdftoppm -r 20 cover.pdf | tail -n +4 | od -An -v -tu1 -w3 | awk '$1 < 40 && $3 > 150' | wc -l)
        ((shown * dpi * dpi >= 6000 * 6000 * 9 / 10)) || fail "$design shows $shown pixels of art at $dpi dpi"
    done
}

test_a_blurb_that_cannot_fit_is_refused() {
    exits 2 cover --blurb "$(printf 'On and on it goes. %.0s' {1..400})"
    has err "blurb is too long"
    [[ ! -e cover.pdf ]]
}

run_tests
