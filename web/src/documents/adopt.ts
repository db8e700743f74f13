// What releases 1.0 and 1.1 kept in localStorage. It is copied and left where it is, since their pages
// and playable files may still be in use. Whatever those change later is copied again.
import { isFields, isText, isTexts, omitted, parse, picked, type Fields } from "../fields.ts";
import { saves } from "../play/saves.ts";
import { winShelf } from "../play/wins.ts";
import { Shelf, tellOfDamage } from "../storage/shelf.ts";
import { bookShelf, listShelf, type Kept, type ListRecord } from "./records.ts";
import { upgradeBook, upgradeList } from "./upgrade.ts";

/** By the key in localStorage: a digest of the text that was copied. */
const adopted = new Shelf("adopted", (record): record is Fields & { digest: string } =>
    isText(record.digest),
);

function digestOf(text: string): string {
    let hash = 0x811c9dc5; // FNV-1a
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
    return `${text.length}-${hash >>> 0}`;
}

/** The fields of release 1.0's form that each kind of puzzle now has for itself. */
const OWN_IN_DRAFT = ["count", "list", "scrambles", "size", "case", "key", "per-page"];

/** Release 1.0 kept one draft, and perhaps a file of puzzles that was open over it. */
function listsOfDraft(draft: unknown): ListRecord[] {
    if (!isFields(draft) || draft.version !== 1) return [];
    const { fields, source: name = "", saved } = draft;
    if (!isTexts(fields) || !isText(name) || !(saved === undefined || isTexts(saved))) return [];
    const { words = "", ...given } = Object.fromEntries(
        Object.entries(fields).filter(([, value]) => value),
    );
    const [settings, own] = [omitted(given, OWN_IN_DRAFT), picked(given, OWN_IN_DRAFT)];
    const lists: ListRecord[] = [
        {
            title: given.title ?? words.trim().split("\n")[0] ?? "",
            changed: Date.now(),
            source: { text: words, ...(name && { name }) },
            settings,
            own: { [given.kind ?? "search"]: own },
        },
    ];
    if (saved?.text)
        lists.push({
            title: saved.name ?? "",
            changed: Date.now() + 1,
            source: { name: saved.name ?? "" },
            saved: saved.text,
            settings,
            own: { saved: own },
        });
    return lists.map((list) => listShelf.stamped(list));
}

function shelve<T extends Kept>(shelf: Shelf<T>, name: string, record: T | undefined): boolean {
    if (record) shelf.write(name, record);
    return record !== undefined;
}

/** Each returns whether the record is sound. `fresh` is a name that only this very text has. */
const ADOPTERS: Record<
    string,
    (record: unknown, name: string, fresh: string) => Promise<boolean> | boolean
> = {
    list: async (record, _, fresh) => shelve(listShelf, fresh, await upgradeList(record)),
    book: async (record, _, fresh) => shelve(bookShelf, fresh, await upgradeBook(record)),
    async draft(record, _, fresh) {
        const lists = await Promise.all(listsOfDraft(record).map(upgradeList));
        return lists.filter((list, i) => shelve(listShelf, `${fresh}-${i}`, list)).length > 0;
    },
    game(record, code) {
        if (!saves.holds(record)) return false;
        const own = saves.read(code);
        if (!own || (record.changed ?? 0) > (own.changed ?? 0)) saves.write(code, record);
        return true;
    },
    win(record, name) {
        if (winShelf.holds(record)) winShelf.write(name, record);
        return winShelf.holds(record);
    },
};

function oldRecords(): [key: string, text: string][] {
    try {
        return Object.entries<string>(localStorage);
    } catch {
        return [];
    }
}

/** One that fails for another cause than damage is tried again on the next visit. */
export async function adoptOldRecords(): Promise<void> {
    const copies = oldRecords().map(async ([key, text]) => {
        const [, type = "", name = ""] =
            /^wordgrid\.(list|book|draft|game|win)\.(.+)/.exec(key) ?? [];
        const adopt = ADOPTERS[type];
        const digest = adopt ? digestOf(text) : "";
        if (!adopt || adopted.read(key)?.digest === digest) return;
        if (!(await adopt(parse(text), name, `${name}-${digest}`))) tellOfDamage(type);
        adopted.write(key, { digest });
    });
    await Promise.allSettled(copies);
}
