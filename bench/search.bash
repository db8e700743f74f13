# The word search: speed beside the fastest peer, scale, density and evenness.
# shellcheck disable=SC2154 # bench/run sets bench, work, seconds and megabytes

# Stops the run unless every puzzle of a JSON file keeps the guarantee.
audit() {
    wordgrid check "$1" >"$work/audit" || { cat "$work/audit" && exit 1; }
}

# random_words COUNT: words of 7 to 12 letters, the same each time.
random_words() {
    awk -v count="$1" 'BEGIN {
        x = 1
        for (word = 0; word < count; word++) {
            for (i = 0; i < 7 + word % 6; i++) { x = x * 16807 % 2147483647; printf "%c", 97 + x % 26 }
            print ""
        }
    }'
}

speed() {
    echo "Speed: computing10 at 20x20, uniform filler, text, no key"
    local make=(wordgrid make "$bench/lists/computing10.txt" --size 20 --filler uniform --seed 1)
    "${make[@]}" --count 5000 --format json -o "$work/sample.json"
    audit "$work/sample.json"
    (cd "$bench" && npm ci --silent)
    "$bench/../scripts/module"
    local peer batched single case jobs best _
    read -r peer batched single < <(node "$bench/node.js" "$bench/lists/computing10.txt" "$work/sample.json")
    audit "$work/sample.json"
    row "@sbj42/word-search-generator, unchecked" "$peer a second"
    row "the package, woven, one call" "$batched a second, $(calculate %.1f "$batched / $peer") times the peer"
    row "the package, woven, a call for each" "$single a second"
    for case in woven:1 even:1 "woven:$(nproc)"; do
        jobs=${case#*:}
        best=$(for _ in 1 2 3; do
            timed "${make[@]}" --key none --count 200000 --placement "${case%:*}" --jobs "$jobs" -o /dev/null
            echo "$seconds $megabytes"
        done | sort -g | head -n 1)
        row "wordgrid, ${case%:*}, --jobs $jobs" "$(calculate %d "200000 / ${best% *}") a second," \
            "$(calculate %.1f "200000 / ${best% *} / $peer") times the peer, ${best#* } MB"
    done
}

scale() {
    echo "Scale: random words of 7 to 12 letters"
    local case
    for case in 5000:300 20000:600 58000:1024; do
        random_words "${case%:*}" >"$work/many.txt"
        timed wordgrid make "$work/many.txt" --size "${case#*:}" --seed 1 -o "$work/many.json"
        audit "$work/many.json"
        row "${case%:*} words in ${case#*:}x${case#*:}" "$seconds s, $megabytes MB"
    done
}

density() {
    echo "Density: --size tight, seeds 1 to 10"
    local list seed
    for list in states50 elements118 presidents38 numbers12; do
        for seed in {1..10}; do
            timed wordgrid make "$bench/lists/$list.txt" --size tight --seed "$seed" -o "$work/tight.json"
            audit "$work/tight.json"
            echo "$(jq '.grid | length' "$work/tight.json") $seconds"
        done >"$work/sizes"
        row "$list" "side $(cut -d' ' -f1 "$work/sizes" | sort -n | uniq -c |
            awk '{ printf "%s (%s times), ", $2, $1 }')seconds $(cut -d' ' -f2 "$work/sizes" | spread)"
    done
}

evenness() {
    echo "Evenness and soundness: 1000 puzzles at 15x15"
    head -n 20 "$bench/lists/presidents38.txt" |
        wordgrid make - --size 15 --count 1000 --seed 1 -o "$work/even.json"
    row "20 presidents: diagonal words a puzzle" "$(jq -rs '
        map([.words[].direction | select(length == 2)] | length * 5)
        | "\(min)% to \(max)%, mean \(add / length)%"' "$work/even.json")"
    wordgrid make "$bench/lists/short10.txt" --size 15 --count 1000 --seed 1 -o "$work/short.json"
    row "short10" "$(wordgrid check "$work/short.json")"
}

weaving() {
    echo "Weaving: the first 20 presidents, 200 puzzles each"
    local size level
    for size in auto 14 13; do
        for level in hard medium; do
            row "--size $size --level $level" "$(head -n 20 "$bench/lists/presidents38.txt" |
                wordgrid make - --size "$size" --level "$level" --count 200 --seed 1 --format json |
                node "$bench/weave.js")"
        done
    done
}

speed
weaving
scale
density
evenness
