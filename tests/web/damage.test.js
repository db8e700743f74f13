// The page's storage, damaged at random. FUZZ_SECONDS makes it go on for longer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asStorage, fixture, open, settled } from "./support.js";

const ROUNDS = 4;
const records = { ...fixture("v1/browser-storage.json"), ...fixture("v1.1/browser-storage.json") };
const JUNK = [
    null,
    true,
    -1,
    0,
    7,
    0.5,
    1e15,
    9e15,
    1e300,
    "",
    "0",
    "yes",
    "\0\ud800",
    "<img src=x>",
    "__proto__",
    [],
    [[]],
    [null],
    {},
    { length: 9 },
];

let state = 1;
const draw = (items) => items[(state = (state * 48271) % 2147483647) % items.length];

/** Every member within a value, as its holder and its key. */
const placesIn = (holder) =>
    Object.entries(holder).flatMap(([key, value]) => [
        [holder, key],
        ...(value && typeof value === "object" ? placesIn(value) : []),
    ]);

function damaged(record) {
    const copy = structuredClone(record);
    const [holder, key] = draw(placesIn(copy));
    const old = holder[key];
    holder[key] = draw([
        draw(JUNK),
        draw(JUNK),
        undefined,
        typeof old === "string" ? old.slice(1) + old : 2,
    ]);
    return copy;
}

test("damaged records never stop the page, and are never thrown away", async () => {
    const end = Date.now() + 1000 * Number(process.env.FUZZ_SECONDS ?? 0);
    for (let round = 0; round < ROUNDS || Date.now() < end; round++) {
        const storage = asStorage(
            Object.fromEntries(
                Object.entries(records).map(([key, record]) => [key, damaged(record)]),
            ),
        );
        const page = await open("", { storage });
        await settled(page);
        await page.click("#my-lists");
        await page.keyboard.press("Escape");
        await page.click("#tabs >> text=Book");
        await settled(page);
        await page.click("#tabs >> text=Play");
        await page.waitForSelector("#new-topic option", { state: "attached" });
        assert.doesNotMatch(
            await page.textContent("#notice"),
            /undefined|null|not a function|not iterable|Invalid time/i,
            JSON.stringify(storage),
        );
        const keys = (await page.evaluate(() => Object.keys(localStorage))).join();
        for (const key of Object.keys(storage))
            assert.ok(keys.includes(key) || key.includes("draft"), key);
        await page.context().close();
    }
});
