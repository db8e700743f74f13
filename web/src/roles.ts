// How a text was read: the role of each field, which the user can correct.
import { element } from "./dom.ts";
import type { Field, ListEntry } from "../module/protocol.ts";
import { say } from "./wording.ts";

const MOST_SHOWN = 300;
const CORRECTIONS = ["title", "word", "clue", "left out"];

/** `place` is as for the option roles: "column 2" or "line Pets". */
export type Correct = (place: string, role: string) => void;

export function withCorrection(roles: string | undefined, place: string, role: string): string {
    const others = (roles?.split("\n") ?? []).filter((line) => !line.startsWith(`${place}=`));
    return [...others, `${place}=${role}`].join("\n");
}

const nameOfRole = (role: string): string => say(`role.${role.replace(" ", "-")}`);

function roleMenu(label: string, role: string, place: string, correct: Correct): HTMLElement {
    const roles = CORRECTIONS.includes(role) ? CORRECTIONS : [role, ...CORRECTIONS];
    const menu = element(
        "select",
        { "aria-label": label },
        ...roles.map((each) => new Option(nameOfRole(each), each, false, each === role)),
    );
    menu.onchange = (): void => correct(place, menu.value);
    return menu;
}

const hasWord = (line: Field[]): boolean => line.some(({ role }) => role === "word");

const firstOf = (line: Field[]): Field | undefined =>
    line.find(({ role }) => role !== "marker") ?? line[0];

/** `isShared` if other lines begin with the same field. */
function lineRow(
    line: Field[],
    isShared: boolean,
    columns: number[],
    correct: Correct,
): HTMLElement {
    const first = firstOf(line);
    const menu = roleMenu(
        say("reading.line", { line: first?.line ?? 0 }),
        hasWord(line) ? "word" : (first?.role ?? ""),
        `line ${first?.text}${isShared ? ` #${first?.line}` : ""}`,
        correct,
    );
    const shown = (field: Field): HTMLElement =>
        element("bdi", { "data-role": field.role, title: nameOfRole(field.role) }, field.text);
    const cells =
        hasWord(line) || line.length > 1
            ? columns.map((column) =>
                  element("td", {}, ...line.filter((field) => field.column === column).map(shown)),
              )
            : [element("td", { colspan: columns.length }, ...line.map(shown))];
    return element("tr", {}, element("th", { scope: "row" }, menu), ...cells);
}

export function showRoles(table: HTMLElement, fields: Field[], correct: Correct): void {
    const byLine = new Map<number, Field[]>();
    for (const field of fields)
        if (byLine.has(field.line) || byLine.size < MOST_SHOWN)
            byLine.set(field.line, [...(byLine.get(field.line) ?? []), field]);
    const lines = [...byLine.values()];
    const body = lines
        .filter(hasWord)
        .flat()
        .filter(({ role }) => role !== "marker");
    const columns = [...new Set(lines.flat().map(({ column }) => column))].sort((a, b) => a - b);
    const heads = columns.map((column) => {
        const role = body.find((field) => field.column === column)?.role;
        return role
            ? element(
                  "th",
                  { scope: "col" },
                  roleMenu(say("reading.column", { column }), role, `column ${column}`, correct),
              )
            : element("td");
    });
    const isShared = (line: Field[]): boolean => {
        const first = firstOf(line);
        return fields.some(({ text, line: other }) => text === first?.text && other !== first.line);
    };
    const focused = table.querySelector(":focus")?.getAttribute("aria-label");
    table.replaceChildren(
        ...(columns.length > 1 ? [element("tr", {}, element("td"), ...heads)] : []),
        ...lines.map((line) => lineRow(line, isShared(line), columns, correct)),
    );
    if (focused) table.querySelector<HTMLElement>(`[aria-label="${focused}"]`)?.focus();
}

export function summaryOf(lists: { words: ListEntry[] }[]): string {
    const words = lists.flatMap((list) => list.words);
    const clues = words.filter((word) => word.clue).length;
    return say("reading.summary", { words: words.length, clues, lists: lists.length });
}
