import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { made, open, settled, shows } from "./support.js";

const released = JSON.parse(
    readFileSync(new URL("../fixtures/v1/browser-storage.json", import.meta.url), "utf8"),
);
const storage = Object.fromEntries(
    Object.entries(released).map(([key, record]) => [key, JSON.stringify(record)]),
);

test("a draft and games of version 1 open whole", async () => {
    const page = await open("", { storage });
    await settled(page);
    const { fields } = released["wordgrid.draft.make"];
    const form = await page.$eval("#make-form", (each) => Object.fromEntries(new FormData(each)));
    for (const [name, value] of Object.entries(fields)) assert.equal(form[name], value, name);
    await shows(page, ".page.current", "Vive en el hielo");
    await page.click("#tabs >> text=Play");
    await page.click("#unfinished >> text=Animales");
    await shows(page, "#word-list .found", "niño");
    await shows(page, "#time", /^1:/);
    await page.goBack();
    await page.click("#unfinished >> text=Unscrambler");
    await shows(page, "#moves", "1");
    await page.click("#redo");
    await shows(page, "#moves", "2");
    assert.equal(await page.isVisible("#notice"), false);
});

test("a damaged or newer record is set aside, not lost", async () => {
    const { code } = made("scramble");
    const game = Object.values(released).find((record) => record.kind === "game");
    const cases = [
        ["", "wordgrid.draft.make", '{"version":1,"fields":{"wor'],
        ["", "wordgrid.draft.make", '{"version":2,"fields":{}}'],
        ["", "wordgrid.draft.make", '{"version":1,"fields":{"words":7}}'],
        [code, `wordgrid.game.${code}`, JSON.stringify({ ...game, game: "V1XXXXXXXX" })],
    ];
    for (const [fragment, key, text] of cases) {
        const page = await open(fragment, { storage: { [key]: text } });
        await shows(page, "#notice", "set aside");
        await shows(page, fragment ? "#moves" : ".page.current", fragment ? "0" : "walrus");
        assert.ok((await page.evaluate(() => Object.values(localStorage))).includes(text));
    }
});

test("with storage full, the page says so and works on", async () => {
    const page = await open();
    await settled(page);
    await page.evaluate(() => {
        Storage.prototype.setItem = () => {
            throw new DOMException("", "QuotaExceededError");
        };
    });
    await page.fill("#words", "otter, heron");
    await shows(page, "#notice", "can't save your work");
    await shows(page, ".page.current", "otter");
});
