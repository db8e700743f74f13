// No run of edits loses a text that stood still. FUZZ_SECONDS makes it go on for longer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, paste, secondTab, settled, upload } from "./support.js";

const [ROUNDS, STEPS, MOMENT] = [3, 22, 450];
const WORDS = ["otter", "heron", "Title: Week", "cod: A fish", "1. said", "Żółw", "oak, elm"];

let state = 1;
const draw = (items) => items[(state = (state * 48271) % 2147483647) % items.length];
const someText = () => [draw(WORDS), draw(WORDS), `w${state % 1000}`].join("\n");

const keys =
    (...names) =>
    async (page) => {
        for (const name of names) await page.press("#words", name);
    };
const then = (first, second) => async (page) => (await first(page), second(page));
const typing = (page) => page.keyboard.type(`\n${draw(WORDS)}`);
const pasting = (page) => paste(page, someText());

const ACTIONS = {
    type: then(keys("Control+End"), typing),
    typeOver: then(keys("Control+A"), typing),
    erase: keys("Control+End", "Shift+ArrowUp", "Backspace"),
    eraseAll: keys("Control+A", "Delete"),
    undo: keys("Control+Z"),
    paste: then(keys("Control+Home"), pasting),
    pasteOver: then(keys("Control+A"), pasting),
    newList: (page) => page.click("#new-list"),
    duplicate: (page) => page.click("#duplicate"),
    file: (page) => upload(page, { "week.txt": someText() }),
    reload: (page) => page.reload(),
    async reopen(page) {
        await page.click("#my-lists");
        await page.waitForSelector("#library-list li, #library-status:not(:empty)");
        const lists = await page.locator("#library-list .plain").all();
        await (lists.length ? draw(lists).click() : page.keyboard.press("Escape"));
    },
};

/** Every version of every list, as the dialogs show them. */
async function reachable(page) {
    const texts = [];
    await page.click("#my-lists");
    await page.waitForSelector("#library-list li");
    for (let left = await page.locator("#library-list li").count(); left > 0; left--) {
        await page
            .locator("#library-list .plain")
            .nth(left - 1)
            .click();
        await page.click("#list-history");
        await page.waitForSelector("#history[open]");
        const shown = await page.$eval("#history-choice", (menu) =>
            [...menu.options].map((_, index) => {
                Object.assign(menu, { selectedIndex: index }).dispatchEvent(new Event("change"));
                return document.getElementById("history-text").textContent;
            }),
        );
        texts.push(...shown.map((text) => text.replace(/\s*File: week.txt$/, "")));
        await page.keyboard.press("Escape");
        await page.click("#my-lists");
    }
    return texts;
}

test("every text that stood still for a moment can be reached", async () => {
    const end = Date.now() + 1000 * Number(process.env.FUZZ_SECONDS ?? 0);
    for (let round = 0; round < ROUNDS || Date.now() < end; round++) {
        const first = await open();
        await settled(first);
        const example = await first.inputValue("#words");
        const tabs = [first, await secondTab(first)];
        const [seen, story] = [new Set(), []];
        for (let step = 0; step < STEPS; step++) {
            const [page, name] = [draw(tabs), draw(Object.keys(ACTIONS))];
            story.push(`${tabs.indexOf(page)} ${name}`);
            await page.bringToFront();
            await settled(page);
            await ACTIONS[name](page);
            if (draw([true, false, false])) continue;
            await page.waitForTimeout(MOMENT);
            for (const tab of tabs) seen.add((await tab.inputValue("#words")).trim());
        }
        const last = await secondTab(first);
        for (const tab of tabs) await tab.close();
        await settled(last);
        const found = ["", example, ...(await reachable(last))];
        assert.deepEqual(
            [...seen].filter((text) => !found.includes(text)),
            [],
            story.join(", "),
        );
        await last.context().close();
    }
});
