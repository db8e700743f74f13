# A class set, and books with their covers.
# shellcheck disable=SC2154 # bench/run sets bench, work, seconds and megabytes

# best_of_three LABEL ARGUMENTS...
best_of_three() {
    for _ in 1 2 3; do
        timed wordgrid "${@:2}" --seed 1 -o "$work/out.pdf" 2>/dev/null
        echo "$seconds s, $megabytes MB"
    done | sort -g | head -n 1 >"$work/best"
    row "$1" "$(cat "$work/best")"
}

echo "Print"
presidents=("$bench/lists/presidents38.txt" --pick 20)
best_of_three "30 sheets of 20 words, with keys" make "${presidents[@]}" --count 30
best_of_three "300 such sheets" make "${presidents[@]}" --count 300
best_of_three "a book of 100 puzzles, with its cover" book "${presidents[@]}" --count 100 --cover "$work/cover.pdf"
assorted=(book --puzzles 100 --level "easy,medium,hard" --cover "$work/cover.pdf")
best_of_three "a book of 100 topics, with its cover" "${assorted[@]}"
best_of_three "the same in large print" "${assorted[@]}" --large-print
best_of_three "the same in large print, on one thread" "${assorted[@]}" --large-print --jobs 1
for count in 40 400; do
    best_of_three "a book of $count puzzles, with its cover" book "${presidents[@]}" --count $count --cover "$work/cover.pdf"
done
