import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, endsOf, stroke, swipe } from "./gestures.js";
import { cell, gridOf, made, make, open, PHONE, set, sheet, shows, wordgrid } from "./support.js";

const TRAIL = made("trail", "--topic=space", "--level=expert");

/** A thumb that sends one event for each letter, and is a quarter of a cell off its middle. */
async function trace(page, path) {
    const screen = await page.context().newCDPSession(page);
    const { width } = await cell(page, 0, 0).boundingBox();
    for (const [index, place] of path.entries()) {
        const { x, y } = await centreOf(page, ...place);
        await screen.send("Input.dispatchTouchEvent", {
            type: index ? "touchMove" : "touchStart",
            touchPoints: [{ x: x + width / 4, y }],
        });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a trail is won with a rough thumb, and by taps", async () => {
    const page = await open(TRAIL.code, PHONE);
    await gridOf(page);
    const [first, ...rest] = TRAIL.words;

    for (const place of first.path) await cell(page, ...place).tap();
    await shows(page, "#found", /^1/);
    await page.reload();
    await shows(page, "#found", /^1/);
    await trace(page, rest[0].path.slice(1));
    await shows(page, "#status", "not");
    for (const { path } of rest) await trace(page, path);
    await shows(page, "#status", "Solved");
});

test("the keys trace a word, and take a letter back", async () => {
    const page = await open(TRAIL.code);
    await gridOf(page);
    const { path } = TRAIL.words[0];
    for (const place of path.slice(0, 3)) await cell(page, ...place).press("Space");
    await page.keyboard.press("Backspace");
    assert.equal(await page.locator("[aria-selected=true][role=gridcell]").count(), 2);
    for (const place of path.slice(2)) await cell(page, ...place).press("Space");
    await shows(page, "#word-list .found", TRAIL.words[0].text);
    assert.equal(await page.locator("[aria-selected=true][role=gridcell]").count(), 0);
});

test("today's trail lists no word, and a hint lights one and then traces it", async () => {
    const page = await open("play", PHONE);
    await page.clock.setFixedTime(new Date("2027-03-01T12:00"));
    await page.click("#daily-trail");
    const daily = JSON.parse(wordgrid(["trail", "--daily=2027-03-01", "--format=json"]));
    assert.deepEqual(await gridOf(page), daily.grid);
    assert.equal(await page.locator("#word-list .word").count(), 0);
    await page.click("#hint");
    await shows(page, "#status", "ringed letters");
    assert.equal(await page.locator("circle.hinted").count(), daily.words[0].path.length);
    assert.equal(await page.locator("path.hinted").count(), 0);
    await page.click("#hint");
    await shows(page, "#status", "runs along the line");
});

test("a found word gets its vowels back, and a bonus word its place in the list", async () => {
    const puzzle = made("make", "--topic=pets", "--missing=vowels", "--bonus=2");
    const page = await open(puzzle.code, PHONE);
    assert.doesNotMatch((await gridOf(page)).join(), /[AEIOU]/);
    assert.equal(await page.locator("#word-list .word").count(), puzzle.words.length - 2);
    const bonus = puzzle.words.find((word) => word.bonus);
    await stroke(swipe)(page, ...endsOf(bonus));
    await shows(page, "#word-list .found", bonus.text);
    assert.match((await gridOf(page)).join(), /[AEIOU]/);
});

test("Make has trails and the variants", async () => {
    const page = await make({ bonus: "2", missing: "vowels" });
    assert.match(
        await sheet(page),
        /2 words that are not listed.*vowels are missing|vowels are missing.*2 words/s,
    );
    await set(page, { kind: "trail", turns: "square" });
    await shows(page, "#pages", "never diagonally");
});
