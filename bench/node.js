// Prints how many 20×20 word searches a second the fastest peer makes from a list, in-process and
// warmed up. It is the best of three rounds.
import { readFileSync } from "node:fs";
import peer from "@sbj42/word-search-generator";

const ROUND = 30000;
const words = readFileSync(process.argv[2], "utf8").split("\n").filter(Boolean);

/** @returns {number} puzzles a second */
function round() {
    const start = performance.now();
    for (let i = 0; i < ROUND; i++) {
        peer.generate({ words, width: 20, height: 20 });
    }
    return (ROUND * 1000) / (performance.now() - start);
}

console.log(Math.round(Math.max(round(), round(), round())));
