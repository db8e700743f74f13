// The engine as WebAssembly, over the browser's Unicode, against the native one over ICU.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
    complaintsOf,
    download,
    make,
    pagePath,
    scratch,
    set,
    shows,
    wordgrid,
} from "./support.js";

const CASES = [
    { words: "cat, polar bear, rain, rainbow", level: "expert", seed: "18446744073709551615" },
    { words: "otter, heron, badger, stoat, weasel, vole, newt", size: "tight" },
    { words: "sun, moon, comet, planet", message: "Look up at night" },
    { words: "niño, corazón, pingüino, araña", language: "es", shape: "heart" },
    { words: "Straße, Bär, Öl, Fuß", language: "de" },
    { words: "ijsbeer, vrij, tijd", language: "nl" },
    { words: "ışık, istanbul, çiçek", language: "tr" },
    { words: "άλογο, σκύλος, γάτα", language: "el" },
    { words: "ёжик, кошка, собака" },
    { words: "שלום, כלב, חתול" },
    { words: "قطة, كلب, حصان" },
    { words: "क्षमा, बिल्ली, कुत्ता" },
    { words: "ねこ, きょうりゅう, うさぎ" },
    { words: "고양이, 강아지, 토끼" },
    { words: "el gato duerme al sol", language: "es", kind: "scramble", scrambles: "3" },
];

test("both engines make the same puzzles, in many scripts", async () => {
    const page = await make();
    for (const { kind = "search", ...given } of CASES) {
        const own = kind === "search" ? { level: "hard" } : {};
        const { words, ...options } = { seed: "42", count: "3", ...own, ...given };
        await page.click("#new-list");
        await set(page, { kind, words, ...options });
        const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
        const command = kind === "search" ? "make" : "scramble";
        assert.equal(
            readFileSync(await download(page, "#save-json"), "utf8"),
            wordgrid([command, "--words", words, ...flags, "--paper=a4", "--format=json"]),
        );
    }
});

test("the page is within 2 MiB, compressed", () => {
    assert.ok(gzipSync(readFileSync(pagePath)).length <= 2048 * 1024);
});

/** Widths come from pango in one and a canvas in the other, so only what is drawn is compared. */
const drawn = (svg) => svg.replaceAll(/ (x|y|d|font-size|stroke-width)="[^"]*"/g, "");

const STATES = readFileSync(new URL("../../bench/lists/states50.txt", import.meta.url), "utf8");

const EDITIONS = [
    { words: "Pets:\ncat\ndog\nCat\nhamster", list: "clues", count: "2", level: "easy" },
    { words: "# Farm\ncow\nhen\n# Sea\nwhale\ncrab", count: "2", level: "hard", paper: "letter" },
    { words: STATES, "large-print": "yes", level: "hard" },
    { words: "Hello, my good friend", kind: "scramble", scrambles: "2" },
];

for (const [index, { words, kind = "search", ...options }] of EDITIONS.entries())
    test(`both give the same pages and notices for edition ${index + 1}`, async () => {
        const folder = mkdtempSync(join(scratch, "edition-"));
        const flags = Object.entries({ paper: "a4", ...options }).map(([name, value]) =>
            value === "yes" ? `--${name}` : `--${name}=${value}`,
        );
        const args = [kind === "search" ? "make" : kind, "-", "--seed=1", ...flags];
        const told = complaintsOf([...args, "-o", join(folder, "page.svg")], words);

        const page = await make({ kind, words, ...options });
        const files = readdirSync(folder).sort();
        await shows(page, "#page-number", `of ${files.length}`);
        for (const file of files) {
            const own = readFileSync(await download(page, "#save-svg"), "utf8");
            assert.equal(drawn(own), drawn(readFileSync(join(folder, file), "utf8")));
            await page.click("#page-on", { force: true });
        }
        const causes = told
            .filter((line) => !line.includes("wrote"))
            .map((line) => /^wordgrid: (?:warning|standard input): ([^;]*)/.exec(line)[1]);
        const shown = await page
            .locator("#notes .message, #sheet-notes .message")
            .allTextContents();
        assert.equal(shown.length, causes.length);
        for (const [i, cause] of causes.entries())
            assert.ok(shown[i].toLowerCase().startsWith(cause.toLowerCase()), shown[i]);
    });

test("the page names the list that failed", async () => {
    const page = await make({ words: "# Farm\ncow\nhen\n# Sea\nstarfish", size: "6" });
    await shows(page, "#make-fault", /List “Sea”: "starfish" has 8 letters/);
});
