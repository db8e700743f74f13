import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
    complaintsOf,
    download,
    open,
    readPdf,
    scratch,
    settled,
    shows,
    upload,
    wordgrid,
} from "./support.js";

const spreadsheet = fileURLToPath(new URL("../../examples/book.csv", import.meta.url));
const puzzlesOf = (text) =>
    text
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
const gridsOf = (puzzles) =>
    puzzles.map(({ title, grid, board }) => [title, String(grid ?? board)]);
const saved = async (page) => readFileSync(await download(page, "#save-book"), "utf8");

async function book(files) {
    const page = await open("book");
    await shows(page, "#book-obstacle", "Open a spreadsheet");
    await upload(page, files, "#book-file");
    await shows(page, "#book-sheet-notes", "The book has");
    return page;
}

test("a spreadsheet gives the command line's book, as an interior and a cover", async () => {
    const page = await book({ "book.csv": readFileSync(spreadsheet) });
    await page.fill("#book-title", "Rainy Days");
    await page.fill("#book-trim", "6x9");
    const [pdf, cover] = ["own.pdf", "own-cover.pdf"].map((name) => join(scratch, name));
    const args = ["book", spreadsheet, "--title=Rainy Days", "--trim=6x9", "--seed=1"];
    complaintsOf([...args, "-o", pdf, "--cover", cover]);
    assert.deepEqual(
        gridsOf(puzzlesOf(await saved(page))),
        gridsOf(puzzlesOf(wordgrid([...args, "--format=json"]))),
    );
    const interior = readPdf(await download(page, "#save-interior"));
    assert.deepEqual(
        [interior.sizes, interior.pages.length],
        [["432×648"], readPdf(pdf).pages.length],
    );
    assert.deepEqual(readPdf(await download(page, "#save-cover")).sizes, readPdf(cover).sizes);
    await page.click("#contents >> text=Volcanoes");
    await shows(page, "#book-pages", "6. Volcanoes");
});

test("one puzzle is moved, redrawn or edited, and the others stay", async () => {
    const page = await book({
        "10 Beach.txt": "sand\nwave",
        "2 Farm.txt": "cow\nhen",
        "1 Forest.txt": "oak\nelm",
    });
    const [forest, farm, beach] = gridsOf(puzzlesOf(await saved(page)));
    assert.deepEqual([forest[0], farm[0], beach[0]], ["Forest", "Farm", "Beach"]);
    await page.click("[aria-label='Move Beach up']");
    await page.click("[aria-label='Redraw Forest']");
    const [redrawn, ...others] = gridsOf(puzzlesOf(await saved(page)));
    assert.deepEqual(others, [beach, farm]);
    assert.notDeepEqual(redrawn, forest);
    await page.click("[aria-label='Edit Farm']");
    await page.fill("#editor-text", "Title: Barn\ncow\ngoat");
    await page.click("#editor-keep");
    await page.click("[aria-label='Remove Beach']");
    await page.click("#book-undo");
    await page.reload();
    await shows(page, "#book-sheet-notes", "3 puzzles");
    const edited = puzzlesOf(await saved(page));
    assert.deepEqual(gridsOf(edited).slice(0, 2), [redrawn, beach]);
    assert.equal(edited[2].words[1].text, "goat");
});

test("a saved book opens whole in another browser and on the command line", async () => {
    const page = await book({ "pets.txt": "Level: easy\ncat\ndog" });
    await page.click("#book-topics");
    await page.click("[data-topic=castles]");
    await page.click("#topics-close");
    await page.click("#book >> text=More options");
    await page.fill("#book-title", "Two");
    await page.fill("#book-front", "# Welcome\nTake a pencil.");
    await page.check("#book-large-print");
    await page.fill("#book-pick", "2");
    const path = await download(page, "#save-book");
    const text = readFileSync(path, "utf8");
    complaintsOf(["book", path, "-o", join(scratch, "two.pdf")]);
    assert.match(readPdf(join(scratch, "two.pdf")).pages.join(), /Two.*Take a pencil.*Castles/s);
    const other = await book({ "two.json": text });
    assert.deepEqual(puzzlesOf(await saved(other)), puzzlesOf(text));
    await other.click("[aria-label='Redraw Pets']");
    const [pets, castles] = puzzlesOf(await saved(other));
    assert.deepEqual([pets.directions.length, castles.grid], [2, puzzlesOf(text)[1].grid]);
    await other.click("#book >> text=More options");
    await other.fill("#book-size", "14");
    await other.click("text=Redraw them");
    assert.deepEqual(
        puzzlesOf(await saved(other)).map(({ grid }) => grid.length),
        [14, 14],
    );
});

test("a long book shows its progress, and can be cancelled", async () => {
    const page = await open("book");
    await page.click("#book >> text=More options");
    await page.fill("#book-size", "tight");
    await page.click("#book-topics");
    await page.click("#topics-all");
    await shows(page, "#book-doing", /\d+ of 219 puzzles/);
    await page.click("#book-cancel");
    await shows(page, "#book-obstacle", "not made yet");
    await page.fill("#book-size", "");
    await settled(page);
    await shows(page, "#book-sheet-notes", "219 puzzles");
});
