// Read as…: how each of the book's files was read, which the user can correct.
import { advise, noticeOf } from "../advice.ts";
import { bookDesk as desk } from "../documents/desk.ts";
import { byId, part, smallButton } from "../dom.ts";
import type { Notice } from "../../module/notice.ts";
import type { Source } from "../../module/protocol.ts";
import { patched } from "../fields.ts";
import { attempt, showNotes, type Note } from "../notice.ts";
import { showRoles, summaryOf, withCorrection } from "../roles.ts";
import { say } from "../wording.ts";
import { reconciled, type Changes } from "./contents.ts";
import { rowsOfText } from "./lists.ts";
import { changeBook, rowsOfFile, withRows } from "./sources.ts";

const menu = byId("book-reading-file", HTMLSelectElement);
const layout = byId("book-reading-layout", HTMLSelectElement);

const readings = new WeakMap<Source, ReturnType<typeof rowsOfText>>();
let shown: Record<string, Source> | undefined;

/** One that fails has no rows, and its error for a notice. */
function readingOf(source: Source): ReturnType<typeof rowsOfText> {
    const reading =
        readings.get(source) ??
        rowsOfText(source).catch((cause: unknown) => ({
            rows: [],
            fields: [],
            notices: [noticeOf(cause)],
        }));
    readings.set(source, reading);
    return reading;
}

const optionsOf = (source: Source | undefined): Record<string, string> =>
    Object.fromEntries(source?.reading ?? []);

function reread(key: string, changes: Changes): void {
    attempt(() =>
        changeBook(async (book) => {
            const old = book.files[key] ?? {};
            const source = { ...old, reading: Object.entries(patched(optionsOf(old), changes)) };
            const { rows, more } = reconciled(
                book.rows,
                await rowsOfFile(key, old),
                await rowsOfFile(key, source),
            );
            return {
                ...(await withRows({ ...book, rows }, more)),
                files: { ...book.files, [key]: source },
            };
        }),
    );
}

function noteOn(notice: Notice, key: string, { name = "" }: Source): Note {
    const { text, fixes } = advise(notice);
    return {
        text: say(notice.severity === "error" ? "book.unread" : "book.on-file", {
            name,
            cause: text,
        }),
        buttons: fixes.map(({ label, option, value }) =>
            smallButton(label, () => reread(key, { [option]: value })),
        ),
    };
}

async function show(files: Record<string, Source>): Promise<void> {
    const all = await Promise.all(
        Object.entries(files).map(async ([key, source]) => ({
            key,
            source,
            ...(await readingOf(source)),
        })),
    );
    if (files !== shown) return;
    const chosen = all.find(({ key }) => key === menu.value) ?? all.at(-1);
    showNotes(
        part("book-notes"),
        all.flatMap(({ key, source, notices }) => notices.map((each) => noteOn(each, key, source))),
    );
    part("book-reading").hidden = !chosen;
    if (!chosen) return;
    const { key, source, fields } = chosen;
    const { read = "auto", roles } = optionsOf(source);
    part("book-reading-summary").textContent = summaryOf(all.flatMap(({ rows }) => rows));
    menu.replaceChildren(
        ...all.map(
            (each) =>
                new Option(optionsOf(each.source)["fallback-title"] || each.source.name, each.key),
        ),
    );
    menu.value = key;
    part("book-reading-files").hidden = all.length < 2;
    menu.onchange = (): void => attempt(() => show(files));
    layout.value = read;
    layout.onchange = (): void => reread(key, { read: layout.value, roles: undefined });
    showRoles(part("book-roles"), fields, (place, role) =>
        reread(key, { roles: withCorrection(roles, place, role) }),
    );
}

export function showReadings(): void {
    const { files } = desk.record;
    if (files !== shown) attempt(() => show((shown = files)));
}
