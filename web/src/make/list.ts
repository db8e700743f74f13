// The list on the desk: its settings and its words.
import { listDesk as desk } from "../documents/desk.ts";
import type { ListRecord, Settings } from "../documents/records.ts";
import { isTyping, smallButton } from "../dom.ts";
import { patched, picked } from "../fields.ts";
import { dismissNotice, inform } from "../notice.ts";
import { say } from "../wording.ts";

/** A new list starts clean, but for these. */
const INHERITED = ["paper", "style"];

/** What the sheets come from: the list, as one kind of puzzle, or else a saved file. */
export const modeOf = ({ saved, settings }: ListRecord): string =>
    saved === undefined ? (settings.kind ?? "search") : "saved";

export const isHunt = (record: ListRecord): boolean => ["search", "trail"].includes(modeOf(record));

export const settingsOf = (record: ListRecord): Settings => ({
    ...record.settings,
    ...record.own[modeOf(record)],
});

/** The settings that a list keeps apart for each kind of puzzle. */
const OF_A_KIND = [
    "clue-language",
    "count",
    "list",
    "scrambles",
    "size",
    "case",
    "key",
    "per-page",
    "keys-per-page",
    "split",
];

export function setSetting(name: string, value: string | undefined, isTyped = false): void {
    const { settings, own } = desk.record;
    const mode = modeOf(desk.record);
    const change = { [name]: value };
    desk.change(
        OF_A_KIND.includes(name)
            ? { own: { ...own, [mode]: patched(own[mode] ?? {}, change) } }
            : { settings: patched(settings, change) },
        isTyped ? name : undefined,
    );
}

/** The fields of a new list. */
export const fresh = (fields: Partial<ListRecord>): Partial<ListRecord> => ({
    ...fields,
    settings: { ...picked(desk.record.settings, INHERITED), ...fields.settings },
});

/** Nothing else on screen says that a paste has started a list, or why the settings have gone. */
function tellOfNewList(old: ListRecord): void {
    const hasSettings = Object.keys(settingsOf(old)).some((name) => !INHERITED.includes(name));
    const take = (): void => {
        dismissNotice();
        desk.change({ settings: old.settings, own: old.own });
    };
    inform(
        say(hasSettings ? "make.is-new-afresh" : "make.is-new"),
        ...(hasSettings ? [smallButton(say("make.old-settings"), take)] : []),
    );
}

function isAllSelected({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean {
    return !!value.trim() && !(value.slice(0, selectionStart) + value.slice(selectionEnd)).trim();
}

/** A paste that replaces the whole text starts a list. Anything else is an edit. */
export function connectWords(box: HTMLTextAreaElement): void {
    let replacesAll = false;
    /** The list that the last edit started, so that undoing that edit goes back. */
    let pasted: string | undefined;
    box.onbeforeinput = ({ inputType }): void => {
        replacesAll = inputType.startsWith("insertFromPaste") && isAllSelected(box);
    };
    box.oninput = (event): void => {
        const { record, name } = desk;
        const text = box.value;
        const isUndone = pasted === name && (event as InputEvent).inputType === "historyUndo";
        const startsList = replacesAll && !record.isExample && text !== record.source.text;
        [replacesAll, pasted] = [false, undefined];
        if (isUndone && desk.previous) return desk.open(desk.previous);
        if (!startsList)
            return desk.change(
                { source: { ...record.source, text }, isExample: undefined },
                isTyping(event) ? "words" : undefined,
            );
        desk.add(fresh({ source: { text } }));
        pasted = desk.name;
        tellOfNewList(record);
    };
}
