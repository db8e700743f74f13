// Drives the built page in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { pagePath, run, scratch } from "./programs.js";

export * from "./programs.js";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const FIND_BROWSER = "command -v chromium-headless-shell || command -v chromium";
const browser = await chromium.launch({ executablePath: run("sh", ["-c", FIND_BROWSER]).trim() });

/** No test may make the page throw, break its policy or ask for anything but itself. */
const mishaps = [];

afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(mishaps.splice(0), []);
});

after(() => browser.close());

/** Opens the page as a first visit, or with `storage` from an earlier one. */
export async function open(
    fragment = "",
    { file = pagePath, address = pathToFileURL(file).href, storage, ...settings } = {},
) {
    const context = await browser.newContext({ locale: "en-GB", offline: true, ...settings });
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => mishaps.push(error.message));
    page.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
    context.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(address) && !/^(blob|data):/.test(url)) mishaps.push(url);
    });
    if (storage)
        await page.addInitScript((records) => {
            if (!localStorage.length) Object.assign(localStorage, records);
        }, storage);
    await page.goto(`${address}#${fragment}`);
    return page;
}

export const settled = (page) =>
    page.waitForSelector("main > :not([hidden]) .preview[aria-busy=false]:has(.page, .obstacle p)");
export const sheet = (page) => page.locator("#pages").textContent();

/** Opens the Make view, and sets its controls by name. */
export async function make(fields = {}, settings = {}) {
    const page = await open("", settings);
    await settled(page);
    await page.click("#make >> text=More options");
    await set(page, fields);
    return page;
}

export async function set(page, fields) {
    for (const [name, value] of Object.entries(fields)) {
        const control = page.locator(name === "words" ? "#words" : `#make-form [name="${name}"]`);
        const type = await control.first().evaluate((element) => element.type);
        if (type === "radio") await page.check(`#make [name="${name}"][value="${value}"]`);
        else if (type === "checkbox") await control.check();
        else if (type === "select-one") await control.selectOption(value);
        else await control.fill(value);
    }
    await settled(page);
}

/** Waits until an element is in view with some text. */
export async function shows(page, selector, text) {
    try {
        await page.locator(selector, { hasText: text }).first().waitFor();
    } catch {
        assert.fail(`${selector} lacks ${text}: ${await page.locator(selector).allTextContents()}`);
    }
}

/** Presses a button, and gives the path of the file that comes of it. */
export async function download(page, selector) {
    if (await page.locator(`#downloads ${selector}`).count())
        await page.click("#downloads summary");
    const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
    const path = join(scratch, file.suggestedFilename());
    await file.saveAs(path);
    return path;
}

/** `files` has the content of each, by its name. */
export function upload(page, files, picker = "#file") {
    return page.setInputFiles(
        picker,
        Object.entries(files).map(([name, content]) => ({
            name,
            mimeType: "",
            buffer: Buffer.from(content),
        })),
    );
}

/** The titles in My lists. */
export async function myLists(page) {
    await page.click(":is(#my-lists, #my-books):visible");
    await page.waitForSelector("#library-list li, #library-status:not(:empty)");
    const titles = await page.locator("#library-list bdi").allTextContents();
    await page.keyboard.press("Escape");
    return titles.sort();
}

/** What IndexedDB has, by key. An image is given as its size. */
export const stored = (page, store = "records") =>
    page.evaluate(async (name) => {
        const done = (request) =>
            new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await done(indexedDB.open("wordgrid"));
        const source = database.transaction(name).objectStore(name);
        const [keys, values] = await Promise.all([
            done(source.getAllKeys()),
            done(source.getAll()),
        ]);
        database.close();
        return Object.fromEntries(
            keys.map((key, i) => [key, values[i].bytes?.byteLength ?? values[i]]),
        );
    }, store);

/** As another tab would. */
export const store = (page, records, name = "records") =>
    page.evaluate(
        async ([all, store]) => {
            const request = indexedDB.open("wordgrid");
            await new Promise((resolve) => (request.onsuccess = resolve));
            const writing = request.result.transaction(store, "readwrite");
            for (const [key, record] of Object.entries(all))
                writing.objectStore(store).put(record, key);
            await new Promise((resolve) => (writing.oncomplete = resolve));
            for (const key of store === "records" ? Object.keys(all) : [])
                new BroadcastChannel("wordgrid").postMessage(key);
        },
        [records, name],
    );

/** Through the clipboard, over whatever is selected. */
export async function paste(page, text) {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((each) => navigator.clipboard.writeText(each), text);
    await page.keyboard.press("Control+V");
}

export async function pasteOver(page, text) {
    await page.press("#words", "Control+A");
    await paste(page, text);
    await settled(page);
}

export async function secondTab(page) {
    const tab = await page.context().newPage();
    tab.on("pageerror", (error) => mishaps.push(error.message));
    await tab.goto(page.url());
    return tab;
}

export function cell(page, row, col) {
    return page.locator("[role=row]").nth(row).locator("[role=gridcell]").nth(col);
}

export async function gridOf(page) {
    await page.waitForSelector("#game:not([hidden]) [role=grid]");
    return page.$$eval("[role=row]", (rows) =>
        rows.map((row) => [...row.children].map((each) => each.textContent)),
    );
}

export const fixture = (name) =>
    JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8"));

export const asStorage = (records) =>
    Object.fromEntries(
        Object.entries(records).map(([key, record]) => [key, JSON.stringify(record)]),
    );
