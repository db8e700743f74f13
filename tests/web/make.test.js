import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { download, make, run, scratch, set, settled, shows, upload, wordgrid } from "./support.js";

const PETS = "Title: Pets\ncat\ndog\nhamster\ngoldfish\nguinea pig";
const sheet = (page) => page.locator(".page.current").textContent();

async function printed(page) {
    const path = join(scratch, "printed.pdf");
    await page.pdf({ path, preferCSSPageSize: true });
    const sizes = run("pdfinfo", ["-l", "99", path]).matchAll(/size: +([\d.]+) x ([\d.]+)/g);
    return {
        sizes: [...new Set([...sizes].map(([, w, h]) => `${Math.round(w)}×${Math.round(h)}`))],
        pages: run("pdftotext", [path, "-"]).split("\f").slice(0, -1),
    };
}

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
    const page = await make({ size: "20x26", "large-print": "yes" });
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

test("another arrangement differs, and the draft survives a reload", async () => {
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

test("a dropped CSV in UTF-16 replaces the list, which can be put back", async () => {
    const page = await make({ words: PETS });
    const bytes = [
        ...Buffer.from("\ufeffword;clue\r\nÉtoile;Elle brille\r\nlune;Ronde", "utf16le"),
    ];
    const dataTransfer = await page.evaluateHandle((content) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(content)], "ciel.csv"));
        return transfer;
    }, bytes);
    await page.dispatchEvent("#words", "drop", { dataTransfer });
    await shows(page, "#reading-summary", "2 words and 2 clues");
    await shows(page, ".page.current", "Étoile");
    await page.click("#put-back");
    assert.equal(await page.inputValue("#words"), PETS);
});

test("downloads are whole files, and saved JSON opens as the same sheet", async () => {
    const page = await make({ words: PETS, message: "Well done, class", seed: "9" });
    const before = await sheet(page);
    const svg = await download(page, "#save-svg");
    assert.match(run("xmllint", ["--xpath", "string(/*)", svg]), /hamster/);
    const png = readFileSync(await download(page, "#save-png"));
    assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1654]);
    const json = await download(page, "#save-json");
    assert.match(json, /pets\.json$/);
    assert.equal(JSON.parse(wordgrid(["check", json, "--format=json"])).sound, true);

    const other = await make();
    await upload(other, "pets.json", readFileSync(json));
    await shows(other, "#saved-name", "pets.json");
    await settled(other);
    assert.equal(await sheet(other), before);
});

test("a damaged file gets a message, and the list stays", async () => {
    const page = await make({ words: PETS });
    const json = wordgrid(["make", "--words=cat,dog", "--format=json"]);
    const puzzle = JSON.parse(json);
    puzzle.grid[puzzle.words[0].row][puzzle.words[0].col] = "Q";
    const files = {
        "cut.json": [json.slice(0, 90), /cut short/],
        "newer.json": [json.replace('"version":1', '"version":9'), /version 9/],
        "edited.json": [JSON.stringify(puzzle), /not sound/],
        "other.json": ['{"format":"wordgrid"}', /version/],
        "list.pdf": ["%PDF-1.7\n\0", /PDF/],
        "list.rtf": ["{\\rtf1 cat}", /rich text/],
        "list.xlsx": ["PK\x03\x04", /save it as CSV/],
    };
    for (const [name, [content, cause]] of Object.entries(files)) {
        await upload(page, name, content);
        await shows(page, "#notice", `${name} can't be opened`);
        assert.match(await page.textContent("#notice-text"), cause);
    }
    assert.equal(await page.inputValue("#words"), PETS);
    assert.match(await sheet(page), /hamster/);
});
