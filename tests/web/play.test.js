import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./drivers.js";
import { boardOf, drag, endsOf, movesOf, pressEdges, stroke, swipe } from "./gestures.js";
import { cell, gridOf, made, open, PHONE, shows, wordgrid, store, stored } from "./support.js";

const search = made("make", "--words=cat, otter, rain, rainbow, heron", "--message=Well done all");
const scramble = made("scramble", "--size=5", "--scrambles=2");
const hebrew = made("scramble", "--words=שלום כלב חתול", "--scrambles=2");

async function tabToGrid(page) {
    await gridOf(page);
    for (let i = 0; i < 9 && !(await page.locator("[role=gridcell]:focus").count()); i++)
        await page.keyboard.press("Tab");
}

async function walkTo(page, row, col) {
    const keys = [
        "Control+Home",
        ...Array(row).fill("ArrowDown"),
        ...Array(col).fill("ArrowRight"),
    ];
    for (const key of keys) await page.keyboard.press(key);
}

const WAYS_TO_PICK = {
    "dragging a mouse": [{}, stroke(drag)],
    "dragging a finger backward": [PHONE, (page, from, to) => stroke(swipe)(page, to, from)],
    "two taps": [
        PHONE,
        async (page, ...ends) => {
            for (const end of ends) await cell(page, ...end).tap();
        },
    ],
    "the keyboard alone": [
        {},
        async (page, ...ends) => {
            await tabToGrid(page);
            for (const end of ends) {
                await walkTo(page, ...end);
                await page.keyboard.press("Space");
            }
        },
    ],
};

for (const [way, [settings, pick]] of Object.entries(WAYS_TO_PICK))
    test(`a word search is won by ${way}`, async () => {
        const page = await open(search.code, settings);
        for (const [index, word] of search.words.entries()) {
            await shows(page, "#found", `${index} of 5`);
            await pick(page, ...endsOf(word));
        }
        await shows(page, "#status", /^Solved in \d+:\d\d! .*Well done all/);
    });

/** A line is dragged from an end, so that the stroke stays on the board. */
const slide =
    (gesture) =>
    (page, { isColumn, line, distance }) => {
        const at = (i) => (isColumn ? [i, line] : [line, i]);
        const start = distance > 0 ? 0 : -distance;
        return stroke(gesture)(page, at(start), at(start + distance));
    };

const WAYS_TO_TURN = {
    "dragging a mouse": [scramble, {}, slide(drag)],
    "dragging a finger": [scramble, PHONE, slide(swipe)],
    "dragging from right to left": [hebrew, {}, slide(drag)],
    "the edge buttons": [scramble, PHONE, (page, move) => pressEdges(page, [move])],
    "the keyboard alone": [
        scramble,
        { reducedMotion: "reduce" },
        async (page, { isColumn, line, distance }) => {
            const way = (isColumn ? ["Up", "Down"] : ["Left", "Right"])[Number(distance > 0)];
            await tabToGrid(page);
            await walkTo(page, line, line);
            for (let i = 0; i < Math.abs(distance); i++)
                await page.keyboard.press(`Shift+Arrow${way}`);
        },
    ],
};

for (const [way, [puzzle, settings, turn]] of Object.entries(WAYS_TO_TURN))
    test(`an Unscrambler is won by ${way}`, async () => {
        const page = await open(puzzle.code, settings);
        for (const [index, move] of movesOf(puzzle).entries()) {
            await shows(page, "#moves", String(index));
            await turn(page, move);
        }
        await shows(page, "#status", `! You took ${puzzle.par} moves, and par is ${puzzle.par}.`);
        assert.equal(await boardOf(page), puzzle.goal);
    });

test("undo, redo, goal and reset do as they say, across a reload", async () => {
    const page = await open(scramble.code);
    await page.getByLabel("Move row 1 left").click();
    await shows(page, "#moves", "1");
    const moved = scramble.board.slice(1, 5) + scramble.board[0] + scramble.board.slice(5);
    const steps = [
        ["#undo", "0", scramble.board],
        ["#redo", "1", moved],
        ["#goal", "1", scramble.goal],
        ["#reset", "0", scramble.board],
        ["#undo", "1", moved],
    ];
    for (const [button, moves, board] of steps) {
        await page.reload();
        await page.click(button);
        await shows(page, "#moves", moves);
        assert.equal(await boardOf(page), board, button);
    }
});

test("the solution can be paused and stepped, and is no win", async () => {
    const page = await open(scramble.code);
    await page.click("#hint");
    await shows(page, "#status", /^Move (row|column) \d \w+ by \d\. Then 3 more moves/);
    await page.getByLabel("Move row 1 left").click();
    await shows(page, "#moves", "1");
    const own = await boardOf(page);
    await page.locator("#tabs a").first().focus();
    await page.keyboard.press("s");
    await page.click("#pause");
    await page.click("#step-back", { force: true });
    for (const [index, { isColumn, line }] of movesOf(scramble).entries()) {
        await shows(
            page,
            "#status",
            `Step ${index + 1} of 4: Move ${isColumn ? "column" : "row"} ${line + 1}`,
        );
        for (const along of [0, 4])
            assert.match(
                await cell(page, ...(isColumn ? [along, line] : [line, along])).getAttribute(
                    "class",
                ),
                /hinted/,
            );
        await page.keyboard.press("ArrowRight");
    }
    await shows(page, "#status", "That is the solution");
    assert.equal(await page.isVisible("#again"), false);
    await page.reload();
    await shows(page, "#moves", "1");
    assert.equal(await boardOf(page), own);
    await page.click("#tabs >> text=Play");
    await shows(page, "#unfinished", "1 move");
    assert.equal(await page.isVisible("#finished"), false);
});

test("found words and the clock survive a reload, and the lobby leads back", async () => {
    const page = await open(search.code);
    await stroke(drag)(page, ...endsOf(search.words[1]));
    await shows(page, "#time", /0:0[2-9]/);
    await page.reload();
    await shows(page, "#word-list .found", "otter");
    assert.ok((await page.textContent("#time")) >= "0:02");
    await page.click("#tabs >> text=Play");
    await page.click("#unfinished >> text=1 of 5 words");
    await shows(page, "#found", "1 of 5");
});

test("the daily board is that of the command line, by the local date", async () => {
    const page = await open("play", { timezoneId: "Pacific/Auckland" });
    await page.clock.setFixedTime("2030-01-30T13:00:00Z");
    await page.click("#daily-scramble");
    const daily = JSON.parse(wordgrid(["scramble", "--daily", "2030-01-31", "--format=json"]));
    assert.equal(await boardOf(page), daily.board);
});

test("the lobby starts a new puzzle of either kind", async () => {
    const page = await open("play");
    await page.selectOption("#new-size", "6");
    await page.click("text=Deal a board");
    assert.equal((await boardOf(page)).length, 36);
    await page.goBack();
    const topic = await page.locator("#new-topic option").first().textContent();
    await page.click("text=Start a search");
    await shows(page, "#game-title", topic);
});

test("two tabs play one game", async () => {
    const first = await open(search.code);
    await gridOf(first);
    const second = await first.context().newPage();
    await second.goto(first.url());
    for (const [index, page] of [first, second, first].entries()) {
        await shows(page, "#found", `${index} of 5`);
        await stroke(drag)(page, ...endsOf(search.words[index]));
    }
    await shows(second, "#found", "3 of 5");
});

test("a stale save from another tab takes no move back", async () => {
    const first = await open(search.code);
    await shows(first, "#found", "0 of 5");
    const stale = await stored(first);
    await stroke(drag)(first, ...endsOf(search.words[0]));
    await shows(first, "#found", "1 of 5");
    const gameIn = async (tab) => (await stored(tab))[`game.${search.code}`].game;
    await until(
        "it is stored",
        async () => (await gameIn(first)) !== stale[`game.${search.code}`].game,
    );
    const latest = await gameIn(first);
    const second = await first.context().newPage();
    await second.goto(first.url().replace(/#.*/, "#solve"));
    await store(second, stale);
    await until("it is put right", async () => (await gameIn(second)) === latest);
    await first.reload();
    await shows(first, "#found", "1 of 5");
});
