#!/usr/bin/env bash
# The shape of the code, from what its object files call and its sources include.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

# Prints "CALLER CALLEE" for the files of the library.
calls() {
    local objects
    mapfile -t objects < <(cd "$root" && find src -name '*.c' -printf '%p.o\n' | grep -v '^src/host/')
    (cd "$build/CMakeFiles/library_objects.dir" && nm -A -g "${objects[@]}") |
        awk '{ sub(/\.o:.*/, "", $1) }
             $2 == "U" { uses[$1 " " $3] } $2 != "U" { home[$3] = $1 }
             END { for (use in uses) { split(use, u); if (u[2] in home) print u[1], home[u[2]] } }'
}

test_no_files_of_the_engine_call_each_other_in_a_circle() {
    calls >edges
    has edges "src/edition/series.c src/puzzle/puzzle.c"
    exits 0 tsort edges
}

test_each_folder_uses_only_those_below_it() {
    calls | awk -F'[/ ]' '
        BEGIN { n = split("util core words layout kind hunt search:trail:scramble puzzle edition", layers)
                for (i = 1; i <= n; i++) for (k = split(layers[i], names, ":"); k; k--) rank[names[k]] = i }
        { for (i = 3; $i != "src"; i++) continue }
        $2 != $(i + 1) && rank[$2] <= rank[$(i + 1)]' >upward
    same "$(cat upward)" ""
}

test_the_front_ends_include_only_the_public_api_the_helpers_and_their_host() {
    exits 1 grep -rE '#include "(core|words|layout|kind|hunt|search|trail|scramble|puzzle|edition)/' \
        "$root/apps" "$root/web/engine" "$root/src/host/host.h" --exclude='host*.c'
}

run_tests
