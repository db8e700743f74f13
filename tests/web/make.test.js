import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import {
    download,
    gridOf,
    make,
    readPdf,
    run,
    scratch,
    set,
    settled,
    sheet,
    shows,
} from "./support.js";

const PETS = "Title: Pets\ncat\ndog\nhamster\ngoldfish\nguinea pig";

async function printed(page) {
    const path = join(scratch, "printed.pdf");
    await page.pdf({ path, preferCSSPageSize: true });
    return readPdf(path);
}

test("each kind shows only its own options", async () => {
    const page = await make();
    const shown = () => Promise.all(["#mystery", "#pick"].map((id) => page.isVisible(id)));
    assert.deepEqual(await shown(), [false, true]);
    await page.check("[name=kind][value=scramble]");
    assert.deepEqual(await shown(), [true, false]);
});

test("it opens on an example that needs no note", async () => {
    const page = await make();
    assert.match(await sheet(page), /Animals of the Far North.*polar bear/s);
    assert.equal(await page.locator("#make-form .message").count(), 0);
});

test("a pasted list is shown as it was read, and becomes a sheet", async () => {
    const page = await make({ words: "1. ijsbeer: Wit\n2. vrij: Niet bezet", language: "nl" });
    await shows(page, "#reading-summary", "2 words and 2 clues");
    assert.equal(await page.locator("#reading-words .cells span").first().textContent(), "IJ");
    await page.click("text=Print the clues");
    await settled(page);
    assert.match(await sheet(page), /Niet bezet/);
    assert.doesNotMatch(await sheet(page), /ijsbeer/);
});

test("a class set prints a page a pupil at the paper's size, then the keys", async () => {
    const page = await make({ words: PETS, count: "30" });
    const { sizes, pages } = await printed(page);
    await shows(page, "#page-number", `of ${pages.length}`);
    assert.deepEqual(sizes, ["595×842"]);
    assert.equal(new Set(pages.slice(0, 30)).size, 30);
    assert.ok(pages.length > 30);
    for (const [index, text] of pages.entries()) {
        assert.equal(text.includes("Answer key"), index >= 30);
        assert.equal(text.includes("guinea pig") && text.includes("Name"), index < 30);
        assert.doesNotMatch(text, /Your words|Download/);
    }
});

test("a list that runs on to another page is announced", async () => {
    const page = await make({ size: "20x29", "large-print": "yes" });
    await shows(page, "#sheet-notes", /not enough for "Animals/);
    assert.equal((await printed(page)).pages.length, 3);
});

test("an American gets Letter, and can leave the key out", async () => {
    const { sizes, pages } = await printed(await make({ key: "none" }, { locale: "en-US" }));
    assert.deepEqual([sizes, pages.length], [["612×792"], 1]);
});

test("an error stands beside its control, stops the printing, and a click mends it", async () => {
    const page = await make({ words: "conditional, cat", size: "10" });
    await shows(page, ".field:has(#size) + #make-fault", /conditional.*11 letters/i);
    assert.doesNotMatch(await page.textContent("#make-fault"), /--/);
    assert.doesNotMatch((await printed(page)).pages.join(), /Find the words/);
    await page.click("#make-fault >> text=Make it 11 × 11");
    await settled(page);
    assert.equal(await page.inputValue("#size"), "11");
    assert.equal(await page.locator("[aria-invalid]").count(), 0);
    assert.match(await sheet(page), /conditional/);
});

test("an edit overtakes a long search", async () => {
    const page = await make();
    const words = Array.from({ length: 200 }, (_, i) => (7919 * (i + 999)).toString(36));
    await page.fill("#size", "tight");
    await page.fill("#count", "500");
    await page.fill("#words", words.join("\n"));
    await page.locator(".working").waitFor();
    await set(page, { words: PETS, count: "1" });
    assert.match(await sheet(page), /hamster/);
});

test("another arrangement differs, and the list survives a reload", async () => {
    const page = await make({ words: PETS, level: "easy", shape: "heart", "large-print": "yes" });
    const first = await sheet(page);
    await page.click("#another");
    await settled(page);
    const second = await sheet(page);
    assert.notEqual(second, first);
    await page.reload();
    await settled(page);
    assert.equal(await page.inputValue("#words"), PETS);
    assert.equal(await sheet(page), second);
});

test("a misread line and a misread column are corrected by a click", async () => {
    const page = await make({ words: "pets\ncat\ndog\nbring a pencil" });
    await page.click("#reading-summary");
    await page.selectOption("[aria-label='Line 1']", "title");
    await page.selectOption("[aria-label='Line 4']", "left out");
    await shows(page, "#reading-summary", "2 words");
    await page.fill("#words", "pets\nhamster\ncat\ndog\nbring a pencil");
    await shows(page, "#reading-summary", "3 words");
    await set(page, { words: "Word,Clue\nowl,búho\nfox,zorro" });
    await page.selectOption("[aria-label='Column 2']", "word");
    await page.selectOption("[aria-label='Column 1']", "clue");
    await shows(page, "#reading-summary", "2 words and 2 clues");
    await shows(page, "#reading-words", "zorro");
});

test("a topic is found, in two languages, and its words can be changed", async () => {
    const page = await make();
    await page.click("#pick-topic");
    await page.fill("#topics-query", "dinosuar");
    await shows(page, "#topics-status", "nearest are dinosaurs");
    await page.selectOption("#topics-language", "es");
    await page.selectOption("#topics-second", "de");
    await page.fill("#topics-query", "manzana");
    await page.click("[data-topic=fruit]");
    await shows(page, "#pages", /manzana\s*Apfel/);
    await page.click("#topic-edit");
    assert.match(await page.inputValue("#words"), /manzana: Apfel/);
    await settled(page);
    assert.match(await sheet(page), /manzana\s*Apfel/);
});

test("each kind keeps its own settings, and each list has its own boards", async () => {
    const page = await make({
        words: "# A\ncat: Purrs\ndog: Barks\n# B\nowl: Hoots",
        size: "15",
        list: "clues",
    });
    const before = await sheet(page);
    await set(page, { kind: "scramble" });
    assert.equal(await page.inputValue("#size"), "");
    assert.match(await sheet(page), /A.*cat dog.*B.*owl/s);
    await set(page, { kind: "search" });
    assert.equal(await sheet(page), before);
});

test("Play and Share take the sheet that is in view", async () => {
    const page = await make({ words: PETS, count: "5" });
    await page.click("#page-on", { clickCount: 2 });
    const letters = (await sheet(page)).match(/^[A-Z]$/gm).join("");
    await page.click("#share-it");
    assert.equal(await page.locator("#share-choice :checked").textContent(), "Puzzle 3");
    await page.keyboard.press("Escape");
    await page.click("#play-it");
    assert.equal((await gridOf(page)).flat().join(""), letters);
    assert.match(await page.locator("#game-choice :checked").textContent(), /Puzzle 3/);
});

test("the page credits all that it holds, and no part of a font has a reserved name", async () => {
    const page = await make();
    const credits = await page.textContent("footer");
    for (const name of [
        "Shutterstock",
        "musl",
        "Rich Felker",
        "jsPDF",
        "Adobe",
        "Jake Archibald",
        "Microsoft",
    ])
        assert.ok(credits.includes(name), name);
    const font = gunzipSync(Buffer.from(await page.textContent("#WG-Kid-bold"), "base64"));
    writeFileSync(join(scratch, "font.ttf"), font);
    const names = run("fc-scan", [
        "-f",
        "%{family} %{fullname} %{postscriptname}",
        join(scratch, "font.ttf"),
    ]);
    assert.deepEqual([/WG Kid/.test(names), /Andika/.test(names)], [true, false]);
});

test("words to keep out hold for an Unscrambler too", async () => {
    const page = await make({ words: "cab, oar, tin", kind: "scramble", size: "4" });
    const goalOf = async () =>
        JSON.parse(readFileSync(await download(page, "#save-json"), "utf8")).goal;
    assert.match(await goalOf(), /^cab oar tin/);
    await set(page, { block: "cot" });
    assert.doesNotMatch(await goalOf(), /^cab oar tin/);
});
