#!/usr/bin/env bash
# The npm package, installed outside the source as its users would.
# shellcheck source=tests/support/harness.bash
source "$(dirname "$0")/../support/harness.bash"

release=$(dirname "$(dirname "$build")")

install_and_try() {
    local number
    echo '{"type":"module"}' >package.json
    exits 0 npm install --no-audit --no-fund "$1"
    same "$(ls node_modules)" wordgrid
    same "wordgrid $(jq -r .version node_modules/wordgrid/package.json)" "$(wordgrid --version)"
    has node_modules/wordgrid/dist/NOTICES.txt SCOWL
    awk '/^```$/ { file = "" } file { print >file } /^```js$/ { file = "example-" ++n ".js" }' \
        node_modules/wordgrid/docs/javascript.md
    for number in 2 1; do
        exits 0 node example-$number.js
    done
    same "$(head -n 12 out)" "$(wordgrid make --words otter,heron --seed 5 --size 12 --level hard | head -n 12)"
}

test_it_installs_from_git() {
    install_and_try "git+file://$release/source.git"
}

test_it_installs_from_its_file_and_has_types() {
    install_and_try "$release"/wordgrid-*.tgz
    cat >use.ts <<'END'
import { make, type Trail } from "wordgrid";
const [search] = await make([{ text: "cat", clue: "It purrs" }], { level: ["easy", "hard"], "large-print": true });
export const row: number | undefined = search?.words[0]?.row;
export const trails: Trail[] = await make(null, { kind: "trail", topic: "space", size: "6x8" });
// @ts-expect-error: there is no such level
await make(["cat"], { level: "tricky" });
// @ts-expect-error: there is no such option
await make(["cat"], { largePrint: true });
END
    "$root/node_modules/.bin/tsc" --strict --noEmit --module nodenext --lib es2022 use.ts
}

run_tests
