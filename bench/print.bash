# A book of 100 puzzles.
# shellcheck disable=SC2154 # bench/run sets bench, work, seconds and megabytes

echo "Print"
for _ in 1 2 3; do
    timed wordgrid book "$bench/lists/presidents38.txt" --pick 20 --size 17 --count 100 --seed 1 \
        -o "$work/book.pdf"
    echo "$seconds s, $megabytes MB"
done | sort -g | head -n 1 >"$work/best"
row "a book of 100 puzzles of 20 words, 17x17" "$(cat "$work/best")"
