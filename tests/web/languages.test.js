// The page in its user's language.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { endsOf, drag, stroke } from "./gestures.js";
import {
    download,
    gridOf,
    made,
    open,
    PHONE,
    set,
    settled,
    sheet,
    shows,
    stored,
} from "./support.js";

const folder = new URL("../../data/wording/", import.meta.url);
const catalogue = (language) => readFileSync(new URL(`${language}.properties`, folder), "utf8");
const wording = (language, id) => new RegExp(`^${id} = (.*)`, "m").exec(catalogue(language))[1];
const languages = readdirSync(folder)
    .flatMap((name) => /^\w+(?=\.properties)/.exec(name) ?? [])
    .filter((language) => catalogue(language).includes("page.frame.make"));

const spoken = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);

/** The texts that reach past the screen, or past a box of their own. */
const cutOff = (page) =>
    page.evaluate(() => {
        const pen = document.createElement("canvas").getContext("2d");
        const isCut = (each) => {
            const { left, right } = each.getBoundingClientRect();
            const style = getComputedStyle(each);
            const text = each.selectedOptions?.[0]?.text ?? (each.value ? "" : each.placeholder);
            const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
            const arrow = each.options && style.appearance !== "none" ? 16 : 0;
            pen.font = style.font;
            return (
                left < 0 ||
                right > innerWidth ||
                (text
                    ? pen.measureText(text).width > each.clientWidth - padding - arrow
                    : !each.value && each.scrollWidth > each.clientWidth + 1)
            );
        };
        const root = document.querySelector("dialog[open]") ?? document.body;
        return [
            ...root.querySelectorAll(
                "a, button, label, legend, select, input, h1, h2, p, dt, summary",
            ),
        ]
            .filter(
                (each) =>
                    each.checkVisibility({ opacityProperty: true }) &&
                    !each.closest(".unseen, .edge, .switch, .scroller"),
            )
            .filter(isCut)
            .map((each) => each.id || each.textContent);
    });

test("it speaks at least twelve languages", () => {
    assert.deepEqual(
        "en es fr de pt it nl pl uk ja zh ar"
            .split(" ")
            .filter((each) => !languages.includes(each)),
        [],
    );
});

for (const language of languages)
    test(`a browser in ${language} gets its example, its notices and its lessons`, async () => {
        const page = await open("", { locale: language });
        await settled(page);
        assert.equal(await spoken(page), `${language} ${language === "ar" ? "rtl" : "ltr"}`);
        assert.doesNotMatch(await page.textContent("main"), /[{}]/);
        const text = await sheet(page);
        assert.ok(text.includes(wording(language, "label.date")));
        assert.equal(await page.title(), wording(language, "page.example.title"));
        assert.equal(await page.textContent("#notes"), "");
        await set(page, { size: "2" });
        await shows(
            page,
            "#make-fault button",
            wording(language, "way.size.fix")
                .split(/\{.*\}/)
                .sort()
                .at(-1)
                .trim(),
        );
        await page.click("#tabs [href='#play']");
        await page.click("#lesson");
        for (const [lesson, par] of Object.entries({ rows: 1, columns: 1, par: 2 })) {
            await shows(page, "#game-title", wording(language, `choice.lesson.${lesson}`));
            assert.equal((await gridOf(page)).length, 4);
            for (let moves = 1; moves <= par; moves++) {
                await page.click("#hint");
                await page.click(".edge .hinted");
                await shows(page, "#moves", String(moves));
            }
            await page.click("#next-lesson");
        }
    });

test("a region gets its own words, and a language that the page lacks gets English", async () => {
    const expected = {
        "es-AR": "es-MX",
        "pt-BR": "pt",
        "pt-AO": "pt-PT",
        "zh-HK": "zh-TW",
        "de-CH": "de",
        "fi-FI": "en",
    };
    for (const [locale, language] of Object.entries(expected)) {
        const page = await open("solve", { locale });
        await page.waitForSelector("html[lang]");
        assert.equal(await spoken(page), `${language} ltr`);
    }
});

test("the switch is remembered, and loses neither the list nor a game, whose save has no words", async () => {
    const puzzle = made("make", "--words=cat,dog,hen");
    const page = await open();
    await settled(page);
    await set(page, { words: "uno, dos, tres" });
    await page.evaluate((code) => (location.hash = code), puzzle.code);
    await gridOf(page);
    await stroke(drag)(page, ...endsOf(puzzle.words[0]));
    await shows(page, "#found", "1 of 3");
    await page.click("#tabs [href='#play']");
    await shows(page, "#unfinished", "1 of 3 words");
    await page.selectOption("#page-language", "es");
    await shows(page, "#unfinished", "1 de 3 palabras");
    assert.doesNotMatch(
        JSON.stringify((await stored(page))[`game.${puzzle.code}`]),
        /words|standing|title/,
    );
    await page.goto(page.url().replace(/#.*/, ""));
    await settled(page);
    assert.equal(await page.inputValue("#words"), "uno, dos, tres");
    assert.match(await sheet(page), /Fecha/);
});

test("Play deals both games in the language that is chosen there", async () => {
    const page = await open("play", { locale: "uk" });
    for (const start of ["#new-search button", "#new-scramble button", "#daily-scramble"]) {
        await page.click(start);
        assert.match((await gridOf(page)).flat().join(""), /^[\p{sc=Cyrillic}\s]+$/u);
        await page.click("#tabs [href='#play']");
    }
    await page.click("#daily-scramble");
    await gridOf(page);
    await page.dispatchEvent("body", "keydown", { key: "ш", code: "KeyI" });
    await page.waitForSelector(".edge .hinted");
    await page.click("#tabs [href='#play']");
    await page.selectOption("#new-language", "el");
    for (const start of ["#new-search button", "#new-scramble button"]) {
        await page.click(start);
        assert.match((await gridOf(page)).flat().join(""), /^[\p{sc=Greek}\s]+$/u);
        await page.click("#tabs [href='#play']");
    }
});

test("a playable file speaks its player's language", async () => {
    const teacher = await open("", { locale: "fr" });
    await settled(teacher);
    await teacher.click("#share-it");
    const pupil = await open("", { file: await download(teacher, "#share-file"), locale: "pl" });
    await shows(pupil, "#entries-title", wording("pl", "page.game.find-these"));
    await shows(pupil, "#rules", wording("pl", "game.east"));
    await shows(pupil, "#game-title", wording("fr", "page.example.title"));
});

for (const locale of ["de", "ar"])
    test(`nothing is cut off on a phone in ${locale}`, async () => {
        const page = await open("", { ...PHONE, locale });
        const faults = {};
        const look = async (name) => {
            await page.$$eval("main details:not(.menu)", (all) =>
                all.forEach((each) => (each.open = true)),
            );
            const cut = await cutOff(page);
            if (cut.length) faults[name] = cut;
        };
        const visit = async (name, control, sign) => {
            await page.click(control);
            await page.waitForSelector(sign);
            await look(name);
        };
        await settled(page);
        await look("make");
        await visit("share", "#share-it", "#share[open]");
        await page.keyboard.press("Escape");
        await visit("library", "#my-lists", "#library[open]");
        await page.keyboard.press("Escape");
        await visit("solve", "#tabs [href='#solve']", "#solve-depth:has(option)");
        await visit("book", "#tabs [href='#book']", "#book-obstacle p");
        await visit("topics", "#book-topics", "#topics-list button");
        await page.click("#topics-list button");
        await page.keyboard.press("Escape");
        await visit("rows", "#rows-all", "#rows-tools");
        await visit("editor", "#book-type", "#editor[open]");
        await page.keyboard.press("Escape");
        await visit("play", "#tabs [href='#play']", "#new-topic:has(option)");
        await visit("search", "#new-search button", "#word-list li");
        await page.click("#tabs [href='#play']");
        await visit("board", "#new-scramble button", ".tile");
        await visit("solution", "#watch", "#stop");
        assert.deepEqual(faults, {});
    });
