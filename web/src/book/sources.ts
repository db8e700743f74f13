// The ways that rows come into the book, and its language, which they all take.
import { catalogue, startOf } from "../catalogue.ts";
import { bookDesk as desk } from "../documents/desk.ts";
import type { BookRecord, Row, Settings } from "../documents/records.ts";
import { byId, smallButton } from "../dom.ts";
import { helper } from "../engine/client.ts";
import type { Source, Topic } from "../../module/protocol.ts";
import { patched, picked } from "../fields.ts";
import type { Opened } from "../files.ts";
import { tongue } from "../language.ts";
import { attempt, dismissNotice, inform } from "../notice.ts";
import { newName } from "../storage/database.ts";
import { chooseTopics, type TopicTaker } from "../topics.ts";
import { say } from "../wording.ts";
import { distinct, withMore } from "./contents.ts";
import { bookOf } from "./file.ts";
import { inLanguage, inOneLanguage, rowOf, rowOfSaved, rowsOfText, rowsOfTopic } from "./lists.ts";

type Change = (book: Readonly<BookRecord>) => Promise<Partial<BookRecord>>;

/** A change that waits on the engine is worked out again if the book has changed meanwhile. */
export async function changeBook(change: Change): Promise<void> {
    for (const { name } = desk; name === desk.name;) {
        const { record } = desk;
        const fields = await change(record);
        if (record === desk.record) return desk.change(fields);
    }
}

export const withRows = (book: Readonly<BookRecord>, more: Row[]): Promise<Partial<BookRecord>> =>
    inOneLanguage(withMore(book.rows, more, book.settings.level), book.settings);

/** A text that can't be read gives none. It stays with the book, where Read as… says why. */
export async function rowsOfFile(file: string, source: Source): Promise<Row[]> {
    const { rows } = await rowsOfText(source).catch(() => ({ rows: [] }));
    return rows.map((row) => ({ ...row, file }));
}

/** A saved book opens as a book of its own. Other saved puzzles join this one. */
export async function addFiles(opened: Opened[], takes: (name: string) => boolean): Promise<void> {
    const only = opened.length === 1 ? opened[0]?.saved : undefined;
    if (only && (only[0]?.book || !desk.record.rows.length))
        return desk.add(await bookOf(only, takes));
    const { titles } = await helper.ask("titles", {
        names: opened.map(({ source }) => source.name ?? ""),
    });
    const [rows, files]: [Row[], Record<string, Source>] = [[], {}];
    for (const [index, { source, saved }] of opened.entries()) {
        const key = newName();
        if (saved) rows.push(...saved.map(rowOfSaved));
        else {
            files[key] = {
                ...source,
                reading: [["fallback-title", titles[index] ?? ""], ...(source.reading ?? [])],
            };
            rows.push(...(await rowsOfFile(key, files[key])));
        }
    }
    await changeBook(async (book) => {
        const used = Object.entries(book.files).filter(([key]) =>
            book.rows.some(({ file }) => file === key),
        );
        return {
            ...(await withRows(book, rows)),
            files: { ...Object.fromEntries(used), ...files },
        };
    });
}

async function addTopics(topics: Topic[], languages: Settings): Promise<void> {
    const chapter = byId("topics-chapter", HTMLInputElement).value.trim();
    const kind = byId("topics-kind", HTMLSelectElement).value;
    const own = { ...(chapter && { chapter }), ...(kind !== "search" && { kind }) };
    const lists = await Promise.all(topics.map(({ name }) => rowsOfTopic(name, languages)));
    const rows = lists.flat().map((row) => ({ ...row, settings: { ...row.settings, ...own } }));
    const { rows: others, settings } = desk.record;
    if (others.length && !settings.language && languages.language !== "en")
        inform(
            say("book.took-language"),
            smallButton(say("common.undo"), () => (dismissNotice(), desk.undo())),
        );
    const shown = languages["clue-language"] && { list: "both" };
    await changeBook((book) =>
        withRows({ ...book, settings: { ...shown, ...book.settings } }, rows),
    );
}

/** They suit the book's language and style, and leave out any title that it has. */
export async function addAssorted(): Promise<void> {
    const field = byId("book-how-many", HTMLInputElement);
    if (!field.reportValidity()) return;
    const { rows: others, settings } = desk.record;
    const language = settings.language ?? tongue;
    const { lists } = await helper.ask("read", {
        source: { assorted: field.valueAsNumber },
        options: Object.entries({
            ...picked(settings, ["style", "pictures"]),
            language,
            seed: settings.seed ?? String(1 + others.length),
        }),
    });
    const rows = lists
        .filter(({ title }) => others.every((row) => row.settings.title !== title))
        .map(({ title, chapter, words, language }) =>
            rowOf(words, { language, title, chapter, topic: title }),
        );
    const pick = startOf(await catalogue(), "pick");
    await changeBook((book) => withRows({ ...book, settings: { pick, ...book.settings } }, rows));
}

export async function offerTopics(): Promise<void> {
    const take: TopicTaker = (topics, languages) => attempt(() => addTopics(topics, languages));
    await chooseTopics(take, true, desk.record.settings.language);
}

export function setLanguage(language: string | undefined): Promise<void> {
    return changeBook(async ({ rows, settings }) => ({
        rows: distinct(
            [],
            await Promise.all(rows.map((row) => inLanguage(row, settings.language, language))),
        ),
        settings: patched(settings, { language }),
    }));
}
