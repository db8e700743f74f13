// The list on the desk: its settings, and when an edit of its words is the start of another.
import { listDesk as desk } from "../documents/desk.ts";
import type { ListRecord, Settings } from "../documents/records.ts";
import { smallButton } from "../dom.ts";
import { dismissNotice, inform } from "../notice.ts";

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

/** The shares of a list's words whose loss makes it another: in one edit, or in a run of deletions. */
const REPLACED = 0.2;
const ERASED = 0.5;

const wordsIn = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{M}]+/gu));

function losesShare(before: string, after: string, share: number): boolean {
    const [old, fresh] = [wordsIn(before), wordsIn(after)];
    const lost = [...old].filter((word) => !fresh.has(word)).length;
    return lost > Math.max(1, share * old.size);
}

function isDeletion(before: string, after: string): boolean {
    let start = 0;
    while (start < after.length && before[start] === after[start]) start++;
    return (
        after.trim() !== "" && after.length < before.length && before.endsWith(after.slice(start))
    );
}

/** The words before the present run of deletions, and whose they are. */
let fullest = { name: "", text: "" };

/** The list that an edit has just started, which undoing that edit takes away again. */
let fork = { name: "", from: "" };

/** Nothing else on screen says why the settings have gone. */
function offerSettingsOf(old: ListRecord): void {
    const { record } = desk;
    if (Object.keys(settingsOf(old)).every((name) => INHERITED.includes(name))) return;
    const take = (): void => {
        dismissNotice();
        if (record !== desk.record) return;
        Object.assign(record, structuredClone({ settings: old.settings, own: old.own }));
        desk.keep();
        desk.onChange();
    };
    inform(
        "This is a new list, so its settings start afresh. The last one is in My lists.",
        smallButton("Use its settings", take),
    );
}

function isUndone(text: string): boolean {
    const origin = fork.name === desk.name ? desk.shelf.read(fork.from) : undefined;
    if (origin?.source.text !== text) return false;
    dismissNotice();
    desk.open(fork.from);
    desk.shelf.remove(fork.name);
    return true;
}

/** Words that replace the user's own start a list of their own, and the old one stays whole. */
export function editWords(text: string, isUsersOwn: boolean): void {
    if (isUndone(text)) return;
    const { source } = desk.record;
    const before = source.text ?? "";
    const goesOn = isDeletion(before, text);
    fork = { name: "", from: desk.name };
    if (fullest.name !== desk.name) fullest = { name: desk.name, text: before };
    if (
        isUsersOwn &&
        !goesOn &&
        (losesShare(before, text, REPLACED) || losesShare(fullest.text, text, ERASED))
    ) {
        source.text = fullest.text;
        desk.keep();
        const old = desk.record;
        startList({ source: { text } });
        fork.name = desk.name;
        offerSettingsOf(old);
    }
    desk.record.source.text = text;
    if (!goesOn) fullest = { name: desk.name, text };
    if (text.trim() || desk.isStored) desk.keep();
}
