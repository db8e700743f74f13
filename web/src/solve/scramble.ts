// One solution of an Unscrambler: the board and the goal as they were read, and the moves between.
import { element, smallButton } from "../dom.ts";
import type { Move, Solution } from "../../module/protocol.ts";
import { goToGame } from "../play/address.ts";
import { say } from "../wording.ts";
import { moveInWords } from "../words.ts";

/** With the notation of printed keys, whose lines count from 0. */
function step(move: Move, rtl: boolean): HTMLElement {
    const notation = `${move.isColumn ? "C" : "R"} ${move.line} ${move.distance}`;
    const words = `${moveInWords(move, rtl)} `;
    return element(
        "li",
        {},
        words,
        element("code", { class: "hint", dir: "ltr" }, `(${notation})`),
    );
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
    const verdict = optimal ? "solve.fewest" : "solve.some";
    const summary = say(moves.length ? verdict : "solve.already", { count: moves.length });
    const card = element(
        "li",
        { class: "card" },
        element("h2", { dir: "auto" }, goal.trim()),
        element("p", {}, summary),
        element(
            "div",
            { class: "drawings" },
            drawn(say("solve.the-board"), start, rtl),
            drawn(say("solve.the-goal"), end, rtl),
        ),
    );
    if (moves.length)
        card.append(
            element("ol", {}, ...moves.map((move) => step(move, rtl))),
            smallButton(say("solve.watch"), () => goToGame(code, { watch: true })),
            smallButton(say("solve.play"), () => goToGame(code)),
        );
    return card;
}
