import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { drag, endsOf, stroke } from "./gestures.js";
import { download, gridOf, made, make, open, shows } from "./support.js";

const MARKUP = `</script></title><img src=x onerror="document.hacked=1">&amp;'$&<!--`;

async function assertOnlyText(page) {
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.evaluate(() => document.hacked), undefined);
}

test("a link holds the terminal's code, and opens as the same puzzle elsewhere", async () => {
    const words = "niño, corazón, pingüino";
    const puzzle = made("make", "--words", words, "--language=es", "--level=medium");
    const page = await make({ words, language: "es", seed: "5" });
    await page.click("#share-it");
    const link = new URL(await page.inputValue("#share-link"));
    assert.equal(link.hash, `#${puzzle.code}`);
    assert.deepEqual(await gridOf(await open(link.hash.slice(1))), puzzle.grid);
});

test("a code opens when typed in lower case and broken up", async () => {
    const puzzle = made("make", "--words=cat, dog");
    const page = await open("play");
    await page.fill("#code", ` ${puzzle.code.toLowerCase().replace(/.{8}/g, "$& ")}`);
    await page.keyboard.press("Enter");
    assert.deepEqual(await gridOf(page), puzzle.grid);
});

test("a damaged link gets a message, and a page that works", async () => {
    const { code } = made("scramble");
    const changed = code.slice(0, 9) + (code[9] === "A" ? "B" : "A") + code.slice(10);
    for (const fragment of [code.slice(0, -3), changed, "U9" + code.slice(2), "%E0%A4%A", MARKUP]) {
        const page = await open(fragment);
        await shows(page, "#notice", "This puzzle can't be opened");
        await assertOnlyText(page);
        await page.click("#daily-scramble");
        await shows(page, "#moves", "0");
    }
});

test("the playable file holds a class set, and nothing else of the teacher's", async () => {
    const page = await make({
        words: "cat, dog, hen",
        count: "2",
        case: "lower",
        block: "secretword",
    });
    const grids = readFileSync(await download(page, "#save-json"), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).grid.map((row) => row.map((each) => each.toLowerCase())));
    await page.click("#share-it");
    const file = await download(page, "#share-file");
    assert.doesNotMatch(readFileSync(file, "utf8"), /secretword|cat, dog, hen/);
    const pupil = await open("", { file });
    assert.deepEqual(await gridOf(pupil), grids[0]);
    assert.equal(await pupil.isVisible("#tabs"), false);
    await pupil.selectOption("#game-choice", "Puzzle 2");
    await pupil.reload();
    assert.deepEqual(await gridOf(pupil), grids[1]);
});

test("markup stays text on the sheet, in a link, in the file and in the lobby", async () => {
    const words = `cat\t${MARKUP}\n<b>dog\tBarks`;
    const page = await make({ words, title: MARKUP, list: "clues" });
    await shows(page, ".page.current", "<img src=x");
    await assertOnlyText(page);
    const puzzle = JSON.parse(readFileSync(await download(page, "#save-json"), "utf8"));
    await page.click("#share-it");
    const code = await page.inputValue("#share-code");
    const file = await download(page, "#share-file");
    for (const other of [await open("", { file }), await open(code)]) {
        await shows(other, "#word-list", MARKUP);
        await other.click("#hint");
        await shows(other, "#status", MARKUP);
        assert.equal(await other.title(), MARKUP);
        await assertOnlyText(other);
    }
    await page.keyboard.press("Escape");
    await page.click("#play-it");
    await gridOf(page);
    await stroke(drag)(page, ...endsOf(puzzle.words[0]));
    await shows(page, "#found", "1 of 2");
    await page.click("#tabs >> text=Play");
    await shows(page, "#unfinished", MARKUP);
    await assertOnlyText(page);
});
