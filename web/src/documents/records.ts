// The lists and books that the page keeps. docs/formats.md describes them.
import type { ListEntry, Saved, Source } from "../../module/protocol.ts";
import { isAll, isCount, isFields, isText, isTexts, type Fields } from "../fields.ts";
import { Shelf } from "../storage/shelf.ts";

/** The options that the user has set, by name. */
export type Settings = Record<string, string>;

export interface Kept {
    /** For My lists. The times are in milliseconds since 1970. */
    title: string;
    changed: number;
    deleted?: number | undefined;
    settings: Settings;
}

export interface ListRecord extends Kept {
    source: Source;
    /** The lines of a file of saved puzzles, which stand in place of the source's words. */
    saved?: string;
    /** By the kind of puzzle: the settings that each has for itself. */
    own: Record<string, Settings>;
    /** Its words are the page's, and there to be typed over. */
    isExample?: boolean | undefined;
}

/** One list of a book. */
export interface Row {
    id: string;
    words: ListEntry[];
    /** Those of a list, such as its title, and any options that hold for it alone. */
    settings: Settings;
    redraws: number;
    /** By kind: the size that it had when it was last of that kind. */
    sizes?: Settings;
    /** The level that a rising book has given it. */
    grade?: string | undefined;
    /** Its puzzles as they were saved, until it is redrawn or its grid has to change. */
    saved?: Saved[] | undefined;
    /** What is in the editor's box, and not yet among the words. */
    typed?: string | undefined;
    /** Its key in the book's files, until its words are edited. */
    file?: string | undefined;
}

export interface BookRecord extends Kept {
    rows: Row[];
    /** The texts that rows came from, in case the user wants one read another way. */
    files: Record<string, Source>;
}

export function isSource(value: unknown): boolean {
    if (!isFields(value)) return false;
    const { name = "", text = "", topic = "", reading = [] } = value;
    const isPair = (pair: unknown): boolean =>
        isAll(pair, isText) && (pair as string[]).length === 2;
    return [name, text, topic].every(isText) && isAll(reading, isPair);
}

function isRow(value: unknown): boolean {
    if (!isFields(value)) return false;
    const { id, words, settings, redraws, grade = "", saved = [], typed = "", file = "" } = value;
    return (
        [id, grade, typed, file].every(isText) &&
        isAll(words, (word) => isTexts(word) && "text" in word) &&
        [settings, value.sizes ?? {}].every(isTexts) &&
        isCount(redraws) &&
        isAll(saved, isFields)
    );
}

export const isKept = ({ title, changed, deleted = 0, settings }: Fields): boolean =>
    isText(title) && isCount(changed) && isCount(deleted) && isTexts(settings);

function isList(record: Fields): record is Fields & ListRecord {
    const { source, saved = "", own } = record;
    return (
        isKept(record) &&
        isSource(source) &&
        isText(saved) &&
        isFields(own) &&
        Object.values(own).every(isTexts)
    );
}

function isBook(record: Fields): record is Fields & BookRecord {
    const { rows, files } = record;
    return (
        isKept(record) &&
        isAll(rows, isRow) &&
        isFields(files) &&
        Object.values(files).every(isSource)
    );
}

export const listShelf = new Shelf("list", isList);
export const bookShelf = new Shelf("book", isBook, 2);

/** Those that are not deleted, with the latest first. */
export function liveOn<T extends Kept>(shelf: Shelf<T>): [name: string, record: T][] {
    return shelf
        .all()
        .filter(([, { deleted }]) => !deleted)
        .sort(([, a], [, b]) => b.changed - a.changed);
}

/** All that the user has put into a record. */
export const contentOf = (record: Kept): string =>
    JSON.stringify({ ...record, title: "", changed: 0, deleted: undefined });
