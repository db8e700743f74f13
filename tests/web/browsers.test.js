// The main jobs in Firefox and WebKit, by touch and 360 px wide. Neither has so narrow a window, so
// the page is in a frame.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { firefox, until, webkit } from "./drivers.js";
import { made, pagePath, readPdf, scratch, wordgrid, workbook } from "./programs.js";

const frame = join(scratch, "phone.html");
writeFileSync(
    frame,
    `<body style="margin:0"><iframe src="${pathToFileURL(pagePath)}" style="border:0;width:360px;height:100vh">`,
);

/** Downloads are caught in the page, since neither driver hands them over. */
function catchDownloads() {
    const create = URL.createObjectURL;
    const blobs = new Map();
    URL.createObjectURL = (blob) => [...blobs.set(create(blob), blob).keys()].at(-1);
    HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => (document.body.dataset.download = reader.result.split(",")[1]);
        reader.readAsDataURL(blobs.get(this.href));
    };
}

function phoneOf({ send }) {
    const run = (work, ...args) =>
        send("ExecuteScript", { script: `return (${work})(...arguments)`, args });
    const textOf = (selector) => run((s) => document.querySelector(s)?.textContent ?? "", selector);
    const centreOf = (selector, index = 0) =>
        until(`${selector} shows`, () =>
            run(
                (s, i) => {
                    const target = document.querySelectorAll(s)[i];
                    if (target?.closest("[inert]")) return 0;
                    target?.scrollIntoView({
                        block: target.matches("button") ? "center" : "nearest",
                    });
                    const { x, y, width, height } = target?.getBoundingClientRect() ?? {};
                    return width && { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
                },
                selector,
                index,
            ),
        );
    const touch = (first, ...rest) => {
        const move = (point) => ({ type: "pointerMove", duration: 30, ...point });
        const actions = [
            move(first),
            { type: "pointerDown", button: 0 },
            ...rest.map(move),
            { type: "pointerUp", button: 0 },
        ];
        return send("PerformActions", {
            actions: [
                { type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions },
            ],
        });
    };
    const tap = async (selector, index) => touch(await centreOf(selector, index));
    const shows = (selector, text) =>
        until(`${selector} has ${text}`, async () => (await textOf(selector)).includes(text));
    return {
        run,
        tap,
        shows,
        touch,
        centreOf,
        async open(fragment = "make") {
            await send("Navigate", { url: "about:blank" });
            await send("Navigate", { url: pathToFileURL(frame).href });
            await send("SwitchToFrame", { id: 0 });
            await shows("#page-number", "Page 1");
            await run(catchDownloads);
            await run((hash) => void (location.hash = hash), fragment);
        },
        fill: (selector, value) =>
            run(
                (s, text) =>
                    Object.assign(document.querySelector(s), { value: text }).dispatchEvent(
                        new Event("input", { bubbles: true }),
                    ),
                selector,
                value,
            ),
        drop: (name, bytes) =>
            run(
                (fileName, base64) => {
                    const dataTransfer = new DataTransfer();
                    dataTransfer.items.add(
                        new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], fileName),
                    );
                    document.body.dispatchEvent(
                        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
                    );
                },
                name,
                bytes.toString("base64"),
            ),
        async download(selector) {
            const path = join(scratch, "download");
            await run(() => delete document.body.dataset.download);
            await tap(selector);
            writeFileSync(
                path,
                await until("a download", () => run(() => document.body.dataset.download)),
                "base64",
            );
            return path;
        },
    };
}

for (const launch of [firefox, webkit])
    describe(launch.name, () => {
        let browser, phone;
        before(async () => (phone = phoneOf((browser = await launch(scratch)))));
        after(() => browser.stop());

        test("a list becomes a PDF, and outlasts Example and a reload", async () => {
            await phone.open();
            await phone.fill("#words", "Title: Γάτες\nŻółw, кошка, naïve");
            await phone.shows("#pages", "Żółw");
            const { sizes, pages, fonts } = readPdf(await phone.download("#save-pdf"));
            assert.deepEqual(
                [sizes.length, pages.length, fonts],
                [1, 2, ["NotoSans-normal", "NotoSans-bold"]],
            );
            assert.match(pages[0], /Γάτες.*кошка/s);
            assert.ok(await phone.run(() => document.documentElement.scrollWidth <= 360));
            await phone.tap("#example");
            await phone.shows("#pages", "hamster");
            await phone.open();
            await phone.tap("#put-back");
            await phone.shows("#pages", "Żółw");
        });

        test("a topic and a workbook make sheets", async () => {
            await phone.open();
            await phone.tap("#pick-topic");
            await phone.tap("[data-topic=fruit]");
            await phone.shows("#pages", "banana");
            await phone.drop("week.xlsx", readFileSync(workbook({ Week: [["otter"], ["heron"]] })));
            await phone.shows("#pages", "heron");
        });

        test("a book is made, and saved for the command line", async () => {
            await phone.open("book");
            await phone.shows("#book-obstacle", "Open a spreadsheet");
            await phone.drop(
                "book.csv",
                readFileSync(new URL("../../examples/book.csv", import.meta.url)),
            );
            await phone.shows("#book-sheet-notes", "21 puzzles");
            assert.deepEqual(readPdf(await phone.download("#save-interior")).sizes, ["612×792"]);
            assert.equal(readPdf(await phone.download("#save-cover")).pages.length, 1);
            assert.match(wordgrid(["check", await phone.download("#save-book")]), /21 of 21/);
        });

        test("a book and its logo outlast a reload", async () => {
            await phone.open("book");
            await phone.shows("#contents", "Volcanoes");
            await phone.run(() => {
                const canvas = document.createElement("canvas");
                canvas.getContext("2d").fillRect(0, 0, 99, 99);
                canvas.toBlob((blob) => {
                    const [picker, data] = [
                        document.getElementById("book-logo"),
                        new DataTransfer(),
                    ];
                    data.items.add(new File([blob], "logo.png"));
                    Object.assign(picker, { files: data.files }).dispatchEvent(new Event("input"));
                });
            });
            await phone.shows("#book-chosen", "Logo");
            await until("it is saved", () =>
                phone.run(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))),
            );
            await phone.open("book");
            await phone.shows("#book-sheet-notes", "21 puzzles");
            assert.match(
                readFileSync(await phone.download("#save-book"), "utf8"),
                /"logo":"data:image/,
            );
            assert.match(
                readFileSync(await phone.download("#save-interior"), "latin1"),
                /\/DCTDecode/,
            );
        });

        test("a finger finds a word and slides a row", async () => {
            const { code, grid, words } = made("make", "--words=otter, heron", "--directions=E");
            const first = words[0].row * grid[0].length + words[0].col;
            await phone.open(code);
            const ends = [
                await phone.centreOf("[role=gridcell]", first),
                await phone.centreOf("[role=gridcell]", first + 4),
            ];
            await phone.touch(...ends);
            await phone.shows("#found", "1 of 2");
            await phone.open(made("scramble").code);
            await phone.touch(await phone.centreOf(".tile", 0), await phone.centreOf(".tile", 1));
            await phone.shows("#moves", "1");
        });
    });
