// The Solve view: from a pasted Unscrambler to its words and moves.
import { advise, noticeOf } from "./advice.ts";
import { byId, element, part, smallButton } from "./dom.ts";
import { Cancelled, Engine } from "./engine/client.ts";
import type { Answer, Move, Solution } from "./engine/protocol.ts";
import { Complaint } from "./notice.ts";
import { boardLine, goalLine } from "./paste.ts";
import { goToGame } from "./play/session.ts";
import { capitalised, counted, moveInWords } from "./words.ts";

const engine = new Engine();
const complaint = new Complaint("solve-fault");
const box = (name: string): HTMLTextAreaElement => byId(`solve-${name}`, HTMLTextAreaElement);

const CODE = /(?:^|#)([UV]\d[\dA-Z]{12,})$/i;

/** With the notation of printed keys, whose lines count from 0. */
function step(move: Move, rtl: boolean): HTMLElement {
    const notation = `${move.isColumn ? "C" : "R"} ${move.line} ${move.distance}`;
    const words = `${capitalised(moveInWords(move, rtl))} `;
    return element("li", {}, words, element("code", { class: "hint" }, `(${notation})`));
}

function card({ goal, code, rtl, moves, optimal }: Solution): HTMLElement {
    const verdict = optimal ? ", the fewest possible" : "; a shorter way may exist";
    const heading = element("h2", { dir: "auto" }, goal.trim());
    if (!moves.length)
        return element("li", { class: "card" }, heading, element("p", {}, "It is solved already."));
    return element(
        "li",
        { class: "card" },
        heading,
        element("p", {}, `${counted(moves.length, "move")}${verdict}.`),
        element("ol", {}, ...moves.map((m) => step(m, rtl))),
        smallButton("Watch the moves", () => goToGame(code, { watch: true })),
        smallButton("Play it yourself", () => goToGame(code)),
    );
}

function show({ solutions, complete }: Answer): void {
    const others = complete ? "" : " There may be others.";
    part("solve-status").textContent = `Found ${counted(solutions.length, "solution")}.${others}`;
    part("solutions").replaceChildren(...solutions.map(card));
}

async function solve(): Promise<void> {
    const code = CODE.exec(box("board").value.replaceAll(/[\s-]/g, ""))?.[1];
    if (code) return goToGame(code, { watch: true });
    const options = Object.entries({ scrambles: byId("solve-depth", HTMLSelectElement).value });
    engine.cancel();
    complaint.clear();
    part("solutions").replaceChildren();
    part("solve-status").textContent = "Searching…";
    try {
        const board = boardLine(box("board").value);
        const goal = goalLine(box("goal").value, board);
        show(await engine.ask("solve", { board, ...(goal.trim() && { goal }), options }));
    } catch (cause) {
        if (cause instanceof Cancelled) return;
        const fault = noticeOf(cause);
        part("solve-status").textContent = "";
        const { text } = advise(fault);
        complaint.show(box(fault.option === "goal" ? "goal" : "board"), text);
    }
}

export function startSolve(): void {
    byId("solve-form", HTMLFormElement).onsubmit = (event): void => {
        event.preventDefault();
        void solve();
    };
}
