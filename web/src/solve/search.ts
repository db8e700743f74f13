// A solved word search: its finds on the grid and in a list, and its audit.
import { advise } from "../advice.ts";
import { element, svgElement } from "../dom.ts";
import type { Notice } from "../../module/notice.ts";
import type { Findings } from "../../module/protocol.ts";
import type { Place } from "../../module/results.ts";
import { colourOf } from "../play/entries.ts";
import { stroke } from "../play/ink.ts";
import { say } from "../wording.ts";

const LARGEST_DRAWN = 100;

const inWords = ({ row, col, direction }: Place): string =>
    say("solve.place", { row: row + 1, column: col + 1, direction });

function mark(start: Place, length: number, word: number): SVGElement {
    const reach = (on: string, back: string): number =>
        (length - 1) *
        (Number(start.direction.includes(on)) - Number(start.direction.includes(back)));
    return stroke(
        [start, { row: start.row + reach("S", "N"), col: start.col + reach("E", "W") }],
        colourOf(word),
    );
}

function picture({ grid, finds, lengths }: Findings): SVGElement | string {
    const [rows, cols] = [grid.length, grid[0]?.length ?? 0];
    if (Math.max(rows, cols) > LARGEST_DRAWN) return "";
    const marks = finds.words.flatMap(({ found }, word) =>
        found.map((place, i) => mark(place, lengths[word]?.[i] ?? 1, word)),
    );
    const letters = grid.flatMap((row, y) =>
        row.map((letter, x) => svgElement("text", { x, y }, new Text(letter))),
    );
    const attributes = {
        viewBox: `-0.5 -0.5 ${cols} ${rows}`,
        width: `${2.2 * cols}em`,
        role: "img",
        "aria-label": say("solve.marked"),
        class: "finds",
    };
    return svgElement("svg", attributes, ...marks, ...letters);
}

export function summaryOf({ finds: { words }, audit }: Findings): string {
    return say("solve.found", { found: words.length - audit.missing.length, count: words.length });
}

function faultsOf({ audit: { missing, stray, blocked } }: Findings): string[] {
    const faults = [
        ...missing.map((text) => say("solve.missing", { word: text })),
        ...stray.map((each) => say("solve.stray", { word: each.text, place: inWords(each) })),
        ...blocked.map((each) => say("solve.blocked", { word: each.text, place: inWords(each) })),
    ];
    return faults.length ? faults : [say("solve.sound")];
}

export function findingsCard(findings: Findings, notices: Notice[]): HTMLElement {
    const { words, leftover } = findings.finds;
    const places = words.map(({ text, found }) =>
        element(
            "li",
            {},
            element("b", {}, element("bdi", {}, text)),
            `: ${found.map(inWords).join("; ") || say("solve.not-found")}`,
        ),
    );
    const remarks = [
        ...faultsOf(findings),
        ...notices
            .filter(({ severity }) => severity === "warning")
            .map((notice) => advise(notice).text),
    ];
    return element(
        "li",
        { class: "card" },
        picture(findings),
        element("h2", {}, say("solve.audit")),
        ...remarks.map((text) => element("p", {}, text)),
        element("h2", {}, say("solve.the-words")),
        element("ul", {}, ...places),
        element(
            "p",
            { class: "leftover" },
            leftover ? say("solve.leftover", { letters: leftover }) : say("solve.no-leftover"),
        ),
    );
}
