// The Solve view: it hands what was pasted to the engine, and shows the answer or the fault.
import { advise, noticeOf } from "../advice.ts";
import { byId, part, showPartsFor } from "../dom.ts";
import { Cancelled, Engine, helper } from "../engine/client.ts";
import { Complaint } from "../notice.ts";
import { goToGame } from "../play/address.ts";
import { nameOfBoard, reveal } from "../play/revealed.ts";
import { say } from "../wording.ts";
import { solutionCard } from "./scramble.ts";
import { findingsCard, summaryOf } from "./search.ts";

const DEPTHS = [3, 4, 5, 6, 8, 10, 12];

const engine = new Engine();
const complaint = new Complaint("solve-fault");
const box = (name: string): HTMLTextAreaElement => byId(`solve-${name}`, HTMLTextAreaElement);
const isSearch = (): boolean => byId("solve-search", HTMLInputElement).checked;

function show(status: string, ...cards: HTMLElement[]): void {
    complaint.clear();
    part("solve-status").textContent = status;
    part("solutions").replaceChildren(...cards);
    cards[0]?.scrollIntoView({ block: "nearest" });
}

async function unscramble(): Promise<void> {
    const [board, goal] = [box("board").value, box("goal").value];
    const isPrintout = board.trim().includes("\n\n"); // which has a code besides its board
    const shared = isPrintout
        ? undefined
        : await helper.ask("open", { code: board }).catch(() => undefined);
    if (shared) {
        show("");
        return goToGame(shared.code, { watch: true });
    }
    const options = Object.entries({ scrambles: byId("solve-depth", HTMLSelectElement).value });
    const { solutions, report } = await engine.ask("solve", {
        board,
        ...(goal.trim() && { goal }),
        options,
    });
    for (const { start, end } of solutions) reveal(nameOfBoard(start, end));

    show(
        say(report.complete ? "solve.solutions" : "solve.some-solutions", {
            count: solutions.length,
        }),
        ...solutions.map(solutionCard),
    );
}

async function find(): Promise<void> {
    const words = box("words").value;
    const findings = await engine.ask("find", {
        name: say("solve.grid"),
        grid: box("grid").value,
        source: words.trim() ? { text: words } : undefined,
    });
    show(summaryOf(findings), findingsCard(findings, findings.notices));
}

function complain(cause: unknown): void {
    if (cause instanceof Cancelled) return;
    const fault = noticeOf(cause);
    show("");
    complaint.show(
        box(isSearch() ? "grid" : fault.option === "goal" ? "goal" : "board"),
        advise(fault).text,
    );
}

function showKind(): void {
    engine.cancel();
    show("");
    showPartsFor(part("solve"), isSearch() ? "search" : "scramble");
}

export function startSolve(): void {
    part("solve-depth").append(
        ...DEPTHS.map((count) => new Option(say("solve.scrambles", { count }), String(count))),
    );
    showKind();
    part("solve-kind").onchange = showKind;
    byId("solve-form", HTMLFormElement).onsubmit = (event): void => {
        event.preventDefault();
        engine.cancel();
        show(say("solve.searching"));
        (isSearch() ? find() : unscramble()).catch(complain);
    };
}
