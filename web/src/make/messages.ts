// The engine's errors and notes, as the Make view shows them.
import { advise, noticeOf, type Advice } from "../advice.ts";
import { byId, part, smallButton } from "../dom.ts";
import type { Fix, List, Notice } from "../engine/protocol.ts";
import { Complaint } from "../notice.ts";
import { controlFor, labelFor, values } from "./form.ts";
import { setObstacle } from "./preview.ts";

export const complaint = new Complaint("make-fault");

/** Without the fixes that the form has no control for. */
export function adviceOn(notice: Notice): Advice {
    const { text, fixes } = advise(notice, labelFor(notice.option));
    return { text, fixes: fixes.filter((fix) => controlFor(fix.option)) };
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

export function complain(cause: unknown, apply: (fix: Fix) => void): void {
    const notice = noticeOf(cause);
    const { text, fixes } = adviceOn(notice);
    const { option, line } = notice;
    const control = (line ? undefined : controlFor(option)) ?? controlFor("words");
    const buttons = (): HTMLElement[] =>
        fixes.map((fix) => smallButton(fix.label, () => apply(fix)));
    const finder = line ? [smallButton(`Go to line ${line}`, () => selectLine(line))] : [];
    complaint.show(control ?? part("saved-close"), text, ...buttons(), ...finder);
    setObstacle(text, ...buttons());
}
