// Drives the built page in Chromium, and the command line that it must agree with.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const build = resolve(process.env.WORDGRID_BUILD ?? "build");
const leaks = fileURLToPath(new URL("../support/library-leaks.txt", import.meta.url));
process.env.LSAN_OPTIONS = `suppressions=${leaks}:print_suppressions=0`;
export const pagePath = join(build, "wordgrid.html");
export const scratch = mkdtempSync(join(tmpdir(), "wordgrid-"));
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export function run(program, args, input = "") {
    return execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe" });
}

export const wordgrid = (args, input) => run(join(build, "wordgrid"), args, input);

/** The lines that a run which succeeds writes on stderr. */
export function complaintsOf(args, input) {
    const { status, stderr } = spawnSync(join(build, "wordgrid"), args, {
        input,
        encoding: "utf8",
    });
    assert.equal(status, 0, stderr);
    return stderr.split("\n").filter(Boolean);
}

/** The JSON of a puzzle that the command line makes, with its share code. */
export function made(...args) {
    const [json, code] = ["json", "code"].map((f) =>
        wordgrid([...args, "--seed=5", "--format", f]),
    );
    return { ...JSON.parse(json), code: code.trim() };
}

const FIND_BROWSER = "command -v chromium-headless-shell || command -v chromium";
const browser = await chromium.launch({ executablePath: run("sh", ["-c", FIND_BROWSER]).trim() });

/** No test may make the page throw, break its policy or ask for anything but itself. */
const mishaps = [];

afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(mishaps.splice(0), []);
});

after(async () => {
    await browser.close();
    rmSync(scratch, { recursive: true });
});

/** Opens the page as a first visit, or with `storage` from an earlier one. */
export async function open(fragment = "", { file = pagePath, storage, ...settings } = {}) {
    const address = pathToFileURL(file).href;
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

export const settled = (page) => page.waitForSelector("#preview[aria-busy=false]");

/** Opens the Make view, and sets its controls by name. */
export async function make(fields = {}, settings = {}) {
    const page = await open("", settings);
    await settled(page);
    await page.click("text=More options");
    await set(page, fields);
    return page;
}

export async function set(page, fields) {
    for (const [name, value] of Object.entries(fields)) {
        const control = page.locator(`#make-form [name="${name}"]`);
        const type = await control.first().evaluate((element) => element.type);
        if (type === "radio") await page.check(`[name="${name}"][value="${value}"]`);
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
    const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
    const path = join(scratch, file.suggestedFilename());
    await file.saveAs(path);
    return path;
}

export function upload(page, name, content) {
    return page.setInputFiles("#file", { name, mimeType: "", buffer: Buffer.from(content) });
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
