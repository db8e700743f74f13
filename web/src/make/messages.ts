// The engine's errors and notes, as the Make view shows them.
import { advise, faultOf, type Advice, type Fix } from "../advice.ts";
import { byId, part, smallButton } from "../dom.ts";
import type { Fault, List } from "../engine/protocol.ts";
import { Complaint } from "../notice.ts";
import { controlFor, labelFor, values } from "./form.ts";
import { setObstacle } from "./preview.ts";

export const complaint = new Complaint("make-fault");

/** The list is in plain view, so its name in front of a message says nothing. */
function withoutName(message: string, name: string): string {
    const isPrefixed = message.startsWith(`${name}: `) || message.startsWith(`${name}, `);
    return isPrefixed ? message.slice(name.length + 2) : message;
}

export function notesOf(notes: string, name: string): Advice[] {
    return notes
        .split("\n")
        .filter(Boolean)
        .map((note) =>
            advise({ message: withoutName(note, name), option: "", value: "" }, labelFor),
        );
}

export function offerClues(lists: List[]): Advice[] {
    const hasClues = lists.some((list) => list.words.some((word) => word.clue));
    if (!hasClues || values().list !== "words" || values().kind !== "search") return [];
    const fixes = [{ label: "Print the clues", option: "list", value: "clues" }];
    return [{ text: "The list has clues, and the sheet shows the words.", fixes }];
}

function selectLine(number: number): void {
    const box = byId("words", HTMLTextAreaElement);
    const lines = box.value.split("\n");
    const end = lines.slice(0, number).join("\n").length;
    box.setSelectionRange(end - (lines[number - 1]?.length ?? 0), end);
    box.scrollTop = (box.scrollHeight * (number - 2)) / lines.length;
    box.focus();
}

/** An automatic size that overflows the page is already the least that holds the words. */
function fixesFor(fault: Fault, offered: Fix[]): Fix[] {
    const { size, "large-print": largePrint } = values();
    if (!fault.message.includes("too big to read")) return offered;
    const smaller = { label: "Turn off large print", option: "large-print", value: "" };
    return [...(size && controlFor("size") ? offered : []), ...(largePrint ? [smaller] : [])];
}

export function complain(cause: unknown, name: string, apply: (fix: Fix) => void): void {
    const fault = faultOf(cause);
    const message = withoutName(fault.message, name);
    const { text, fixes, line } = advise({ ...fault, message }, labelFor);
    const control = controlFor(fault.option) ?? controlFor("words") ?? part("saved-close");
    const buttons = (): HTMLElement[] =>
        fixesFor(fault, fixes).map((fix) => smallButton(fix.label, () => apply(fix)));
    const finder = line ? [smallButton(`Go to line ${line}`, () => selectLine(line))] : [];
    complaint.show(control, text, ...buttons(), ...finder);
    setObstacle(text, ...buttons());
}
