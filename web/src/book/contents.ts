// The puzzles of the book on the desk, and the changes that can be made to them.
import { bookDesk as desk } from "../documents/desk.ts";
import { isBook, type BookRecord, type Item, type Settings } from "../documents/records.ts";
import { helper } from "../engine/client.ts";
import type { List, Notice, Order, Sheets, Source, Topic } from "../engine/protocol.ts";
import { listOf, parseSaved, type Saved } from "../saved.ts";
import { textOf } from "../lists.ts";
import { isFields } from "../storage.ts";

export const titleOf = ({ title, words }: List): string =>
    title ??
    words
        .slice(0, 3)
        .map(({ text }) => text)
        .join(", ");

/** The book's language is for the sources that have none of their own. */
function withLanguage(source: Source, language: string | undefined): Source {
    return language
        ? { ...source, reading: [["language", language], ...(source.reading ?? [])] }
        : source;
}

export function read(source: Source): Promise<{ lists: List[]; notices: Notice[] }> {
    return helper.ask("read", {
        source: withLanguage(source, desk.record.settings.language),
        options: [],
    });
}

/** The items of its lists, which are not yet in the book. */
export function itemsOf(source: Source, lists: List[]): Item[] {
    const index = desk.record.sources.push(source) - 1;
    return lists.map((list, place) => ({
        title: titleOf(list),
        source: index,
        list: place,
        redraws: 0,
    }));
}

export function topicItem({ name, title }: Topic, languages: Settings): Item {
    const source =
        desk.record.sources.push({ topic: name, reading: Object.entries(languages) }) - 1;
    return { title, source, list: 0, redraws: 0 };
}

/** Each keeps its grid, and has its words to be edited or redrawn from. */
export function savedItems(puzzles: Saved[]): Item[] {
    return puzzles.flatMap((puzzle) => {
        const list = listOf(puzzle);
        const reading = Object.entries(list.language === "und" ? {} : { language: list.language });
        const saved = [JSON.stringify({ ...puzzle, book: undefined })];
        return itemsOf({ text: textOf(list), reading }, [list]).map((item) => ({ ...item, saved }));
    });
}

export function partsOf(
    { sources, items }: BookRecord,
    language: string | undefined,
): Pick<Order, "sources" | "parts"> {
    return {
        sources: sources.map((source) => withLanguage(source, language)),
        parts: items.flatMap(
            ({ source, list, redraws, saved }): Order["parts"] =>
                saved?.map((line) => ({ saved: parseSaved(line)[0] })) ?? [
                    { source, list, redraws },
                ],
        ),
    };
}

/** For each item, the index of its first puzzle; and then the number of puzzles. */
export function firstsOf(items: Item[], { firsts, puzzles }: Sheets): number[] {
    let part = 0;
    const starts = items.map(
        ({ saved }) => firsts[(part += saved?.length ?? 1) - (saved?.length ?? 1)] ?? 0,
    );
    return [...starts, puzzles.length];
}

/** It is a file of saved puzzles, whose first also has the lists and settings that they came from. */
export function fileOf(record: BookRecord, sheets: Sheets): string {
    const { title, sources } = record;
    const settings = Object.fromEntries(
        Object.entries(record.settings).filter(([, value]) => !value.startsWith("data:")),
    );
    const items = record.items.map((item) => ({ ...item, saved: undefined }));
    const [first, ...rest] = sheets.puzzles.map(({ json }) => json);
    const book = {
        title,
        changed: 0,
        settings,
        sources,
        items,
        firsts: firstsOf(record.items, sheets),
    };
    return [`${JSON.stringify({ ...parseSaved(first ?? "{}")[0], book })}\n`, ...rest].join("");
}

/** `takes` tells the settings that a book has. */
export function openBook(text: string, takes: (name: string) => boolean): void {
    const puzzles = parseSaved(text);
    const { book, looks = {} } = puzzles[0] ?? {};
    const { list, pictures, ...ofDocument } = looks;
    const isShared = (name: string, value: string | undefined): boolean =>
        value !== undefined && puzzles.every((each) => each.looks?.[name] === value);
    const settings = Object.fromEntries([
        ...Object.entries(ofDocument).filter(([name]) => takes(name)),
        ...Object.entries({ list, pictures }).filter(([name, value]) => isShared(name, value)),
    ]) as Settings;
    const firsts: unknown = isFields(book) && book.firsts;
    if (
        isFields(book) &&
        isBook(book) &&
        Array.isArray(firsts) &&
        firsts.length === book.items.length + 1 &&
        firsts.at(-1) === puzzles.length
    ) {
        const lines = puzzles.map((puzzle) =>
            JSON.stringify({
                ...puzzle,
                book: undefined,
                looks: withoutNames(puzzle.looks, settings),
            }),
        );
        const items = book.items.map((item, i) => ({
            ...item,
            saved: lines.slice(Number(firsts[i]), Number(firsts[i + 1])),
        }));
        desk.start({
            title: book.title,
            sources: book.sources,
            items,
            settings: { ...settings, ...book.settings },
        });
    } else {
        desk.start({ title: settings["book-title"] ?? "", settings });
        desk.record.items = savedItems(
            puzzles.map((puzzle) => ({ ...puzzle, looks: withoutNames(puzzle.looks, settings) })),
        );
    }
}

/** Once a look is a setting of the book, clearing that setting must clear it. */
function withoutNames(looks: Settings | undefined, settings: Settings): Settings {
    return Object.fromEntries(Object.entries(looks ?? {}).filter(([name]) => !(name in settings)));
}
