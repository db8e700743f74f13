// A book's rows: editing them, and what must stay as it is meanwhile.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addTopics, book, gridsOf, puzzlesOf } from "./books.js";
import { download, open, paste, readPdf, settled, shows, upload } from "./support.js";

const LISTS = {
    "lists.txt": "# Towns\nOslo\nLima\nCairo\n# Trees\noak\nelm\nash\n# Fish\ncod\neel\nray",
};
const rowsOf = (page) =>
    page
        .locator("#contents li")
        .evaluateAll((rows) =>
            rows.map(
                (row) =>
                    `${row.querySelector("bdi").textContent}: ${row.querySelector(".hint").textContent}`,
            ),
        );

async function edit(page, title, fields) {
    await page.click(`[aria-label='Edit ${title}']`);
    for (const [selector, value] of Object.entries(fields))
        await ((await page.locator(`select${selector}`).count())
            ? page.selectOption(selector, value)
            : page.fill(selector, value));
    await page.click("#editor-done");
}

test("an entry stays whole when a word is added, and a new name keeps a grid", async () => {
    const page = await book(LISTS);
    await edit(page, "Towns", { "[aria-label='Word 4']": "Paris, Texas" });
    await edit(page, "Towns", { "#editor-text": "Rome, Bern" });
    await page.click("[aria-label='Redraw Towns']");
    const [before] = await puzzlesOf(page);
    assert.deepEqual(
        before.words.map(({ text }) => text),
        ["Oslo", "Lima", "Cairo", "Paris, Texas", "Rome", "Bern"],
    );
    const title = "Towns and cities of the old world and of the new, both large and small";
    await edit(page, "Towns", { "#editor-name": title });
    const [after] = await puzzlesOf(page);
    assert.deepEqual([after.title, after.grid], [title, before.grid]);
});

test("at one size, moving or removing a puzzle changes no other, until the book is regraded", async () => {
    const page = await book(LISTS);
    await addTopics(page, ["castles", "castles", "space"]);
    await page.click("#book >> text=More options");
    await page.fill("#book-size", "18");
    await page.selectOption("#book-level", "Rising");
    const before = await gridsOf(page);
    assert.equal(new Set(before).size, 6);
    await page.locator("[aria-label='Remove Castles']").first().click();
    await page.click("[aria-label='Move Trees up']");
    await page.click("[aria-label='Move Space up']");
    await page.click("[aria-label='Move Towns down']");
    assert.deepEqual(
        await gridsOf(page),
        [1, 2, 0, 5, 4].map((i) => before[i]),
    );
    await page.click("text=Regrade");
    assert.deepEqual(
        (await rowsOf(page)).map((row) => row.split(" ").at(-1)),
        ["Easy", "Easy", "Medium", "Medium", "Hard"],
    );
    assert.equal(await page.isVisible("text=Regrade"), false);
});

test("a puzzle's own level and size win over the book's", async () => {
    const page = await book(LISTS);
    await page.click("#book >> text=More options");
    await page.fill("#book-size", "12");
    await page.selectOption("#book-level", "medium");
    await edit(page, "Trees", { "#editor-level": "easy", "#editor-size": "7" });
    const puzzles = await puzzlesOf(page);
    assert.deepEqual(
        puzzles.map(({ grid }) => grid.length),
        [12, 7, 12],
    );
    assert.deepEqual(
        puzzles.map(({ directions }) => directions.length === 2),
        [false, true, false],
    );
});

test("several rows change at once, and the contents have each puzzle and chapter once", async () => {
    const page = await book(LISTS);
    for (const title of ["Towns", "Fish"]) await page.check(`[aria-label='Choose ${title}']`);
    await page.fill("#rows-chapter", "Abroad");
    await page.click("#rows-put");
    await page.selectOption("#rows-level", "easy");
    await addTopics(page, ["space"], { chapter: "Abroad", kind: "scramble" });
    assert.deepEqual(await rowsOf(page), [
        "Towns: Abroad · Word search · Easy",
        "Fish: Abroad · Word search · Easy",
        "Space: Abroad · Unscrambler",
        "Trees: Word search · Hard",
    ]);
    assert.ok((await puzzlesOf(page))[2].goal.length <= 25);
    const contents = readPdf(await download(page, "#save-interior")).pages.find((text) =>
        text.includes("Contents"),
    );
    assert.deepEqual(contents.match(/Abroad|Towns|Fish|Space|Trees/g), [
        "Abroad",
        "Towns",
        "Fish",
        "Space",
        "Trees",
    ]);
});

test("bad lists are marked, each has its own fix, and the book is saved meanwhile", async () => {
    const page = await open("book");
    await settled(page);
    const text =
        "# Good\nSize: 6\ncat\ndog\n# Long\nSize: 6\nhippopotamus\nowl\n# Empty\n# Odd\nhen\n!!!\n# Longer\nSize: 5\nrhinoceros\nyak";
    await upload(page, { "a.txt": text }, "#book-file");
    await shows(page, "#book-obstacle", "no words");
    assert.deepEqual(await page.locator(".faulty bdi").allTextContents(), [
        "Long",
        "Empty",
        "Odd",
        "Longer",
    ]);
    const other = await open("book");
    await settled(other);
    await upload(
        other,
        { "b.json": readFileSync(await download(page, "#save-book")) },
        "#book-file",
    );
    await other.click("#book-obstacle >> text=Edit it");
    await other.fill("[aria-label='Word 1']", "bee");
    await other.click("#editor-done");
    for (const fix of ["Leave out", "Make it 12", "Make it 10"]) {
        await settled(other);
        await other.click(`#book-preview button >> text=${fix}`);
    }
    const sizes = (await puzzlesOf(other)).map(({ grid }) => grid.length);
    assert.deepEqual([sizes[0], sizes[1], sizes[4]], [6, 12, 10]);
});

test("a reload keeps the editor and a new book, and Undo covers everything", async () => {
    const page = await book(LISTS);
    await page.click("#book-type");
    await page.fill("#editor-name", "Birds");
    await page.focus("[aria-label='Word 1']");
    await paste(page, "owl\tIt hoots\nhen\tIt clucks");
    await page.waitForSelector("[aria-label='Word 3']");
    await page.fill("#editor-text", "wren, ja");
    await page.reload();
    await page.waitForSelector("#editor[open]");
    assert.deepEqual(
        [await page.inputValue("[aria-label='Clue 2']"), await page.inputValue("#editor-text")],
        ["It clucks", "wren, ja"],
    );
    await page.click("#editor-done");
    await page.click("#book >> text=More options");
    await page.fill("#book-front", "# Welcome");
    await page.click("[aria-label='Take back Your pages at the front']");
    await page.dblclick("[aria-label='Remove Towns']");
    assert.equal((await rowsOf(page)).length, 3);
    await page.dblclick("#book-undo");
    assert.deepEqual(
        [(await rowsOf(page)).length, await page.inputValue("#book-front")],
        [4, "# Welcome"],
    );
    await page.click("#book-new");
    await page.reload();
    await shows(page, "#book-obstacle", "Open a spreadsheet");
    await page.click("#book-undo");
    await shows(page, "#contents", "Birds");
});

test("a book has one language, which typed lists, topics and the cover follow", async () => {
    const page = await open("book");
    await settled(page);
    await addTopics(page, ["fruit"], { language: "es" });
    await page.click("#book-type");
    await page.fill("#editor-text", "niño, camión");
    await page.click("#editor-done");
    assert.equal(await page.inputValue("#book-language"), "es");
    assert.deepEqual(
        (await puzzlesOf(page))[1].words.map(({ cells }) => cells.join("")),
        ["NIÑO", "CAMION"],
    );
    assert.match(readPdf(await download(page, "#save-cover")).pages[0], /Sopa de letras/i);
    await page.selectOption("#book-language", "de");
    await shows(page, "#contents", "Obst");
    assert.deepEqual(
        (await puzzlesOf(page)).map(({ language }) => language),
        ["de", "de"],
    );
});

test("Read as… switches a spreadsheet between rows and columns", async () => {
    const page = await book({
        "a.csv": "Pets,cat,dog\nTrees,oak,elm\nFish,cod,eel\nBirds,owl,hen",
    });
    await page.click("#book-reading-summary");
    await page.selectOption("#book-reading-layout", "columns");
    await shows(page, "#contents", /Pets.*cat.*dog/s);
    await page.selectOption("#book-reading-layout", "rows");
    await shows(page, "#contents", /Pets.*Trees.*Fish.*Birds/s);
    assert.equal((await rowsOf(page)).length, 4);
});

test("a tap on a row brings its page into view, on a tablet and on a phone", async () => {
    for (const width of [768, 360]) {
        const page = await book(LISTS, { viewport: { width, height: 800 }, hasTouch: true });
        await page.tap("#contents >> text=Fish");
        await shows(page, "#book-pages", "3. Fish");
        const { y, height } = await page.locator("#book-pages").boundingBox();
        assert.ok(y >= 0 && y + height <= 800, `${width}: ${y}`);
    }
});

test("a correction of one line changes one list, and keeps the work on the others", async () => {
    const lines = ["Farm cow hen pig", "Wood oak elm ash", "Sea cod eel ray"].flatMap((list) => {
        const [title, ...words] = list.split(" ");
        return words.map((word) => `${title},${word}`);
    });
    const page = await book({ "a.csv": ["Title,Word", ...lines].join("\n") });
    await edit(page, "Farm", { "#editor-name": "Barn", "#editor-size": "9" });
    await edit(page, "Barn", { "#editor-kind": "scramble" });
    await edit(page, "Barn", { "#editor-kind": "search" });
    await edit(page, "Sea", { "[aria-label='Word 1']": "ling" });
    await page.click("[aria-label='Remove Wood']");
    await page.click("#book-reading-summary");
    await page.selectOption("[aria-label='Line 3']", "left out");
    await shows(page, "#book-reading-summary", "8 words");
    const facts = ({ title, words }) => `${title} ${words.map(({ text }) => text)}`;
    const puzzles = await puzzlesOf(page);
    assert.deepEqual(
        [...puzzles.map(facts), puzzles[0].grid.length],
        ["Barn cow,pig", "Sea ling,eel,ray", 9],
    );
});

test("a new topic or language changes no grid that was settled", async () => {
    const page = await book(LISTS);
    await page.selectOption("#book-level", "Rising");
    await page.click("#book >> text=More options");
    await page.fill("#book-size", "18");
    const before = await gridsOf(page);
    await addTopics(page, ["pets"]);
    const other = await book({ "b.json": readFileSync(await download(page, "#save-book")) });
    await other.selectOption("#book-language", "de");
    await shows(other, "#contents", "Haustiere");
    assert.deepEqual((await gridsOf(other)).slice(0, 3), before);
});
