# The reader: its time should grow in step with the list.
# shellcheck disable=SC2154 # bench/run sets work, seconds and megabytes

# list_of COUNT LINE: lines from an awk expression of their number n and a random word w.
list_of() {
    awk -v count="$1" 'BEGIN {
        x = 1
        for (n = 1; n <= count; n++) {
            w = ""
            for (i = 0; i < 9; i++) { x = x * 16807 % 2147483647; w = w sprintf("%c", 97 + x % 26) }
            print '"$2"'
        }
    }'
}

echo "Reading: wordgrid words, to JSON"
for case in 'a word a line:w' 'numbered, with clues:n ". " w " - one of the long words " n' \
    'a table with quotes:n "," w ",\"one, two and " n "\""' \
    'a list for every 20:(n % 20 == 1 ? "# Part " n "\n" : "") w'; do
    for count in 20000 200000; do
        list_of "$count" "${case#*:}" >"$work/list.txt"
        timed wordgrid words "$work/list.txt" -o "$work/list.json"
        [[ $(jq -s 'map(.words | length) | add' "$work/list.json") == "$count" ]]
        row "$count words, ${case%%:*}" "$seconds s, $megabytes MB"
    done
done
