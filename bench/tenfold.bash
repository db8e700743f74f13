# Trails, documents and books at their usual size, and at ten times that.
# shellcheck disable=SC2154 # bench/run sets work, seconds and megabytes

# measure LABEL ARGUMENT...
measure() {
    timed wordgrid "${@:2}" 2>"$work/told"
    [[ -s ${*: -1} ]] || { cat "$work/told" && exit 1; }
    row "$1" "$seconds s, $megabytes MB"
}

echo "At ten times the size"
wordgrid words --topic all --format json | jq -r '.words[].text' | grep -xE '[a-z]{5,9}' |
    awk '!seen[$0]++' >"$work/all.txt"
for count in 10 30 100 300; do
    head -n $count "$work/all.txt" >"$work/list.txt"
    measure "a trail of $count words" trail "$work/list.txt" --seed 1 -o "$work/trail-$count.json"
    wordgrid check "$work/trail-$count.json" >/dev/null
done
mkdir "$work/word"
for count in 2000 20000; do
    awk -v count=$count 'function cell(text) { return "<tc><p><r><t>" text "</t></r></p></tc>" }
        { words[NR] = $0 }
        END { print "<document><tbl>"
              for (i = 0; i < count; i++)
                  print "<tr>" cell(words[i % NR + 1] words[int(i / NR) + 1]) cell("One of the words") "</tr>"
              print "</tbl></document>" }' "$work/all.txt" >"$work/word/document.xml"
    (cd "$work" && zip -q list.docx word/document.xml)
    measure "a table of $count words in a .docx" words "$work/list.docx" -o "$work/list-$count.json"
done
for count in 40 400; do
    measure "a book of $count searches and trails" book "$work/all.txt" --pick 12 --count $count \
        --mix search,trail --seed 1 -o "$work/book-$count.pdf"
done
