// The engine as WebAssembly, over the browser's Unicode, against the native one over ICU.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { download, make, pagePath, wordgrid } from "./support.js";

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

for (const { kind = "search", ...given } of CASES)
    test(`both engines make the same of ${given.words}`, async () => {
        const own = kind === "search" ? { level: "hard" } : {};
        const { words, ...options } = { seed: "42", count: "3", ...own, ...given };
        const page = await make({ kind, words, ...options });
        const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
        const command = kind === "search" ? "make" : "scramble";
        assert.equal(
            readFileSync(await download(page, "#save-json"), "utf8"),
            wordgrid([command, "--words", words, ...flags, "--format=json"]),
        );
    });

test("the page is within 400 KiB, compressed", () => {
    assert.ok(gzipSync(readFileSync(pagePath)).length <= 400 * 1024);
});
