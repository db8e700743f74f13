import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { addTopics, book, gridOf, gridsOf, parseLines, puzzlesOf } from "./books.js";
import {
    complaintsOf,
    download,
    open,
    readPdf,
    scratch,
    settled,
    shows,
    wordgrid,
} from "./support.js";

const spreadsheet = fileURLToPath(new URL("../../examples/book.csv", import.meta.url));

test("a spreadsheet gives the command line's book, as an interior and a cover", async () => {
    const page = await book({ "book.csv": readFileSync(spreadsheet) });
    await page.fill("#book-title", "Rainy Days");
    await page.fill("#book-trim", '6" x 9"');
    const [pdf, cover] = ["own.pdf", "own-cover.pdf"].map((name) => join(scratch, name));
    const args = ["book", spreadsheet, "--title=Rainy Days", "--trim=6x9", "--seed=1"];
    complaintsOf([...args, "-o", pdf, "--cover", cover]);
    assert.deepEqual(
        await gridsOf(page),
        parseLines(wordgrid([...args, "--format=json"])).map(gridOf),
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
    const [forest, farm, beach] = await gridsOf(page);
    assert.deepEqual(
        [forest, farm, beach].map((grid) => grid.split(" ")[0]),
        ["Forest", "Farm", "Beach"],
    );
    await page.click("[aria-label='Move Beach up']");
    await page.click("[aria-label='Redraw Forest']");
    const [redrawn, ...others] = await gridsOf(page);
    assert.deepEqual(others, [beach, farm]);
    assert.notDeepEqual(redrawn, forest);
    await page.click("[aria-label='Edit Farm']");
    await page.fill("[aria-label='Word 2']", "goat");
    await page.click("#editor-done");
    await page.click("[aria-label='Remove Beach']");
    await page.click("#book-undo");
    await page.reload();
    await shows(page, "#book-sheet-notes", "3 puzzles");
    const edited = await puzzlesOf(page);
    assert.deepEqual(edited.map(gridOf).slice(0, 2), [redrawn, beach]);
    assert.equal(edited[2].words[1].text, "goat");
});

test("a saved book opens whole in another browser and on the command line", async () => {
    const page = await book({ "pets.txt": "Level: easy\ncat\ndog" });
    await addTopics(page, ["castles"]);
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
    assert.deepEqual(await puzzlesOf(other), parseLines(text));
    await other.click("[aria-label='Redraw Pets']");
    const [pets, castles] = await puzzlesOf(other);
    assert.deepEqual([pets.directions.length, castles.grid], [2, parseLines(text)[1].grid]);
    await other.click("#book >> text=More options");
    await other.fill("#book-size", "14");
    await other.click("text=Redraw them");
    assert.deepEqual(
        (await puzzlesOf(other)).map(({ grid }) => grid.length),
        [14, 14],
    );
});

test("a long book shows its progress, and can be cancelled", async () => {
    const page = await open("book");
    await page.click("#book >> text=More options");
    await page.fill("#book-size", "tight");
    await page.click("#book-topics");
    await page.click("#topics-all");
    await shows(page, "#book-doing", /\d+ of \d{3} puzzles/);
    await page.click("#book-cancel");
    await shows(page, "#book-obstacle", "not made yet");
    await page.fill("#book-size", "");
    await settled(page);
    await shows(page, "#book-sheet-notes", /has \d{3} puzzles/);
});

test("the cover can be asked for while the interior is being written", async () => {
    const page = await book({ "book.csv": readFileSync(spreadsheet) });
    const names = [];
    page.on("download", (file) => names.push(file.suggestedFilename()));
    await page.evaluate(() =>
        ["save-interior", "save-cover"].forEach((id) => document.getElementById(id).click()),
    );
    while (names.length < 2) await page.waitForEvent("download");
    assert.deepEqual(names.sort(), ["book-cover.pdf", "book.pdf"]);
});

test("a book that release 1.1 saved opens whole, with its lists", async () => {
    const text = readFileSync(new URL("../fixtures/v1.1/page-book.json", import.meta.url), "utf8");
    const page = await book({ "old.json": text });
    assert.deepEqual(await gridsOf(page), parseLines(text).map(gridOf));
    assert.equal(await page.inputValue("#book-title"), "Old Friends");
    await page.click("[aria-label='Edit Pets']");
    assert.equal(await page.inputValue("[aria-label='Clue 3']"), "Hops");
    await page.fill("#editor-name", "Friends");
    await page.click("#editor-done");
    assert.equal((await gridsOf(page))[0], gridOf({ ...parseLines(text)[0], title: "Friends" }));
});

test("assorted topics, a design and the publisher's pictures make a book that is kept", async () => {
    const page = await open("book", { locale: "en-US" });
    await settled(page);
    await page.check("#book [name=large-print]");
    await page.selectOption("#book [name=level]", "easy,medium,hard");
    await page.fill("#book-how-many", "12");
    await page.click("#book-assorted");
    await shows(page, "#book-sheet-notes", "12 puzzles");
    await page.click("#book-cover summary");
    await page.selectOption("#book [name=cover-design]", "classic");
    await page.fill("#book [name=cover-color]", "#7a1f3d");
    await page.fill("#book [name=blurb]", "A *fine* <script> book");
    await page.click("#book >> text=More options");
    assert.ok(await page.isChecked("#book [name=bold]"));
    await page.fill("#book [name=front]", "![](corner.png)");
    await shows(page, "#book-sheet-notes", "not among your pictures");
    await page.setInputFiles(
        "#book [name=art]",
        fileURLToPath(new URL("../fixtures/corner.png", import.meta.url)),
    );
    await shows(page, "#book-sheet-notes", '"corner.png" has');
    await page.reload();
    await shows(page, "#book-chosen", "corner.png");
    await page.waitForSelector("#book-pages [fill='#7a1f3d']");
    assert.match(readPdf(await download(page, "#save-cover")).pages[0], /A fine <script> book/);
    const saved = await download(page, "#save-book");
    const puzzles = parseLines(readFileSync(saved, "utf8"));
    const own = parseLines(
        wordgrid(["book", "--puzzles=12", "--large-print", "--seed=1", "--format=json"]),
    );
    const titled = ({ title, looks }) => [title, looks.chapter];
    assert.deepEqual(puzzles.map(titled), own.map(titled));
    assert.deepEqual([puzzles[0].looks.mark, puzzles[11].looks.mark], ["easy", "hard"]);
    assert.match(
        complaintsOf(["book", saved, "-o", join(scratch, "again.pdf")]).join(),
        /"corner.png" has/,
    );
});

test("the words that puzzles share are folded under their number", async () => {
    const page = await book({ "lists.txt": "# A\ncat\nowl\n# B\ncat\nowl\nhen" });
    await page.click("#book-sheet-notes summary >> text=2 words are used");
    await shows(page, "#book-sheet-notes li", '"owl" is in puzzles 1, 2');
});
