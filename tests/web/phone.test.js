import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, endsOf, movesOf, pressEdges, stroke, swipe } from "./gestures.js";
import { cell, download, gridOf, made, make, open, PHONE, shows } from "./support.js";

const large = made("make", "--topic=pets", "--size=25");

async function assertOnScreen(page, ...selectors) {
    const { width, height } = page.viewportSize();
    for (const selector of selectors) {
        const box = await page.locator(selector).boundingBox();
        assert.ok(
            box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height,
            selector,
        );
    }
}

const scrolled = (page) => page.$eval("#board", (board) => board.scrollLeft);

test("a large grid is readable, pans with two fingers, and is still dragged", async () => {
    const page = await open(large.code, PHONE);
    await gridOf(page);
    assert.ok((await cell(page, 0, 0).boundingBox()).width > 26);
    await assertOnScreen(page, "#board", "#entries", "#hint");
    const screen = await page.context().newCDPSession(page);
    const { y } = await centreOf(page, 3, 3);
    for (const [type, x] of [
        ["touchStart", 250],
        ["touchMove", 200],
        ["touchMove", 150],
        ["touchEnd"],
    ])
        await screen.send("Input.dispatchTouchEvent", {
            type,
            touchPoints: x
                ? [
                      { x, y },
                      { x: x + 60, y },
                  ]
                : [],
        });
    assert.ok((await scrolled(page)) > 80);
    await shows(page, "#rules", "two fingers");
    const [from, to] = endsOf(large.words.find(({ cells }) => cells.length <= 6));
    await cell(page, ...from.map((at, i) => Math.round((at + to[i]) / 2))).evaluate((each) =>
        each.scrollIntoView({ block: "center", inline: "center" }),
    );
    await stroke(swipe)(page, from, to);
    await shows(page, "#found", "1 of");

    await page.setViewportSize({ width: 740, height: 360 });
    await assertOnScreen(page, "#board", "#entries", "#hint");
    while ((await page.getAttribute("#zoom-out", "aria-disabled")) === "false")
        await page.tap("#zoom-out");
    await assertOnScreen(page, "[role=grid]");
});

test("an Unscrambler's words and tools are on screen with it, either way up", async () => {
    const page = await open(made("scramble", "--size=8", "--scrambles=2").code, PHONE);
    await gridOf(page);
    await assertOnScreen(page, ".slider", "#entries", "#hint", "#goal", "#rules");
    await page.tap("#watch");
    await shows(page, "#status", "of 4");
    await page.setViewportSize({ width: 740, height: 360 });
    await assertOnScreen(page, ".slider", "#entries", "#stop", "#status");
});

async function assertWholeBoardShows(page) {
    const window = await page.locator("#board").boundingBox();
    const grid = await page.locator("[role=grid]").boundingBox();
    assert.ok(grid.x >= window.x && grid.x + grid.width <= window.x + window.width + 1);
    assert.ok(grid.y >= window.y && grid.y + grid.height <= window.y + window.height + 1);
}

test("all of an 8×8 shows in a low window, even after the win, and all of a picture search", async () => {
    const puzzle = made("scramble", "--size=8");
    const page = await open(puzzle.code, { ...PHONE, viewport: { width: 360, height: 560 } });
    await gridOf(page);
    await assertWholeBoardShows(page);
    assert.ok(
        await page.$eval("#undo", (tool) => parseFloat(getComputedStyle(tool).fontSize) >= 11),
    );
    await pressEdges(page, movesOf(puzzle));
    await shows(page, "#status", "Solved");
    await assertWholeBoardShows(page);
    const { code } = made("make", "--topic=farm-animals", "--pictures", "--size=14");
    const search = await open(code, { ...PHONE, viewport: { width: 360, height: 640 } });
    await gridOf(search);
    await assertWholeBoardShows(search);
});

test("two fingers that move in turn pan to the last column, and don't zoom", async () => {
    const page = await open(large.code, PHONE);
    await gridOf(page);
    const screen = await page.context().newCDPSession(page);
    const { y } = await centreOf(page, 3, 3);
    const touch = (type, ...places) =>
        screen.send("Input.dispatchTouchEvent", {
            type,
            touchPoints: places.map((x, id) => ({ x, y, id })),
        });
    const before = (await cell(page, 0, 24).boundingBox()).width;
    for (let strokes = 0; strokes < 3; strokes++) {
        await touch("touchStart", 240, 300);
        for (let x = 220; x >= 40; x -= 20) {
            await touch("touchMove", x, x + 80);
            await touch("touchMove", x, x + 60);
        }
        await touch("touchEnd");
    }
    const { x, width } = await cell(page, 0, 24).boundingBox();
    assert.ok(x + width <= 360 && Math.abs(width - before) < 1);
});

test("a playable file has the lesson, which bears a wrong move and leads back to the puzzle", async () => {
    const maker = await make({ kind: "scramble", words: "Title: Mine\npolar\nbear" });
    await maker.click("#share-it");
    const page = await open("", { ...PHONE, file: await download(maker, "#share-file") });
    const lessons = [["row 1 right"], ["column 1 down"], ["column 3 up", "row 1 left"]];
    for (let go = 0; go < 2; go++) {
        await page.click("#game-lesson");
        await shows(page, "#rules", "top row");
        await shows(page, "#moves", /^0$/);
        await page.getByLabel("Move row 2 left").click();
        await shows(page, "#moves", /^1$/);
        await shows(page, "#rules", "top row");
        await page.click("#undo");
        for (const moves of lessons) {
            await shows(page, "#moves", /^0$/);
            for (const move of moves) await page.getByLabel(`Move ${move}`).click();
            await page.click("#next-lesson");
        }
        await shows(page, "#game-title", "Mine");
    }
});
