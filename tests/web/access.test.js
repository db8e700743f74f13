// Every view, under axe-core, and without sideways scrolling.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { cell, gridOf, made, make, open, PHONE, set, shows } from "./support.js";

const search = made("make", "--words=cat: Purrs\ndog: Barks", "--shape=heart");
const hebrew = made("scramble", "--words=שלום כלב חתול", "--title=חיות", "--scrambles=1");

async function audit(page, view) {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    const faults = violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.target}`));
    assert.deepEqual({ view, faults }, { view, faults: [] });
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, page.viewportSize().width, view);
}

const SCREENS = {
    "a light desktop": { colorScheme: "light", reducedMotion: "reduce" },
    "a dark phone": { colorScheme: "dark", reducedMotion: "reduce", ...PHONE },
};

for (const [name, screen] of Object.entries(SCREENS))
    test(`every view is accessible on ${name}`, async () => {
        const page = await make({ words: "cat, dog\nhen, cow" }, screen);
        const go = (fragment) => page.evaluate((hash) => (location.hash = hash), fragment);
        await page.click("#reading-summary");
        await audit(page, "make");
        for (const [opener, content] of [
            ["#share-it", "#share-code"],
            ["#pick-topic", "[data-topic]"],
            ["#my-lists", "#library li"],
        ]) {
            await page.click(opener);
            await page.waitForSelector(content);
            if (opener === "#pick-topic") await page.selectOption("#topics-language", "he");
            await audit(page, opener);
            await page.click("dialog[open] >> text=Close");
        }
        await set(page, { size: "2" });
        await audit(page, "an error");
        await go("book");
        await page.click("#book-type");
        await page.fill("#editor-text", "cat, dog");
        await audit(page, "the editor");
        await page.click("#editor-done");
        await shows(page, "#book-sheet-notes", "The book has");
        await page.check("#rows-all");
        await audit(page, "a book");
        await page.click("#book-history");
        await page.waitForSelector("#history[open]");
        await audit(page, "a history");
        await page.keyboard.press("Escape");
        await go(search.code);
        await page.click("#hint");
        await audit(page, "word search");
        await go(hebrew.code);
        await shows(page, "#game-title", "חיות");
        await page.click("#hint");
        await shows(page, "#status", "Move");
        await audit(page, "Unscrambler");
        await page.click("#watch");
        await shows(page, "#status", "That is the solution");
        await audit(page, "a solution");
        await page.click("#stop");
        await page.waitForSelector("#hint");
        for (let i = 0; i < 4; i++) await page.keyboard.press("i");
        await shows(page, "#status", "Solved");
        await audit(page, "a win");
        await go("broken");
        await shows(page, "#notice", "can't be opened");
        await audit(page, "the lobby");
        await go("solve");
        await page.click("text=Solve it");
        await shows(page, "#solutions", "bear");
        await audit(page, "solve");
        await page.check("#solve-search");
        await page.fill("#solve-grid", "cat\nxox\nxxw\n\ncat\ncow");
        await page.click("text=Solve it");
        await shows(page, "#solutions", "sound");
        await audit(page, "a solved word search");
    });

test("a grid is one tab stop, and its arrows follow the screen from right to left", async () => {
    const page = await open(hebrew.code);
    await gridOf(page);
    const [first, second] = [cell(page, 0, 0), cell(page, 0, 1)];
    assert.ok((await first.boundingBox()).x > (await second.boundingBox()).x);
    await first.focus();
    await page.keyboard.press("ArrowLeft");
    assert.equal(await second.evaluate((each) => getComputedStyle(each).outlineStyle), "solid");
    assert.equal(await page.locator("#board [tabindex='0']").count(), 1);
    await page.keyboard.press("Tab");
    assert.equal(await page.locator("#board :focus").count(), 0);
});
