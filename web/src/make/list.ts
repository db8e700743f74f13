// The list on the desk: its settings, and when an edit of its words is the start of another.
import { listDesk as desk } from "../documents/desk.ts";
import type { ListRecord, Settings } from "../documents/records.ts";

/** A new list starts clean, but for these. */
const INHERITED = ["paper", "style"];

/** What the sheets come from: the list, as one kind of puzzle, or else a saved file. */
export const modeOf = ({ saved, settings }: ListRecord): string =>
    saved === undefined ? (settings.kind ?? "search") : "saved";

export const settingsOf = (record: ListRecord): Settings => ({
    ...record.settings,
    ...record.own[modeOf(record)],
});

export function setSetting(name: string, value: string | undefined, isOwn: boolean): void {
    const { record } = desk;
    const settings = isOwn ? (record.own[modeOf(record)] ??= {}) : record.settings;
    if (value === undefined) delete settings[name];
    else settings[name] = value;
    const { source, saved } = record;
    if (desk.isStored || source.text?.trim() || source.topic || saved) desk.keep();
}

export function inherited(): Settings {
    return Object.fromEntries(
        Object.entries(desk.record.settings).filter(([name]) => INHERITED.includes(name)),
    );
}

export function startList(fields: Partial<ListRecord>): void {
    desk.start({ ...fields, settings: { ...inherited(), ...fields.settings } });
}

const wordsIn = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{M}]+/gu));

function commonEnds(a: string, b: string): number {
    const most = Math.min(a.length, b.length);
    let [start, end] = [0, 0];
    while (start < most && a[start] === b[start]) start++;
    while (start + end < most && a.at(-1 - end) === b.at(-1 - end)) end++;
    return start + end;
}

/** An edit leaves most of one text in the other. */
function isAnotherList(before: string, after: string): boolean {
    const [old, fresh] = [wordsIn(before), wordsIn(after)];
    if (old.size < 2 || !after.trim()) return old.size >= 2;
    const shared = [...fresh].filter((word) => old.has(word)).length;
    return (
        2 * shared <= Math.min(old.size, fresh.size) &&
        2 * commonEnds(before, after) < before.length
    );
}

/** The words before the present run of deletions, and whose they are. */
let fullest = { name: "", text: "" };

/** Words that replace the user's own start a list of their own, and the old one stays whole. */
export function editWords(text: string, isUsersOwn: boolean): void {
    const { source } = desk.record;
    const before = source.text ?? "";
    if (fullest.name !== desk.name) fullest = { name: desk.name, text: before };
    const isDeletion = text.trim() !== "" && commonEnds(before, text) === text.length;
    if (isUsersOwn && !isDeletion && isAnotherList(fullest.text, text)) {
        source.text = fullest.text;
        desk.keep();
        startList({ source: { text } });
    }
    desk.record.source.text = text;
    if (!isDeletion) fullest = { name: desk.name, text };
    if (text.trim() || desk.isStored) desk.keep();
}
