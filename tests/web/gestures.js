// Playing on the page, by mouse and by finger.
import { cell, gridOf } from "./support.js";

export function endsOf({ row, col, direction, cells }) {
    const reach = (on, back) =>
        (cells.length - 1) * (direction.includes(on) - direction.includes(back));
    return [
        [row, col],
        [row + reach("S", "N"), col + reach("E", "W")],
    ];
}

export function movesOf(puzzle) {
    return puzzle.moves.map((move) => {
        const [kind, line, distance] = move.split(" ");
        return { isColumn: kind === "C", line: Number(line), distance: Number(distance) };
    });
}

export const boardOf = async (page) =>
    (await gridOf(page)).flatMap((r) => r.map((c) => c || " ")).join("");

export async function centreOf(page, row, col) {
    const { x, y, width, height } = await cell(page, row, col).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page, from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
}

export async function swipe(page, from, to) {
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    for (const share of [0.3, 0.6, 1])
        await touch("touchMove", {
            x: from.x + share * (to.x - from.x),
            y: from.y + share * (to.y - from.y),
        });
    await touch("touchEnd");
}

export const stroke = (gesture) => async (page, from, to) =>
    gesture(page, await centreOf(page, ...from), await centreOf(page, ...to));

export async function pressEdges(page, moves) {
    for (const { isColumn, line, distance } of moves) {
        const way = (isColumn ? ["up", "down"] : ["left", "right"])[Number(distance > 0)];
        const label = `Move ${isColumn ? "column" : "row"} ${line + 1} ${way}`;
        for (let i = 0; i < Math.abs(distance); i++) await page.getByLabel(label).click();
    }
}
