// A teacher's sheets on the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseLines } from "./books.js";
import { download, make, set, settled, shows, upload } from "./support.js";

const saved = async (page) => parseLines(readFileSync(await download(page, "#save-json"), "utf8"));

/** Drops a wide red picture. */
const drop = (page, selector, name) =>
    page.locator(selector).evaluate(async (target, name) => {
        const canvas = new OffscreenCanvas(900, 300);
        Object.assign(canvas.getContext("2d"), { fillStyle: "red" }).fillRect(0, 0, 900, 300);
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
            new File([await canvas.convertToBlob()], name, { type: "image/png" }),
        );
        target.dispatchEvent(
            new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
    }, name);

test("a picture goes with the word that it is dropped on or named for, and is kept", async () => {
    const page = await make({ words: "Grandma\nice cream\nspider", pictures: true });
    await drop(page, "#picture-words button:has-text('Grandma')", "IMG_0042.png");
    await page.waitForSelector("#picture-words img");
    await drop(page, "#words", "Ice-Cream.png");
    await page.waitForSelector("#picture-words button:nth-child(2) img");
    await settled(page);
    await page.reload();
    await page.waitForSelector("#pages image");
    const [puzzle] = await saved(page);
    assert.deepEqual(
        puzzle.words.map(({ picture }) => picture?.slice(0, 15)),
        ["data:image/jpeg", "data:image/jpeg", undefined],
    );
    assert.match(readFileSync(await download(page, "#save-pdf"), "latin1"), /DCTDecode/);
    await upload(page, { "again.json": JSON.stringify(puzzle) });
    await shows(page, "#saved-name", "again.json");
    await page.waitForSelector("#pages image");
});

test("the dyslexia style brings its level, and kinds of help add up", async () => {
    const page = await make({ words: "cat\nhen\ncow\nfox" });
    await page.check("#styles [value=dyslexia]");
    await page.waitForSelector("[name=level][value=easy]:checked");
    await page.check("[name=support][value=first-letters]");
    await page.check("[name=support][value=example]");
    await shows(page, "#pages", "One is done for you");
    const [{ looks, directions, grid }] = await saved(page);
    assert.deepEqual([looks.support, directions], ["first-letters,example", ["E", "S"]]);
    assert.doesNotMatch(grid.join(), /[BDPQ]/);
});

test("a game shows which part of an entry is hidden", async () => {
    const page = await make({ words: "der Hund\ndas Kino (-s)\ndie Maus" });
    await page.click("#play-it");
    await shows(page, "#word-list", "der Hund");
    assert.deepEqual(await page.locator("#word-list u").allTextContents(), [
        "Hund",
        "Kino",
        "Maus",
    ]);
});

test("a picture of a sheet holds the page that its list runs on to", async () => {
    const page = await make({ words: "cow\nhen\nsheep\ngoat\nduck\npig\nfox\nowl\nmole" });
    await set(page, { size: "20x28", "large-print": true, paper: "a4" });
    const png = readFileSync(await download(page, "#save-png"));
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1654, 2 * 2339]);
});
