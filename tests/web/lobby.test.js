import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { drag, endsOf, movesOf, pressEdges, stroke } from "./gestures.js";
import {
    download,
    gridOf,
    made,
    make,
    open,
    set,
    shows,
    wordgrid,
    store,
    stored,
} from "./support.js";

test("the lessons lead to a first board, and two taps deal once", async () => {
    const page = await open("play");
    const before = await page.evaluate(() => history.length);
    await page.dblclick("#lesson");
    const lessons = [
        ["top row", "row 1 right"],
        ["runs on", "column 1 down"],
        ["Par is", "column 3 up", "row 1 left"],
    ];
    for (const [text, ...moves] of lessons) {
        await shows(page, "#rules", text);
        for (const move of moves) await page.getByLabel(`Move ${move}`).click();
        await page.click("#next-lesson");
    }
    await shows(page, "#rules", "run on from row to row");
    assert.equal(await page.evaluate(() => history.length), before + 4);
    await page.click("#tabs >> text=Play");
    assert.equal(await page.locator("#unfinished:visible, #finished:visible").count(), 0);
});

test("wins make a streak and a best, which playing again doesn't erase", async () => {
    const page = await open("play");
    for (const [index, day] of ["2030-01-31", "2030-02-01"].entries()) {
        await page.clock.setFixedTime(`${day}T12:00:00Z`);
        await page.click("#daily-scramble");
        await pressEdges(
            page,
            movesOf(JSON.parse(wordgrid(["scramble", "--daily", day, "--format=json"]))),
        );
        await shows(page, "#best", `Your streak is ${index + 1} day`);
        await page.click("#again");
        await shows(page, "#moves", "0");
        await page.click("#tabs >> text=Play");
    }
    await shows(page, "#streak", "Your streak is 2 days.");
    await shows(page, "#daily-scramble", "Solved");
    await shows(page, "#calendar .solved", /^1•$/);
    await shows(page, "#bests", "Unscrambler 5×5, par 55 moves");
    assert.equal(await page.locator("#finished li").count(), 2);
});

test("a class file has the teacher's choices, and reopens where the pupil was", async () => {
    const maker = await make({
        words: "Title: Pets\ncat: It purrs\ndog: It barks",
        list: "clues",
        case: "lower",
        "no-hints": "yes",
    });
    await set(maker, { count: "3" });
    const third = JSON.parse(
        readFileSync(await download(maker, "#save-json"), "utf8")
            .trim()
            .split("\n")[2],
    );
    await maker.click("#share-it");
    const page = await open("", { file: await download(maker, "#share-file") });
    await gridOf(page);
    await page.selectOption("#game-choice", { index: 2 });
    await page.waitForFunction(
        (letters) => document.querySelector("[role=grid]").textContent === letters,
        third.grid.flat().join("").toLowerCase(),
    );
    assert.doesNotMatch(await page.innerText("#game"), /cat|dog|Hint\n|Clues in place/);
    await stroke(drag)(page, ...endsOf(third.words[0]));
    await shows(page, "#word-list .found", "cat");
    await page.goto(page.url().replace(/#.*/, ""));
    await shows(page, "#found", "1 of 2");
    await page.waitForFunction(
        () =>
            document.querySelector("#game-choice").selectedOptions[0].text ===
            "Puzzle 3: 1 of 2 words",
    );
});

test("a link opens with stray text around it, and games of one name are told apart", async () => {
    const puzzles = [8, 9].map((size) =>
        made("make", "--words=cat, dog", "--title=Pets", `--size=${size}`),
    );
    const page = await open(`${puzzles[0].code}%22).?utm_source=mail`);
    for (const [index, puzzle] of puzzles.entries()) {
        await shows(page, "#found", "0 of 2");
        await stroke(drag)(page, ...endsOf(puzzle.words[0]));
        await shows(page, "#found", "1 of 2");
        await page.click("#tabs >> text=Play");
        if (index) break;
        await page.fill("#code", `Try <https://example.org/w.html?a=1#${puzzles[1].code}>.`);
        await page.click("#open-code button");
    }
    await shows(page, ".lobby > :first-child", "Carry on");
    assert.equal(new Set(await page.locator("#unfinished bdi").allTextContents()).size, 2);
});

test("the clock of a game that is open in two tabs never goes back", async () => {
    const { code } = made("scramble");
    const first = await open(code);
    await shows(first, "#time", "0:0");
    const second = await first.context().newPage();
    await second.goto(first.url().replace(/#.*/, "#solve"));
    await store(second, {
        [`game.${code}`]: { ...(await stored(second))[`game.${code}`], seconds: 300 },
    });
    await shows(first, "#time", "5:0");
});

test("today's board earns the streak from a link, and a better win after Reset is kept", async () => {
    const [json, code] = ["json", "code"].map((format) =>
        wordgrid(["scramble", "--daily=2030-01-31", "--format", format]),
    );
    const page = await open("play");
    await page.clock.setFixedTime("2030-01-31T12:00:00Z");
    await page.evaluate((hash) => void (location.hash = hash), code.trim());
    const moves = movesOf(JSON.parse(json));
    const detour = [1, -1].flatMap((distance) =>
        [0, 1].map((line) => ({ isColumn: false, line, distance })),
    );
    await pressEdges(page, [...detour, ...moves]);
    await shows(page, "#best", "Your streak is 1 day");
    await page.keyboard.press("b");
    await shows(page, "#moves", /^0$/);
    await pressEdges(page, moves);
    await shows(page, "#status", "Solved");
    await page.click("#tabs >> text=Play");
    await shows(page, "#bests", "par 44 moves");
});

test("no win is a best once its solution has been seen, in the game or in Solve", async () => {
    const puzzle = made("scramble", "--scrambles=1");
    const watched = await open(puzzle.code);
    await pressEdges(watched, movesOf(puzzle));
    await shows(watched, "#best", "A personal best");
    await watched.keyboard.press("s");
    await shows(watched, "#status", "Step 1 of 2");
    await watched.keyboard.press("s");
    await watched.click("#again");
    const solved = await open("solve");
    await solved.fill("#solve-board", puzzle.board.match(/.{4}/g).join("\n"));
    await solved.fill("#solve-goal", puzzle.goal);
    await solved.click("text=Solve it");
    await shows(solved, "#solutions", "2 moves");
    await solved.evaluate((hash) => void (location.hash = hash), puzzle.code);
    for (const page of [watched, solved]) {
        await shows(page, "#moves", /^0$/);
        await pressEdges(page, movesOf(puzzle));
        await shows(page, "#status", "with help");
    }
});

test("the calendar opens an earlier day, whose win gives a line that spoils nothing", async () => {
    const page = await open("play", { permissions: ["clipboard-read", "clipboard-write"] });
    await page.clock.setFixedTime("2030-02-10T12:00:00Z");
    await page.reload();
    await page.click("#month-back");
    await page.click("[data-day='2030-01-28']");
    const [search, board] = ["make", "scramble"].map((command) =>
        JSON.parse(wordgrid([command, "--daily=2030-01-28", "--format=json"])),
    );
    await shows(page, "#daily-search", search.title);
    await page.click("#daily-search");
    assert.deepEqual(await gridOf(page), search.grid);
    await page.goBack();
    await page.click("#daily-scramble");
    await pressEdges(page, movesOf(board));
    await page.click("#share-result");
    await shows(page, "#share-result", "Copied");
    assert.match(
        await page.evaluate(() => navigator.clipboard.readText()),
        /^wordgrid 2030-01-28 · Unscrambler 4×4, par 2 · 2 moves, 0:\d\d$/,
    );
    await page.goBack();
    await shows(page, "[data-day='2030-01-28']", "•");
});

test("a mystery shows lengths and no goal, and its first hint is a word", async () => {
    const page = await open(made("scramble", "--mystery", "--words=polar,bear,cubs").code);
    await shows(page, "#word-list", "(5)(4)(4)");
    assert.equal(await page.isVisible("#goal"), false);
    await page.click("#hint");
    await shows(page, "#status", "One of the words");
    assert.equal(await page.locator(".edge .hinted").count(), 0);
});

test("a set keeps its picker through a reload", async () => {
    const page = await make({ words: "cat, dog, hen", count: "3" });
    await page.click("#play-it");
    await gridOf(page);
    await page.reload();
    await shows(page, "#game-choice", "3");
});
