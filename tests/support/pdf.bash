# Reading a PDF back, for the tests of sheets and books.

pages() {
    pdfinfo "$1" | sed -n 's/^Pages: *//p'
}

paper() {
    pdfinfo "$1" | awk '/^Page size/ { printf "%.0fx%.0f", $3, $5 }'
}

# text FILE PAGE: into the file page.
text() {
    pdftotext -layout -f "$2" -l "$2" "$1" page
}

# margins FILE PAGE: the points without ink at the left, the right, the top and the bottom.
margins() {
    pdftoppm -gray -r 72 -f "$2" -l "$2" "$1" | tail -n +2 | {
        read -r width height
        read -r _
        od -An -v -tu1 -w"$width" | awk -v w="$width" -v h="$height" '
            BEGIN { left = w; top = h }
            { for (x = 1; x <= NF; x++) if ($x < 250) {
                if (x <= left) left = x - 1; if (x > right) right = x; if (NR <= top) top = NR - 1; bottom = NR } }
            END { print left, w - right, top, h - bottom }'
    }
}

# The least size of type in a PDF, rounded down. cairo gives it in the text matrix.
least_type() {
    qpdf --qdf "$1" - | awk '$NF == "Tm" && (!least || $1 < least) { least = $1 } END { print int(least + 0.001) }'
}

# No two words overlap, and all are on the paper.
assert_tidy() {
    qpdf --check "$1" >/dev/null
    pdffonts "$1" | tail -n +3 | awk '$(NF - 4) != "yes" { exit 1 }'
    pdftotext -bbox "$1" - | awk -F'"' '
        /<page/ { width = $2; height = $4; count = 0 }
        /<word/ {
            if ($2 < 18 || $6 > width - 18 || $4 < 18 || $8 > height - 18) { print "off the page:", $0; exit 1 }
            trim = ($8 - $4) / 4
            for (i = 0; i < count; i++)
                if ($2 + 1 < r[i] && l[i] + 1 < $6 && $4 + trim < b[i] && t[i] < $8 - trim) { print "overlap:", $0; exit 1 }
            l[count] = $2; t[count] = $4 + trim; r[count] = $6; b[count++] = $8 - trim
        }' >&2
}
