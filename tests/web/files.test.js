// What the Make view opens, and what it hands out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { test } from "node:test";
import { unzipSync } from "fflate";
import {
    download,
    make,
    myLists,
    readPdf,
    run,
    set,
    settled,
    sheet,
    shows,
    upload,
    wordgrid,
    workbook,
} from "./support.js";

const PETS = "Title: Pets\ncat\ndog\nhamster\ngoldfish\nguinea pig";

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
    const page = await make({
        words: PETS,
        message: "Well done, class",
        seed: "9",
        list: "none",
        case: "lower",
        key: "none",
        paper: "a4",
    });
    const before = await sheet(page);
    const svg = await download(page, "#save-svg");
    assert.match(run("xmllint", ["--xpath", "string(/*)", svg]), /Pets/);
    const png = readFileSync(await download(page, "#save-png"));
    assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1654]);
    assert.equal(Math.round(png.readUInt32BE(png.indexOf("pHYs") + 4) * 0.0254), 200);
    const json = await download(page, "#save-json");
    assert.match(json, /pets\.json$/);
    assert.equal(JSON.parse(wordgrid(["check", json, "--format=json"])).sound, true);

    const other = await make({}, { locale: "en-US" });
    await upload(other, { "pets.json": readFileSync(json) });
    await shows(other, "#saved-name", "pets.json");
    await settled(other);
    assert.equal(await sheet(other), before);
    const { sizes, pages } = readPdf(await download(other, "#save-pdf"));
    assert.deepEqual(
        [sizes, pages.length, await other.inputValue("#case")],
        [["595×842"], 1, "lower"],
    );
});

test("a damaged file gets a message, and the list stays", async () => {
    const page = await make({ words: PETS });
    const json = wordgrid(["make", "--words=cat,dog", "--format=json"]);
    const puzzle = JSON.parse(json);
    puzzle.grid[puzzle.words[0].row][puzzle.words[0].col] = "Q";
    const files = {
        "cut.json": [json.slice(0, 90), /the JSON is damaged/],
        "newer.json": [json.replace('"version":1', '"version":9'), /version 9/],
        "edited.json": [JSON.stringify(puzzle), /not sound/],
        "other.json": ['{"format":"wordgrid"}', /version/],
        "empty.txt": ["", /empty/],
        "list.pdf": ["%PDF-1.7\n\0", /PDF/],
        "list.rtf": ["{\\rtf1 cat}", /rich text/],
        "list.xlsx": ["PK\x03\x04", /damaged/],
    };
    for (const [name, [content, cause]] of Object.entries(files)) {
        await upload(page, { [name]: content });
        await shows(page, "#notice", `${name} can't be opened`);
        assert.match(await page.textContent("#notice-text"), cause);
    }
    assert.equal(await page.inputValue("#words"), PETS);
    assert.match(await sheet(page), /hamster/);
});

test("a workbook is read as on the command line, and each sheet and file is a list", async () => {
    const path = workbook({
        Sums: [
            ["Answer", "Clue"],
            [12, "Six, twice"],
            ["R&amp;D", "Two letters"],
        ],
        Birds: [["owl"], ["wren"]],
    });
    const page = await make();
    await upload(page, { "a.xlsx": readFileSync(path), "b.txt": "Title: Trees\noak\nelm" });
    await shows(page, "#pages", "R&D");
    const flags = ["--sheet=Sums", "--seed=1", "--level=medium", "--paper=a4", "--format=json"];
    assert.equal(
        readFileSync(await download(page, "#save-json"), "utf8"),
        wordgrid(["make", path, ...flags]),
    );
    assert.deepEqual(await myLists(page), ["Birds", "Sums", "Trees"]);
});

test("a file in an old encoding is read, and the page says which it took", async () => {
    const page = await make();
    const bytes = [..."кошка\nсобака\nлошадь\nкорова"].map((c) =>
        c === "\n" ? 10 : c.charCodeAt(0) - 0x350,
    );
    await upload(page, { "old.txt": bytes });
    await shows(page, "#pages", "собака");
    await shows(page, "body", "was read as windows-1251");
});

test("a PDF comes with no dialog, in its style's fonts and with its logo", async () => {
    const page = await make({
        words: "Title: (Pets) \\ ζώα\ncat\nwąż",
        style: "young",
        pictures: "yes",
        count: "2",
        paper: "letter",
    });
    await page.setInputFiles("#logo", await download(page, "#save-grid"));
    await shows(page, "#chosen", "Logo");
    const path = await download(page, "#save-pdf");
    const { sizes, pages, fonts } = readPdf(path);
    assert.deepEqual([sizes, pages.length], [["612×792"], 3]);
    assert.ok(fonts.includes("WGKid-normal"));
    assert.match(pages[1], /\(Pets\) \\ ζώα.*wąż/s);
    assert.match(run("pdfimages", ["-list", path]), /image.*rgb/);
    run("qpdf", ["--check", path]);
});

test("a script that needs shaping goes through the dialog, and the page says so", async () => {
    const page = await make({ words: "قطة, كلب" });
    await shows(page, "#sheet-notes", /lack “.\p{sc=Arabic}.”.*print dialog/u);
    await page.evaluate(() => (window.print = () => (document.body.dataset.printed = "yes")));
    await page.click("#save-pdf");
    await page.waitForSelector("[data-printed]");
    assert.match(await page.textContent("#printout"), /قطة/);
});

test("the pages come as pictures, the grid on a clear ground, and a table as text", async () => {
    const page = await make(
        { words: "<b>old, cat", size: "6", count: "2" },
        { permissions: ["clipboard-read", "clipboard-write"] },
    );
    assert.deepEqual(Object.keys(unzipSync(readFileSync(await download(page, "#save-zip")))), [
        "page-1.png",
        "page-2.png",
        "page-3.png",
    ]);
    const grid = readFileSync(await download(page, "#save-grid"));
    const corner = await page.evaluate(
        async (bytes) => {
            const pen = new OffscreenCanvas(1, 1).getContext("2d");
            pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
            return pen.getImageData(0, 0, 1, 1).data[3];
        },
        [...grid],
    );
    assert.deepEqual([corner, grid.readUInt32BE(16)], [0, grid.readUInt32BE(20)]);
    await set(page, { count: "1" });
    await page.click("#downloads summary");
    await page.click("#copy-table");
    await shows(page, "#notice", "copied");
    const html = await page.evaluate(async () =>
        (await (await navigator.clipboard.read())[0].getType("text/html")).text(),
    );
    assert.equal(html.match(/<td/g).length, 36);
    assert.match(html, /&lt;b&gt;old/);
});

test("curly quotes, dashes and accents in clues need no dialog", async () => {
    const words = "owl: It’s wise — or so they say\ncup: Un café\nparty: Une fe\u0302te, “grande”";
    const page = await make({ words, list: "clues" });
    assert.match(
        readPdf(await download(page, "#save-pdf")).pages[0],
        /It’s wise — or.*café.*fête, “grande”/s,
    );
});

test("a table of a sheet with only pictures gives no answer away", async () => {
    const page = await make(
        { words: "cat, banana", pictures: "yes", list: "none", key: "none" },
        { permissions: ["clipboard-read", "clipboard-write"] },
    );
    await page.click("#downloads summary");
    await page.click("#copy-table");
    await shows(page, "#notice", "copied");
    const copied = await page.evaluate(async () => {
        const [item] = await navigator.clipboard.read();
        return Promise.all(item.types.map(async (type) => (await item.getType(type)).text()));
    });
    assert.doesNotMatch(copied.join(), /banana/i);
    assert.equal(copied.join().match(/<img/g).length, 2);
});

test("the footer of a reopened file can be emptied", async () => {
    const page = await make();
    await upload(page, {
        "a.json": wordgrid(["make", "--words=cat,dog", "--footer=Room 12", "--format=json"]),
    });
    await shows(page, "#pages", "Room 12");
    await set(page, { footer: "" });
    assert.doesNotMatch(await sheet(page), /Room 12/);
});

test("a Word document and a Markdown note open as lists", async () => {
    const page = await make();
    const xml =
        "<document><p><r><t>oak - It has acorns</t></r></p><p><r><t>elm - It is tall</t></r></p></document>";
    await upload(page, { "trees.docx": [...zipSync({ "word/document.xml": strToU8(xml) })] });
    await shows(page, "#pages", "elm");
    assert.match(await page.inputValue("#words"), /^oak - It has acorns/);
    await upload(page, {
        "boats.md":
            "# Boats\n\n- **keel**:\n  A [ridge](r.md)\n- **mast**: A pole\n- **oar**: It rows",
    });
    await shows(page, "#pages", "Boats");
    await shows(page, "#reading-summary", "3 words");
    assert.doesNotMatch(await sheet(page), /[*]|r[.]md/);
});
