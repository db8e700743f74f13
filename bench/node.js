// Prints how many 20×20 word searches a second Node makes from a list: by the fastest peer, by the
// package in batches, and by the package with a call for each. Each is warmed up, and is the best of
// three rounds. The package's last batch goes to a file, to be audited.
// Usage: node bench/node.js LIST FILE
import { readFileSync, writeFileSync } from "node:fs";
import peer from "@sbj42/word-search-generator";
import { make } from "../dist/index.js";

const [ROUND, CALLS] = [30000, 100];
const [list, file] = process.argv.slice(2);
const words = readFileSync(list, "utf8").split("\n").filter(Boolean);
const options = { size: 20, filler: "uniform", seed: 1 };

/** @returns {Promise<number>} puzzles a second */
async function rate(count, work) {
    let best = 0;
    for (let round = 0; round < 3; round++) {
        const start = performance.now();
        await work();
        best = Math.max(best, (count * 1000) / (performance.now() - start));
    }
    return Math.round(best);
}

let batch;
console.log(
    await rate(ROUND, () => {
        for (let i = 0; i < ROUND; i++) peer.generate({ words, width: 20, height: 20 });
    }),
    await rate(ROUND, async () => (batch = await make(words, { ...options, count: ROUND }))),
    await rate(CALLS, async () => {
        for (let i = 0; i < CALLS; i++) await make(words, options);
    }),
);
writeFileSync(
    file,
    batch
        .slice(-5000)
        .map((puzzle) => JSON.stringify(puzzle))
        .join("\n"),
);
