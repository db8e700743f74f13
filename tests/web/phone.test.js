import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, endsOf, stroke, swipe } from "./gestures.js";
import { cell, gridOf, made, open, PHONE, shows } from "./support.js";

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
