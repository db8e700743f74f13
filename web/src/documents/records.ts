// The lists and books that the page keeps. docs/formats.md describes them.
import type { Source } from "../engine/protocol.ts";
import { isFields, isTexts, Shelf, type Fields } from "../storage.ts";

/** The options that the user has set, by name. */
export type Settings = Record<string, string>;

export interface Kept {
    /** For My lists. `changed` is in milliseconds since 1970. */
    title: string;
    changed: number;
    settings: Settings;
}

export interface ListRecord extends Kept {
    source: Source;
    /** The lines of a file of saved puzzles, which stand in place of the source's words. */
    saved?: string;
    /** By the kind of puzzle: the settings that each has for itself. */
    own: Record<string, Settings>;
}

export interface Item {
    title: string;
    /** A list of one of the book's sources, both counted from 0. */
    source: number;
    list: number;
    redraws: number;
    /** Its puzzles as they were saved, until it is edited or redrawn. */
    saved?: string[];
}

export interface BookRecord extends Kept {
    sources: Source[];
    items: Item[];
}

const isText = (value: unknown): value is string => typeof value === "string";
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
const isAll = (array: unknown, test: (each: unknown) => boolean): boolean =>
    Array.isArray(array) && array.every(test);

function isSource(value: unknown): boolean {
    if (!isFields(value)) return false;
    const { name = "", text = "", topic = "", reading = [] } = value;
    const isPair = (pair: unknown): boolean =>
        isAll(pair, isText) && (pair as string[]).length === 2;
    return [name, text, topic].every(isText) && isAll(reading, isPair);
}

function isItem(value: unknown): boolean {
    if (!isFields(value)) return false;
    const { title, source, list, redraws, saved = [] } = value;
    return isText(title) && [source, list, redraws].every(isCount) && isAll(saved, isText);
}

const isKept = ({ title, changed, settings }: Fields): boolean =>
    isText(title) && isCount(changed) && isTexts(settings);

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

export function isBook(record: Fields): record is Fields & BookRecord {
    return isKept(record) && isAll(record.sources, isSource) && isAll(record.items, isItem);
}

export const listShelf = new Shelf("list", isList);
export const bookShelf = new Shelf("book", isBook);

export const newName = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");
