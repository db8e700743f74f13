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
    pasteOver,
    secondTab,
    store,
    stored,
    set,
    settled,
    sheet,
    shows,
    upload,
    wordgrid,
} from "./support.js";

const released = fixture("v1/browser-storage.json");
const storage = asStorage(released);

test("a draft and games of version 1 open whole", async () => {
    const page = await open("", { storage });
    await settled(page);
    const { fields } = released["wordgrid.draft.make"];
    const form = await page.$eval("#make-form", (each) => Object.fromEntries(new FormData(each)));
    form.words = await page.inputValue("#words");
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
    const copies = Object.values(await stored(page));
    for (const { sources, items, ...record } of Object.values(records)) {
        const { rows, ...copy } = copies.find(
            ({ kind, title }) => kind === record.kind && title === record.title,
        );
        assert.deepEqual(copy, sources ? { ...record, version: 2, files: {} } : record);
        const facts = rows?.map(({ settings, redraws }) => [settings.title, redraws]);
        assert.deepEqual(
            facts,
            items?.map(({ title, redraws }) => [title, redraws]),
        );
    }
    const other = await make();
    const backup = fixture("v1.1/backup.json");
    await upload(other, { "backup.json": JSON.stringify(backup) });
    await shows(other, "#notice", "Added 1 list and 1 book");
    await other.click("#my-lists");
    const again = JSON.parse(readFileSync(await download(other, "#library-backup"), "utf8"));
    assert.deepEqual(Object.values(again.lists), Object.values(backup.lists));
    const [[{ settings, rows }], [old]] = [again.books, backup.books].map(Object.values);
    const castles = JSON.parse(wordgrid(["words", "--topic=castles", "--format=json"])).words;
    assert.deepEqual(settings, old.settings);
    assert.deepEqual(
        rows.map(({ settings: { title }, words }) => [title, words.map(({ text }) => text)]),
        [
            ["Castles", castles.map(({ text }) => text)],
            ["Trees", ["oak", "elm"]],
        ],
    );
});

test("the records, histories and backups of release 2.0 open whole", async () => {
    const { records, versions } = fixture("v2/browser-storage.json");
    const page = await open("solve");
    await page.waitForSelector("#solve:not([hidden])");
    await store(page, records);
    await store(page, versions, "versions");
    await page.reload();
    await page.click("#tabs >> text=Make");
    await shows(page, "#pages", "heron");
    await page.click("#list-history");
    await shows(page, "#history-choice", "beaver");
    await page.keyboard.press("Escape");
    await page.click("#tabs >> text=Book");
    await shows(page, "#contents", /Trees.*Outdoors · Word search · Easy.*Space.*Unscrambler/s);
    await settled(page);
    assert.deepEqual(await stored(page), records);
    const other = await make();
    const backup = fixture("v2/backup.json");
    await upload(other, { "backup.json": JSON.stringify(backup) });
    await shows(other, "#notice", "Added 1 list and 1 book");
    await other.click("#my-lists");
    const again = JSON.parse(readFileSync(await download(other, "#library-backup"), "utf8"));
    for (const part of ["lists", "books"])
        assert.deepEqual(Object.values(again[part]), Object.values(backup[part]));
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

/** Makes every write fail, as a full disk does, until `isFull` is cleared. */
function fillDisk() {
    const { put } = IDBObjectStore.prototype;
    globalThis.isFull = true;
    IDBObjectStore.prototype.put = function (...args) {
        if (globalThis.isFull) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, args);
    };
}

const asksBeforeClosing = (page) =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

const FARM = "Title: Farm\ncow\nhen\nsheep";
const SEA = "Title: Sea\ncod\neel\nwhale";

test("while work is unsaved the page says so, asks before it closes, and tries again", async () => {
    const page = await make();
    await page.evaluate(fillDisk);
    await set(page, { words: FARM });
    await shows(page, "#unsaved", "not saved");
    await page.click("#new-list");
    await set(page, { words: SEA });
    await page.click("#tabs >> text=Solve");
    assert.deepEqual(
        [await page.isVisible("#unsaved"), await asksBeforeClosing(page)],
        [true, true],
    );
    assert.match(
        readFileSync(await download(page, "#unsaved-backup"), "utf8"),
        /sheep.*whale|whale.*sheep/,
    );
    await page.evaluate(() => (globalThis.isFull = false));
    await page.waitForSelector("#unsaved", { state: "hidden" });
    await page.click("#tabs >> text=Make");
    await page.reload();
    assert.deepEqual(
        [await myLists(page), await asksBeforeClosing(page)],
        [["Farm", "Sea"], false],
    );
});

/** A picture of noise, which no format can make small. */
async function photo(page) {
    const base64 = await page.evaluate(() => {
        const canvas = Object.assign(document.createElement("canvas"), {
            width: 2400,
            height: 3000,
        });
        const image = new ImageData(2400, 3000);
        for (let i = 0; i < image.data.length; i++)
            image.data[i] = i % 4 === 3 ? 255 : Math.random() * 256;
        canvas.getContext("2d").putImageData(image, 0, 0);
        return canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
    });
    return Buffer.from(base64, "base64");
}

test("a large cover photo is stored once, and later edits are kept", async () => {
    const page = await open("book");
    await settled(page);
    await upload(page, { "pets.txt": "cat\ndog" }, "#book-file");
    await upload(page, { "art.jpg": await photo(page) }, "#book-cover-image");
    await shows(page, "#book-chosen", "Art for the cover");
    await page.fill("#book-title", "After the photo");
    await settled(page);
    await page.reload();
    await page.waitForSelector("#book-pages image");
    assert.equal(await page.inputValue("#book-title"), "After the photo");
    assert.deepEqual(
        Object.values(await stored(page, "images")).map((size) => size > 5e6),
        [true],
    );
    assert.ok(JSON.stringify([await stored(page), await stored(page, "versions")]).length < 5000);
});

test("a backup is offered while some work has none", async () => {
    const page = await make();
    assert.equal(await page.isVisible("#make .backup-offer"), false);
    await set(page, { words: FARM });
    await download(page, "#make .backup-offer button");
    await page.waitForSelector("#make .backup-offer", { state: "hidden" });
    await set(page, { shape: "star" });
    assert.ok(await page.isVisible("#make .backup-offer"));
});

test("an edit is an edit, however much it changes", async () => {
    const clued = (last) => `cow: Moos\nhen: Clucks\npig: Grunts\nowl: Hoots\nbee: ${last}`;
    const page = await make({ words: clued("Hums"), list: "clues", count: "3" });
    await set(page, { words: clued("Makes honey") });
    await page.press("#words", "Control+A");
    await page.keyboard.type("oak: A tree");
    await settled(page);
    assert.deepEqual(
        [await page.inputValue("#count"), await page.inputValue("#list")],
        ["3", "clues"],
    );
    assert.equal((await myLists(page)).length, 1);
});

test("a paste over the whole text starts a list, and leaves the last as it was", async () => {
    const sheetOf = (words) =>
        `Title: Homework\nRead each word aloud.\nWrite it three times.\n${words}`;
    const page = await make({ words: sheetOf("said\nwere\ncome"), shape: "heart" });
    await set(page, { words: sheetOf("said\nwere") });
    const tab = await secondTab(page);
    await settled(tab);
    await set(tab, { words: sheetOf("said\nwere\nsome") });
    await shows(page, "#pages", "some");
    await pasteOver(page, sheetOf("like\nwhen"));
    assert.equal(await page.inputValue("#shape"), "square");
    await page.click("text=Use its settings");
    await shows(page, "#chosen", "Heart");
    await page.click("#put-back");
    assert.equal(await page.inputValue("#words"), sheetOf("said\nwere\nsome"));
    assert.deepEqual(await myLists(page), ["Homework", "Homework"]);
});

test("My lists finds a word that was deleted, and its version comes back", async () => {
    const page = await make({ words: FARM });
    await set(page, { words: SEA });
    await page.reload();
    await page.click("#my-lists");
    await page.fill("#library-query", "SHEEP");
    await page.click("#library-list >> text=found in its history");
    await shows(page, "#history-text", "sheep");
    await page.click("#history-copy");
    await shows(page, "#pages", "sheep");
    assert.deepEqual(await myLists(page), ["Farm", "Sea"]);
});

test("a new list starts clean but for paper and style, and a copy has everything", async () => {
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
    await page.click("#duplicate");
    assert.match(await page.innerText("#chosen"), /Heart.*Muy bien.*Words a puzzle: 2/s);
    await page.click("#new-list");
    assert.equal(await page.isVisible("#notice"), false);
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

test("a deleted list can be put back, and a backup adds to another browser's lists", async () => {
    const page = await make({ words: FARM, shape: "star" });
    await page.click("#my-lists");
    await page.click("[aria-label='Delete Farm']");
    await page.reload();
    await page.click("#my-lists");
    await page.click("#library-bin-title");
    await page.click("[aria-label='Put back Farm']");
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

test("a history too long to hold opens on its latest versions, and a sample back to its first", async () => {
    const { records } = fixture("v2/browser-storage.json");
    const [key, list] = Object.entries(records).find(([name]) => name.startsWith("list."));
    const whole = JSON.stringify({
        ...list,
        source: { text: `w00000\n${"otter ".repeat(20_000)}` },
    });
    const head = whole.indexOf("w00000") + 1;
    const [nameOf, digits] = [
        (i) => `${key}/1-1/${String(i).padStart(9, "0")}`,
        (i) => String(i).padStart(5, "0"),
    ];
    const edit = (i) => ({
        base: nameOf(i - 1),
        head,
        tail: whole.length - head - 5,
        text: digits(i),
    });
    const versions = Array.from({ length: 5000 }, (_, i) => [
        nameOf(i),
        { when: i + 1, ...(i ? edit(i) : { text: whole }) },
    ]);
    const page = await open("solve");
    await page.waitForSelector("#solve:not([hidden])");
    await store(page, Object.fromEntries(versions), "versions");
    await store(page, { [key]: list });
    await page.click("#tabs >> text=Make");
    await page.click("#list-history");
    await shows(page, "#history-choice", /w04999.*w04998.*w04997/);
    while (await page.isVisible("#history-more")) await page.click("#history-more");
    const shown = await page.locator("#history-choice option").allTextContents();
    assert.ok(shown.length > 200 && shown.length < 300, `${shown.length} versions`);
    assert.match(shown.at(-1), /w00000/);
});
