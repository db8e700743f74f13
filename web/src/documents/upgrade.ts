// Lists and books from a file or an earlier release, as the page keeps them today.
import { distinct, gathered, regraded } from "../book/contents.ts";
import { inOneLanguage, rowsOfText, rowsOfTopic } from "../book/lists.ts";
import { WordgridError } from "../../module/notice.ts";
import { helper } from "../engine/client.ts";
import type { Saved, Source } from "../../module/protocol.ts";
import { isAll, isCount, isFields, isText, parse, picked, type Fields } from "../fields.ts";
import { liftLooks } from "../saved.ts";
import { withImagesStored } from "../storage/images.ts";
import {
    bookShelf,
    isKept,
    isSource,
    listShelf,
    type BookRecord,
    type Kept,
    type ListRecord,
    type Row,
} from "./records.ts";

/** A look that can be emptied has to be a setting, or the puzzles' own would show through. */
const EMPTIABLE = ["footer", "font", "logo"];

export async function savedList(saved: Saved[]): Promise<Pick<ListRecord, "saved" | "settings">> {
    const { puzzles, settings } = await liftLooks(saved, (name) => EMPTIABLE.includes(name));
    return {
        saved: puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join(""),
        settings: await withImagesStored(settings),
    };
}

/** These two give nothing for a record that is damaged or newer. */
export async function upgradeList(record: unknown): Promise<ListRecord | undefined> {
    if (!listShelf.holds(record)) return undefined;
    const lifted =
        record.saved === undefined
            ? undefined
            : await helper
                  .ask("puzzles", { text: record.saved })
                  .then(({ puzzles }) => savedList(puzzles))
                  .catch(() => undefined);
    const settings = { ...lifted?.settings, ...(await withImagesStored(record.settings)) };
    return listShelf.stamped({ ...record, ...lifted, settings });
}

export async function upgradeBook(record: unknown): Promise<BookRecord | undefined> {
    const book = bookShelf.holds(record)
        ? record
        : isOldBook(record)
          ? await fromOldBook(record)
          : undefined;
    return book && bookShelf.stamped({ ...book, settings: await withImagesStored(book.settings) });
}

/** Version 1 kept texts, and each item was the place of a list in one of them. */
interface OldBook extends Kept {
    sources: Source[];
    items: { title: string; source: number; list: number; redraws: number; saved?: string[] }[];
}

function isOldItem(item: unknown): boolean {
    if (!isFields(item)) return false;
    const { title, source, list, redraws, saved = [] } = item;
    const isPuzzle = (line: unknown): boolean => isText(line) && isFields(parse(line));
    return isText(title) && [source, list, redraws].every(isCount) && isAll(saved, isPuzzle);
}

function isOldBook(record: unknown): record is Fields & OldBook {
    return (
        isFields(record) &&
        (record.version ?? 1) === 1 &&
        isKept(record) &&
        isAll(record.sources, isSource) &&
        isAll(record.items, isOldItem)
    );
}

async function rowsOfOld(source: Source, language: string | undefined): Promise<Row[]> {
    const own = picked(Object.fromEntries(source.reading ?? []), ["language", "clue-language"]);
    const languages = { ...(language && { language }), ...own };
    try {
        const rows = source.topic
            ? await rowsOfTopic(source.topic, languages)
            : (await rowsOfText(source)).rows;
        return rows
            .filter(({ words }) => words.length)
            .map((row) => ({ ...row, settings: { ...row.settings, ...own } }));
    } catch (cause) {
        if (cause instanceof WordgridError && cause.notice.id !== "page") return [];
        throw cause;
    }
}

/** An item whose list can't be found has its whole text in the editor's box. */
async function fromOldBook({
    title,
    changed,
    settings,
    sources,
    items,
}: OldBook): Promise<BookRecord> {
    const lists = await Promise.all(sources.map((source) => rowsOfOld(source, settings.language)));
    const rows = items.map(({ title, source, list, redraws, saved }, index): Row => ({
        ...(lists[source]?.[list] ?? {
            words: [],
            settings: { title },
            typed: sources[source]?.text,
        }),
        id: String(index),
        redraws,
        saved: saved?.map((line) => parse(line) as Saved),
    }));
    const graded = gathered(regraded(rows, settings.level));
    return { title, changed, files: {}, ...(await inOneLanguage(distinct([], graded), settings)) };
}
