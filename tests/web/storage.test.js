import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
    asStorage,
    download,
    fixture,
    made,
    make,
    myLists,
    open,
    set,
    settled,
    sheet,
    shows,
    upload,
} from "./support.js";

const released = fixture("v1/browser-storage.json");
const storage = asStorage(released);

test("a draft and games of version 1 open whole", async () => {
    const page = await open("", { storage });
    await settled(page);
    const { fields } = released["wordgrid.draft.make"];
    const form = await page.$eval("#make-form", (each) => Object.fromEntries(new FormData(each)));
    for (const [name, value] of Object.entries(fields))
        if (value) assert.equal(form[name], value === "yes" ? "on" : value, name);
    assert.deepEqual(await myLists(page), ["Animales"]);
    await shows(page, ".page.current", "Vive en el hielo");
    await page.click("#tabs >> text=Play");
    await page.click("#unfinished >> text=Animales");
    await shows(page, "#word-list .found", "niño");
    await shows(page, "#time", /^1:/);
    await page.goBack();
    await page.click("#unfinished >> text=Unscrambler");
    await shows(page, "#moves", "1");
    const kept = await page.evaluate(() => ({ ...localStorage }));
    for (const [key, { game, title }] of Object.entries(released).filter(
        ([, record]) => record.game,
    ))
        assert.deepEqual([JSON.parse(kept[key]).game, JSON.parse(kept[key]).title], [game, title]);
    await page.click("#redo");
    await shows(page, "#moves", "2");
    assert.equal(await page.isVisible("#notice"), false);
});

test("lists, books, games and wins of release 1.1 open whole", async () => {
    const records = fixture("v1.1/browser-storage.json");
    const page = await open("", { storage: asStorage(records) });
    await shows(page, ".page.current", "Vive en el hielo");
    await shows(page, "#chosen", /Heart/);
    await page.click("#tabs >> text=Book");
    await shows(page, "#contents", /Castles.*Trees/s);
    await settled(page);
    await page.click("#tabs >> text=Play");
    await shows(page, "#bests", "Unscrambler 4×4, par 6");
    await shows(page, "#unfinished", "1 of 2 words");
    const kept = await page.evaluate(() =>
        Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text)]),
    );
    assert.deepEqual(Object.fromEntries(kept), records);
    const other = await make();
    await upload(other, { "backup.json": JSON.stringify(fixture("v1.1/backup.json")) });
    await shows(other, "#notice", "Added 2 lists");
});

test("a damaged or newer record is set aside, not lost", async () => {
    const { code } = made("scramble");
    const game = Object.values(released).find((record) => record.kind === "game");
    const cases = [
        ["", "wordgrid.draft.make", '{"version":1,"fields":{"wor'],
        ["", "wordgrid.draft.make", '{"version":2,"fields":{}}'],
        ["", "wordgrid.draft.make", '{"version":1,"fields":{"words":7}}'],
        ["", "wordgrid.list.1", '{"version":1,"title":"","changed":1,"source":{"text":7}}'],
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
    await page.click("#clear");
    await page.click("#put-back");
    assert.equal(await page.inputValue("#words"), "otter, heron");
});

const FARM = "Title: Farm\ncow\nhen\nsheep";
const SEA = "Title: Sea\ncod\neel\nwhale";

test("no way of starting another list loses the last", async () => {
    const page = await make({ words: FARM });
    await page.click("#example");
    await shows(page, "#pages", "hamster");
    await page.click("#clear");
    await set(page, { words: SEA });
    await page.click("#put-back");
    assert.equal(await page.inputValue("#words"), FARM);
    await page.press("#words", "Control+End");
    for (let left = FARM.length; left > 0; left--) await page.keyboard.press("Backspace");
    await page.keyboard.type("oak, elm");
    await settled(page);
    const second = await page.context().newPage();
    await second.goto(page.url());
    await settled(second);
    await set(second, { words: "Title: Sky\nsun\nmoon" });
    await page.reload();
    await shows(page, "#pages", "oak");
    assert.deepEqual(await myLists(page), ["Farm", "Sea", "Sky", "oak, elm"]);
    await page.click("#my-lists");
    await page.fill("#library-query", "SHEEP");
    await page.click("#library-list .plain");
    assert.equal(await page.inputValue("#words"), FARM);
});

test("a new list starts clean but for paper and style, and what is set shows", async () => {
    const page = await make({
        words: FARM,
        shape: "heart",
        language: "es",
        message: "Muy bien",
        "message-fit": "first",
        pick: "2",
        style: "young",
        paper: "letter",
    });
    await page.click("#make >> text=More options");
    assert.match(await page.innerText("#chosen"), /Heart.*Muy bien.*Words a sheet: 2/s);
    await set(page, { words: "Bär\nLöwe\nMöwe" });
    assert.match(await sheet(page), /^ä$/m);
    assert.deepEqual(
        [await page.innerText("#chosen"), await page.isChecked("#styles [value=young]")],
        ["Paper: US Letter", true],
    );
    await page.click("#put-back");
    await page.click("[aria-label='Take back Shape']");
    assert.equal(await page.inputValue("#shape"), "square");
});

test("a deletion can be undone, and a backup adds to another browser's lists", async () => {
    const page = await make({ words: FARM, shape: "star" });
    await page.click("#my-lists");
    await page.click("[aria-label='Delete Farm']");
    assert.equal(await page.locator("#library-list li").count(), 0);
    await page.click("#library-undo");
    const backup = readFileSync(await download(page, "#library-backup"));
    const other = await make({ words: SEA });
    for (const added of ["1 list", "0 lists"]) {
        await upload(other, { "backup.json": backup });
        await shows(other, "#notice", `Added ${added}`);
    }
    await other.click("#my-lists");
    await other.click("#library-list >> text=Farm");
    await shows(other, "#chosen", "Star");
    assert.deepEqual(await myLists(other), ["Farm", "Sea"]);
});

test("next week's list leaves this week's whole, and undoing a cut makes no copy", async () => {
    const weeks = ["Week 1\nsaid\nwere\ncome\nsome\nhave", "Week 2\nsaid\nwere\ncome\nlike\nwhen"];
    const page = await make({ words: weeks[0], shape: "heart" });
    await set(page, { words: "" });
    await set(page, { words: weeks[0] });
    await shows(page, "#chosen", "Heart");
    await set(page, { words: weeks[1] });
    assert.equal(await page.inputValue("#shape"), "square");
    assert.deepEqual(await myLists(page), ["Week 1", "Week 2"]);
    await page.click("text=Use its settings");
    await shows(page, "#chosen", "Heart");
});
