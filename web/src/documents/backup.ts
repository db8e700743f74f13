// A file of all the lists and books.
import { download } from "../output/download.ts";
import { isFields, parse, type Shelf } from "../storage.ts";
import { bookShelf, listShelf, newName, type Kept } from "./records.ts";

export function downloadBackup(): void {
    const lists = Object.fromEntries(listShelf.all());
    const books = Object.fromEntries(bookShelf.all());
    const text = JSON.stringify({ format: "wordgrid", version: 1, kind: "backup", lists, books });
    download("wordgrid backup", ".json", new Blob([text], { type: "application/json" }));
}

const contentOf = (record: Kept): string => JSON.stringify({ ...record, changed: 0 });

/** It adds to what is there, and replaces nothing. */
function restoreOnto<T extends Kept>(shelf: Shelf<T>, records: T[]): number {
    const known = new Set(shelf.all().map(([, record]) => contentOf(record)));
    const fresh = records.filter((record) => !known.has(contentOf(record)));
    for (const record of fresh) shelf.write(newName(), record);
    return fresh.length;
}

function recordsFor<T extends Kept>(shelf: Shelf<T>, byName: unknown): T[] {
    const records = isFields(byName) ? Object.values(byName) : [undefined];
    if (!records.every((record) => shelf.holds(record)))
        throw new Error("this backup is damaged, or from a newer wordgrid");
    return records;
}

/** Returns how many records were new, or nothing if the text is no backup. */
export function restoreBackup(text: string): number | undefined {
    const backup = parse(text);
    if (!isFields(backup) || backup.kind !== "backup") return undefined;
    const lists = recordsFor(listShelf, backup.lists);
    const books = recordsFor(bookShelf, backup.books);
    return restoreOnto(listShelf, lists) + restoreOnto(bookShelf, books);
}
