// Times the page in Chromium, from opening the file to its first sheet, and over a book.
// Usage: node page.js wordgrid.html
import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const executablePath = execSync("command -v chromium-headless-shell", { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const median = (times) => Math.round(times.sort((a, b) => a - b)[times.length >> 1]);

const timeToOpen = `(async () => {
    const start = performance.now();
    document.querySelector("#daily-scramble").click();
    while (!document.querySelector("#game:not([hidden]) .tiles")) await new Promise(requestAnimationFrame);
    return performance.now() - start;
})()`;

let page;
for (const locale of ["ar", "de", "en"]) {
    const firsts = [];
    for (let run = 0; run < 7; run++) {
        await page?.close();
        page = await browser.newPage({ locale });
        await page.goto(pathToFileURL(process.argv[2]).href);
        firsts.push(
            await (
                await page.waitForFunction(
                    'document.querySelector("#pages svg") && performance.now()',
                )
            ).jsonValue(),
        );
    }
    console.log(`the first sheet in ${locale}: median ${median(firsts)} ms`);
}

const opens = [];
await page.click("#tabs >> text=Play");
await page.click("#month-back");
for (let day = 0; day < 14; day++) {
    await page.locator("#calendar button").nth(day).click();
    await page.waitForSelector("#daily-search:focus");
    opens.push(await page.evaluate(timeToOpen));
    await page.goBack();
}
console.log(
    `a daily board opens: median ${median(opens)} ms, worst ${Math.round(opens.at(-1))} ms`,
);

await page.click("#tabs >> text=Book");
await page.click("#book >> text=More options");
await page.fill("#book-count", "100");
await page.click("#book-topics");
await page.waitForSelector("[data-topic=castles]");
await page.evaluate(
    "window.longest = 0; new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => (longest = Math.max(longest, task.duration)))).observe({ type: 'longtask' })",
);
const start = Date.now();
await page.click("[data-topic=castles]");
await page.click("#topics-close");
await page.waitForSelector("#book-sheet-notes >> text=100 puzzles");
const shown = Date.now();
await Promise.all([page.waitForEvent("download"), page.click("#save-interior")]);
console.log(`a book of 100 puzzles: ${shown - start} ms, and its PDF ${Date.now() - shown} ms`);
console.log(`the longest task meanwhile: ${await page.evaluate("longest")} ms (0 if under 50)`);
await browser.close();
