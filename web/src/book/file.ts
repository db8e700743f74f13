// A book's file: its saved puzzles, of which the first also has the rows that they came from.
import { bookShelf, type BookRecord } from "../documents/records.ts";
import { upgradeBook } from "../documents/upgrade.ts";
import type { Saved, Sheets } from "../../module/protocol.ts";
import { isAll, isCount, isFields } from "../fields.ts";
import { liftLooks, parseSaved } from "../saved.ts";
import { withImagesStored, withoutImages } from "../storage/images.ts";
import { distinct, gathered } from "./contents.ts";
import { inOneLanguage, rowOfSaved } from "./lists.ts";
import { firstsOf } from "./order.ts";

/** A row's id is its place. The puzzles have the pictures. */
export function fileOf(record: BookRecord, sheets: Sheets): string {
    const book = {
        ...bookShelf.stamped(record),
        changed: 0,
        settings: withoutImages(record.settings),
        rows: record.rows.map((row, index) => ({
            ...row,
            id: String(index),
            saved: undefined,
            file: undefined,
        })),
        files: {},
        firsts: firstsOf(record.rows, sheets),
    };
    const [first = "{}", ...rest] = sheets.puzzles.map(({ json }) => json);
    return [`${JSON.stringify({ ...parseSaved(first), book })}\n`, ...rest].join("");
}

/** Nothing, unless the rows are sound and still match the puzzles. */
async function ownBook(fields: unknown, puzzles: Saved[]): Promise<BookRecord | undefined> {
    if (!isFields(fields)) return undefined;
    const { firsts, ...record } = fields;
    const places = isAll(firsts, isCount) ? (firsts as number[]) : [];
    const book = places.at(-1) === puzzles.length ? await upgradeBook(record) : undefined;
    const rows = book?.rows.map((row) => ({
        ...row,
        saved: puzzles.slice(places[Number(row.id)] ?? 0, places[Number(row.id) + 1] ?? 0),
    }));
    const isWhole = rows?.length === places.length - 1 && rows.every(({ saved }) => saved.length);
    return book && isWhole ? { ...book, rows } : undefined;
}

/** `takes` tells the settings that a book has. */
export async function bookOf(
    all: Saved[],
    takes: (name: string) => boolean,
): Promise<Partial<BookRecord>> {
    const { puzzles, settings: looks } = await liftLooks(
        all.map((each) => ({ ...each, book: undefined })),
        takes,
    );
    const settings = await withImagesStored(looks);
    const book = await ownBook(all[0]?.book, puzzles);
    return book
        ? { ...book, settings: { ...settings, ...book.settings } }
        : inOneLanguage(gathered(distinct([], puzzles.map(rowOfSaved))), settings);
}
