// Drives the Book view.
import { readFileSync } from "node:fs";
import { download, open, settled, shows, upload } from "./support.js";

/** `files` has the content of each, by its name. */
export async function book(files, settings) {
    const page = await open("book", settings);
    await settled(page);
    await upload(page, files, "#book-file");
    await shows(page, "#book-sheet-notes", "The book has");
    return page;
}

export async function addTopics(page, names, { language, chapter = "", kind = "search" } = {}) {
    const count = await page.locator("#contents li").count();
    await page.click("#book-topics");
    if (language) await page.selectOption("#topics-language", language);
    await page.fill("#topics-chapter", chapter);
    await page.selectOption("#topics-kind", kind);
    for (const name of names)
        await page.click(`[data-topic=${name}]:has([lang=${language ?? "en"}])`);
    await page.click("#topics-close");
    await page
        .locator("#contents li")
        .nth(count + names.length - 1)
        .waitFor();
}

export const parseLines = (text) =>
    text
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));

export const puzzlesOf = async (page) =>
    parseLines(readFileSync(await download(page, "#save-book"), "utf8"));

export const gridOf = ({ title, grid, board }) => `${title} ${grid ?? board}`;
export const gridsOf = async (page) => (await puzzlesOf(page)).map(gridOf);
