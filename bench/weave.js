// How the words of some puzzles lie. It reads JSON Lines, and docs/performance.md defines the figures.
import { readFileSync } from "node:fs";

const STEPS = { N: [-1, 0], NE: [-1, 1], E: [0, 1], SE: [1, 1] };
const OPPOSITES = { S: "N", SW: "NE", W: "E", NW: "SE" };

function lay({ row, col, direction, cells }) {
    const axis = OPPOSITES[direction] ?? direction;
    const [down, right] = STEPS[axis].map((step) => (axis === direction ? step : -step));
    return { axis, cells: cells.map((_, i) => [row + i * down, col + i * right]) };
}

function countOn(word, other, down, right) {
    const isOn = ([row, col]) =>
        other.cells.some(([r, c]) => r === row + down && c === col + right);
    return word.cells.filter(isOn).length;
}

function measure({ grid, words: entries }) {
    const words = entries.map(lay);
    const last = [grid.length - 1, grid[0].length - 1];
    const share = (test) => words.filter(test).length / words.length;
    const isBeside = (a, b) =>
        a.axis === b.axis &&
        [1, -1].some((by) => countOn(a, b, ...(a.axis === "E" ? [by, 0] : [0, by])) >= 3);
    const quarters = [0, 0, 0, 0];
    for (const [row, col] of words.flatMap((word) => word.cells))
        if (2 * row !== last[0] && 2 * col !== last[1])
            quarters[2 * (2 * row > last[0]) + (2 * col > last[1])]++;
    return {
        crossing: share((a) => words.some((b) => a !== b && countOn(a, b, 0, 0))),
        beside: share((a) => words.some((b) => isBeside(a, b))),
        edge: share((a) =>
            last.some((end, i) => [0, end].some((at) => a.cells.every((cell) => cell[i] === at))),
        ),
        spread: Math.min(...quarters) / quarters.reduce((sum, count) => sum + count),
        diagonal: share((word) => word.axis.length === 2),
    };
}

const all = readFileSync(0, "utf8").trim().split("\n").map(JSON.parse).map(measure);
const mean = (name) =>
    Math.round((100 * all.reduce((sum, each) => sum + each[name], 0)) / all.length);
console.log(
    Object.keys(all[0])
        .map((name) => `${name} ${mean(name)}%`)
        .join(", "),
);
