# The Unscrambler's solvers, beside brute force and breadth-first search.
# shellcheck disable=SC2154 # bench/run sets bench, work, seconds and megabytes

cmake --build "$bench/../build" --target solvers >/dev/null
solvers "$bench/../data/dictionary.txt"

echo "Shuffled 4x4 word boards, a whole process each"
solvers --boards | while IFS=$'\t' read -r board goal; do
    timed wordgrid unscramble "$board" --goal "$goal" -o "$work/solved.json"
    jq -e '.solutions[0].optimal' "$work/solved.json" >/dev/null
    echo "$seconds $megabytes"
done >"$work/times"
row "seconds" "$(cut -d' ' -f1 "$work/times" | spread)"
row "MB" "$(cut -d' ' -f2 "$work/times" | spread)"
