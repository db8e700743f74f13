// One solution of an Unscrambler: the board and the goal as they were read, and the moves between.
import { element, smallButton } from "../dom.ts";
import type { Move, Solution } from "../engine/protocol.ts";
import { goToGame } from "../play/address.ts";
import { capitalised, counted, moveInWords } from "../words.ts";

/** With the notation of printed keys, whose lines count from 0. */
function step(move: Move, rtl: boolean): HTMLElement {
    const notation = `${move.isColumn ? "C" : "R"} ${move.line} ${move.distance}`;
    const words = `${capitalised(moveInWords(move, rtl))} `;
    return element("li", {}, words, element("code", { class: "hint" }, `(${notation})`));
}

function drawn(caption: string, board: string[][], rtl: boolean): HTMLElement {
    const rows = board.map((row) =>
        element("tr", {}, ...row.map((cell) => element("td", {}, cell))),
    );
    return element(
        "table",
        { class: "drawn", dir: rtl ? "rtl" : "ltr" },
        element("caption", {}, caption),
        ...rows,
    );
}

export function solutionCard({
    goal,
    start,
    end,
    puzzle: { code },
    rtl,
    moves,
    optimal,
}: Solution): HTMLElement {
    const verdict = optimal ? ", the fewest possible" : "; a shorter way may exist";
    const summary = moves.length
        ? `${counted(moves.length, "move")}${verdict}.`
        : "It is solved already.";
    const card = element(
        "li",
        { class: "card" },
        element("h2", { dir: "auto" }, goal.trim()),
        element("p", {}, summary),
        element(
            "div",
            { class: "drawings" },
            drawn("The board", start, rtl),
            drawn("The goal", end, rtl),
        ),
    );
    if (moves.length)
        card.append(
            element("ol", {}, ...moves.map((move) => step(move, rtl))),
            smallButton("Watch the moves", () => goToGame(code, { watch: true })),
            smallButton("Play it yourself", () => goToGame(code)),
        );
    return card;
}
