// Rows from a text, a topic or saved puzzles. Each is read once, and is data from then on.
import type { BookRecord, Row, Settings } from "../documents/records.ts";
import { helper } from "../engine/client.ts";
import type { Notice } from "../../module/notice.ts";
import type { Field, ListEntry, Saved, Source } from "../../module/protocol.ts";
import { omitted, patched, picked } from "../fields.ts";
import { newName } from "../storage/database.ts";

type Contents = Pick<BookRecord, "rows" | "settings">;

/** The language of words that give no sign of one. */
const UNDETERMINED = "und";
const LANGUAGES = ["language", "clue-language"];

export function rowOf(words: ListEntry[], settings: Record<string, string | undefined>): Row {
    const given = Object.entries(patched({}, settings)).filter(([, value]) => value);
    return {
        id: newName(),
        words: words.map(({ text, clue }) => (clue ? { text, clue } : { text })),
        settings: Object.fromEntries(given),
        redraws: 0,
    };
}

/** A bad or empty list gives a row too. */
export async function rowsOfText(
    source: Source,
): Promise<{ rows: Row[]; fields: Field[]; notices: Notice[] }> {
    const {
        entries: { lists, fields },
        notices,
    } = await helper.ask("entries", {
        source,
        options: [["explain", "yes"]],
    });
    return { rows: lists.map(({ words, settings }) => rowOf(words, settings)), fields, notices };
}

export async function rowsOfTopic(topic: string, languages: Settings): Promise<Row[]> {
    const { lists } = await helper.ask("read", {
        source: { topic },
        options: Object.entries(languages),
    });
    return lists.map(({ title, words, language }) =>
        rowOf(words, { language, ...languages, title, topic }),
    );
}

/** It keeps its grid, and has its words to be edited or redrawn from. */
export function rowOfSaved(puzzle: Saved): Row {
    const { kind, language, title, looks = {}, words, message_text: message, goal = "" } = puzzle;
    const entries = words ?? (goal.match(/\S+/g) ?? []).map((text) => ({ text }));
    const settings = {
        ...picked(looks, ["chapter", "note", "passage"]),
        title,
        message,
        kind: words ? undefined : kind,
        language: language === UNDETERMINED ? undefined : language,
    };
    return { ...rowOf(entries, settings), saved: [{ ...puzzle, book: undefined }] };
}

/** The one that their script shows. Plain Latin letters could be those of many. */
async function languageOf(rows: Row[]): Promise<string | undefined> {
    const words = rows.find((row) => row.words.length)?.words ?? [];
    const { lists } = await helper
        .ask("read", { source: { words }, options: [] })
        .catch(() => ({ lists: [] }));
    return lists.map(({ language }) => language).find((tag) => tag !== "en");
}

/** A book with no language takes that of its rows. English topics don't make it English, since that
 * would drop the accents of the user's own lists. */
export async function inOneLanguage(rows: Row[], settings: Settings): Promise<Contents> {
    const untold = rows.filter((row) => !row.settings.language);
    const found = settings.language
        ? [settings.language]
        : [
              ...rows.flatMap((row) => row.settings.language ?? []),
              ...(untold.length ? [await languageOf(untold)] : []),
          ];
    const language =
        found.find((tag) => tag && tag !== "en" && tag !== UNDETERMINED) ??
        (found.every((tag) => tag === "en") ? found[0] : undefined);
    const plain = (row: Row): Row => ({ ...row, settings: omitted(row.settings, ["language"]) });
    return {
        rows: rows.map((row) => (row.settings.language === language ? plain(row) : row)),
        settings: patched(settings, { language }),
    };
}

/** A topic comes afresh if the language has it. A title that the user gave it stays, and so does
 * the saved grid of any other list. */
export async function inLanguage(
    row: Row,
    before: string | undefined,
    language: string | undefined,
): Promise<Row> {
    const { topic, title } = row.settings;
    const inTongue = async (tag = "en"): Promise<Row | undefined> => {
        const languages = { ...picked(row.settings, LANGUAGES), language: tag };
        return topic ? (await rowsOfTopic(topic, languages).catch(() => []))[0] : undefined;
    };
    const [old, fresh] = await Promise.all([
        inTongue(row.settings.language ?? before),
        inTongue(language),
    ]);
    const changes = {
        language: undefined,
        title: fresh && title === old?.settings.title ? fresh.settings.title : title,
    };
    const words = fresh?.words ?? row.words;
    const isSame = JSON.stringify(words) === JSON.stringify(row.words);
    const saved = row.saved?.map((puzzle) => ({ ...puzzle, language: language ?? UNDETERMINED }));
    return {
        ...row,
        words,
        settings: patched(row.settings, changes),
        saved: isSame ? saved : undefined,
    };
}
