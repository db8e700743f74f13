// A solved word search: its finds on the grid and in a list, and its audit.
import { advise } from "../advice.ts";
import { element, svgElement } from "../dom.ts";
import type { Findings, Notice, Place } from "../engine/protocol.ts";
import { colourOf } from "../play/entries.ts";
import { stroke } from "../play/search.ts";
import { counted, quoted } from "../words.ts";

const LARGEST_DRAWN = 100;
const WAYS: Record<string, string> = { N: "up", S: "down", E: "right", W: "left" };

function inWords({ row, col, direction }: Place): string {
    const way = Array.from(direction, (point) => WAYS[point]).join(" and ");
    return `row ${row + 1}, column ${col + 1}, going ${way}`;
}

function mark(start: Place, length: number, word: number): SVGElement {
    const reach = (on: string, back: string): number =>
        (length - 1) *
        (Number(start.direction.includes(on)) - Number(start.direction.includes(back)));
    return stroke(
        start,
        { row: start.row + reach("S", "N"), col: start.col + reach("E", "W") },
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
        "aria-label": "The grid, with the words marked",
        class: "finds",
    };
    return svgElement("svg", attributes, ...marks, ...letters);
}

export function summaryOf({ finds: { words }, audit }: Findings): string {
    return `Found ${words.length - audit.missing.length} of ${counted(words.length, "word")}.`;
}

function faultsOf({ audit: { missing, stray, blocked } }: Findings): string[] {
    const faults = [
        ...missing.map((text) => `${quoted(text)} is not in the grid.`),
        ...stray.map(
            (each) => `${quoted(each.text)} is there more than once: also at ${inWords(each)}.`,
        ),
        ...blocked.map((each) => `The blocked word ${quoted(each.text)} is at ${inWords(each)}.`),
    ];
    return faults.length
        ? faults
        : ["The puzzle is sound: each word is there once, and no rude word is."];
}

export function findingsCard(findings: Findings, notices: Notice[]): HTMLElement {
    const { words, leftover } = findings.finds;
    const places = words.map(({ text, found }) =>
        element(
            "li",
            {},
            element("b", {}, element("bdi", {}, text)),
            `: ${found.map(inWords).join("; ") || "not found"}`,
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
        element("h2", {}, "The audit"),
        ...remarks.map((text) => element("p", {}, text)),
        element("h2", {}, "The words"),
        element("ul", {}, ...places),
        element(
            "p",
            { class: "leftover" },
            "Letters left over: ",
            element("bdi", {}, leftover || "none"),
        ),
    );
}
