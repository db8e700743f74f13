// The npm package in Node, against the command line. tests/release/npm.sh installs it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build, run, workbook } from "./programs.js";

const { find, make, solve, svg, WordgridError } = await import(
    pathToFileURL(join(build, "web/dist/index.js"))
);

const flagsOf = (options) =>
    Object.entries(options).map(([name, value]) => `--${name}=${value === true ? "yes" : value}`);

function objectsOf(args, options, input) {
    const all = [
        "LC_ALL=C",
        join(build, "wordgrid"),
        ...args,
        ...flagsOf(options),
        "--format=json",
    ];
    return run("env", all, input)
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
}

const ANIMALS = ["otter", "heron", "polar bear", "émeu", "stoat", "badger"];

const CASES = [
    [["otter", "heron"], { size: 12, level: "hard" }],
    [ANIMALS, {}],
    [ANIMALS, { count: 20, level: ["easy", "expert"], title: "Wild", style: "young" }],
    [ANIMALS, { count: 9, pick: 3 }],
    [ANIMALS, { count: 9, size: "tight" }],
    [ANIMALS, { count: 3, sort: true }],
    [ANIMALS, { shape: "heart", bonus: 2, "large-print": true, seed: 2n ** 64n - 1n }],
    [ANIMALS, { message: "Look 2 ways", "message-fit": "first", directions: ["E", "S"] }],
    [["ijsbeer", "vrij"], { language: "nl" }],
    [["क्षमा", "बिल्ली"], {}],
    [["𠮷野家", "ねこ"], {}],
    [ANIMALS, { kind: "trail", turns: "square", count: 2 }],
    [["el gato", "duerme"], { kind: "scramble", language: "es" }],
    [null, { topic: "fruit", language: "de" }],
    [null, { kind: "trail", topic: "space", size: "6x8" }],
    [null, { kind: "scramble", level: "easy", count: 2 }],
    [null, { daily: "2030-01-31", seed: undefined }],
];

test("it makes the puzzles that the command line makes", async () => {
    for (const [words, own] of CASES) {
        own.count ??= own.daily ? 1 : 3;
        const options = JSON.parse(
            JSON.stringify({ seed: 5, ...own }, (_, v) => (typeof v === "bigint" ? String(v) : v)),
        );
        const { kind = "make", ...flags } = options;
        assert.deepEqual(
            await make(words, { seed: 5, ...own }),
            objectsOf([kind, ...(words ? ["--words", words.join("\n")] : [])], flags),
        );
    }
});

test("the puzzles of a batch share no object", async () => {
    const objectsIn = (value) =>
        value instanceof Object ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
    const all = objectsIn(await make(ANIMALS, { count: 4, style: "young" }));
    assert.equal(new Set(all).size, all.length);
});

test("an item is an entry, whatever it holds", async () => {
    const [{ words, title }] = await make(["Pets:", { text: "cat, \0big", clue: "It roars" }]);
    assert.deepEqual(
        words.map(({ text, clue }) => [text, clue]),
        [
            ["Pets:", undefined],
            ["cat, big", "It roars"],
        ],
    );
    assert.equal(title, undefined);
});

test("each call draws a seed, which makes the same again", async () => {
    const [[first], [second]] = await Promise.all([make(ANIMALS), make(ANIMALS)]);
    assert.notEqual(first.seed, second.seed);
    assert.deepEqual(await make(ANIMALS, { seed: first.seed }), [first]);
});

test("it reads a file's bytes as the command line does", async () => {
    const book = readFileSync(
        workbook({
            Trees: [["oak"], ["elm"]],
            Pets: [
                ["Word", "Clue"],
                ["cat", "It purrs"],
            ],
        }),
    );
    const files = [
        [book, {}],
        [book, { sheet: "all" }],
        [Buffer.from("# Tiere\r\nBär;bear\r\nLöwe;lion\r\nKänguru;kangaroo\r\n", "latin1"), {}],
        [Buffer.from("\ufeffкошка\nсобака\n", "utf16le"), {}],
        [Buffer.from([0xea, 0xee, 0xf2]), { encoding: "windows-1251" }],
    ];
    for (const [bytes, own] of files) {
        const options = { seed: 1, ...own };
        const expected = objectsOf(["make", "-"], options, bytes);
        for (const content of [bytes, Uint8Array.from(bytes).buffer, new Blob([bytes])])
            assert.deepEqual(await make(content, options), expected);
    }
});

test("an error has its id and a fix that works, and notices are heard", async () => {
    const [words, heard] = [["conditional", "cat", "Cat"], []];
    const error = await make(words, { size: 5, onNotice: ({ id }) => heard.push(id) }).catch(
        (e) => e,
    );
    assert.ok(error instanceof WordgridError);
    assert.equal(error.id, "wont-fit");
    assert.deepEqual(heard, ["repeats-merged"]);
    const [{ option, value }] = error.fixes;
    assert.equal((await make(words, { [option]: value }))[0].grid.length, 11);
});

test("bad input is refused, and the next call works", async () => {
    const [puzzle] = await make(ANIMALS, { seed: 1 });
    const [trail] = await make(ANIMALS, { seed: 1, kind: "trail" });
    const refusals = [
        ["no-words", () => make([])],
        ["no-words", () => make()],
        ["bad-option", () => make(ANIMALS, { largePrint: true })],
        ["bad-option", () => make(ANIMALS, { kind: "trail", message: "hi" })],
        ["bad-option", () => svg(puzzle, { size: 20 })],
        ["bad-input", () => svg([])],
        ["bad-value", () => make(ANIMALS, { size: 1.5 })],
        ["past-limit", () => make(ANIMALS, { count: 250_001 })],
        ["past-limit", () => make(new Uint8Array(2 ** 24 + 1).fill(97))],
        ["not-text", () => make(new Uint8Array([0xff, 0xd8, 0xff, 0xe0, 0, 0]))],
        ["no-grid", () => find(trail)],
        ["bad-puzzle", () => svg({ ...puzzle, grid: [...puzzle.grid].reverse() })],
        ["no-solution", () => solve("zzzzzzzzzzzzzzzz")],
    ];
    for (const [id, call] of refusals) await assert.rejects(call, { id });
    const mistakes = [
        () => make([7]),
        () => make(7),
        () => make(ANIMALS, { title: {} }),
        () => make(ANIMALS, { title: false }),
        () => make(ANIMALS, { onNotice: 3 }),
        () => make(ANIMALS, 12),
        () => svg(Promise.resolve(puzzle)),
        () => find(42, ANIMALS),
        () => solve(puzzle),
        () => solve("reea_bat_bagle__", { goal: ["bear"] }),
    ];
    for (const call of mistakes) await assert.rejects(call, TypeError);
    assert.deepEqual(await make(ANIMALS, { seed: 1 }), [puzzle]);
});

test("it finds words in a saved puzzle, in rows and in text", async () => {
    const [puzzle] = await make(ANIMALS, { seed: 1 });
    const expected = objectsOf(["find", "-"], {}, JSON.stringify(puzzle))[0];
    assert.deepEqual(
        expected.words.map(({ found }) => found),
        puzzle.words.map(({ row, col, direction }) => [{ row, col, direction }]),
    );
    const rows = puzzle.grid.map((row) => row.join(""));
    assert.deepEqual(await find(puzzle), expected);
    for (const grid of [puzzle.grid, rows, rows.join("\n"), Buffer.from(rows.join("\r\n"))])
        assert.deepEqual(await find(grid, ANIMALS), expected);
    assert.deepEqual((await find(puzzle, ["walrus"])).words, [{ text: "walrus", found: [] }]);
});

test("it finds words in rows with gaps, and in cells of several characters", async () => {
    for (const options of [
        { shape: "heart" },
        { shape: "ring" },
        { language: "hi" },
        { language: "ta" },
    ]) {
        const [puzzle] = await make(null, { topic: "fruit", seed: 3, ...options });
        const joined = puzzle.grid.map((row) =>
            row.map((cell) => cell ?? " ").join(options.shape ? "" : " "),
        );
        const words = puzzle.words.map(({ text }) => text);
        for (const grid of [puzzle.grid, joined])
            assert.deepEqual(await find(grid, words), await find(puzzle));
    }
    assert.equal((await find(["A B", "CDE"], ["cde"])).leftover, "AB");
});

test("it solves the Unscramblers that it deals", async () => {
    for (const puzzle of await make(null, { kind: "scramble", seed: 1, count: 3 }))
        assert.equal((await solve(puzzle)).solutions[0].moves.length, puzzle.par);
});

test("it solves boards as the command line does", async () => {
    for (const [board, options] of [
        ["reea_bat_bagle__", {}],
        ["a_gebra_etab_le_", { goal: "bear_bat_eagle__" }],
    ])
        assert.deepEqual(await solve(board, options), objectsOf(["unscramble", board], options)[0]);
    const { solutions } = await solve("reea_bat_bagle__", { dict: ["eagle", "bat", "bear"] });
    assert.deepEqual(
        solutions.map(({ goal }) => goal),
        ["bear bat eagle  "],
    );
});

test("text stays text in its SVG, which has a page for each sheet and key", async () => {
    const text = `<script>&"]]></text>{x}\u202e`;
    const puzzles = await make([{ text: "a<b>c", clue: text }, "cat"], { title: text, count: 2 });
    const pages = await svg(puzzles, { list: "both", footer: text, label: [`name=${text}`] });
    assert.equal(pages.length, 3);
    const query = (path) => run("xmllint", ["--xpath", path, "-"], pages[0]).trim();
    assert.equal(query("count(//*[local-name() = 'script' or local-name() = 'b'])"), "0");
    assert.equal(
        query("count(//*[local-name() = 'text'][contains(., '<script>&\"]]></text>{x}')])"),
        "4",
    );
    assert.ok(!pages.join().includes("\u202e"));
    for (const kind of ["trail", "scramble"])
        assert.match(
            (await svg(await make(ANIMALS, { kind }), { part: "grid" })).join(),
            /^<\?xml|^<svg/,
        );
});
