// The changes that can be made to a book's rows. Each gives new rows, and touches no other's grid.
import type { Row, Settings } from "../documents/records.ts";
import type { ListEntry, Saved } from "../../module/protocol.ts";
import { patched } from "../fields.ts";
import { say } from "../wording.ts";

/** `undefined` takes a setting back. */
export type Changes = Record<string, string | undefined>;

/** The settings that are only printed, and so leave a saved grid as it is. */
const CAPTIONS = ["title", "chapter", "note", "passage"];

export function titleOf({ settings, words }: Row): string {
    const opening = words.slice(0, 3).map(({ text }) => text);
    return settings.title || opening.join(", ") || say("book.untitled");
}

/** As it is printed, so that a stray space makes no other chapter. */
export const chapterOf = (row: Row | undefined): string =>
    (row?.settings.chapter ?? "").normalize().replaceAll(/\s+/g, " ").trim();

/** Each chapter's rows come together, where the first of them is. */
export function gathered(rows: Row[]): Row[] {
    const groups = new Map<string | Row, Row[]>();
    for (const row of rows) {
        const key = chapterOf(row) || row;
        groups.set(key, [...(groups.get(key) ?? []), row]);
    }
    return [...groups.values()].flat();
}

/** A row joins the chapter that it is moved into, unless it is a whole chapter itself. */
export function moved(rows: Row[], from: number, to: number): Row[] {
    const [row, target] = [rows[from], rows[to]];
    if (!row || !target) return rows;
    const others = rows.filter((each) => each !== row);
    const isChapter = chapterOf(row) && others.every((each) => chapterOf(each) !== chapterOf(row));
    const start = chapterOf(target) ? rows.map(chapterOf).indexOf(chapterOf(target)) : to;
    const at = isChapter && to < from ? start : to;
    const placed = isChapter ? row : withSettings(row, { chapter: target.settings.chapter });
    return gathered([...others.slice(0, at), placed, ...others.slice(at)]);
}

/** Rows that are given a chapter that the book has already go to its end. */
export function withChanges(rows: Row[], ids: Set<string>, changes: Changes): Row[] {
    const all = rows.map((row) => (ids.has(row.id) ? withSettings(row, changes) : row));
    const [these, others] = [
        all.filter(({ id }) => ids.has(id)),
        all.filter(({ id }) => !ids.has(id)),
    ];
    const joins = changes.chapter && others.some((row) => chapterOf(row) === chapterOf(these[0]));
    return gathered(joins ? [...others, ...these] : all);
}

function recaptioned(puzzle: Saved, { title, ...looks }: Changes, hasTitle: boolean): Saved {
    return { ...puzzle, ...(hasTitle && { title }), looks: patched(puzzle.looks ?? {}, looks) };
}

/** A size that suited one kind of puzzle would not suit another, so it waits for that kind. */
function withSizeFor(kind = "search", row: Row): Row {
    const { kind: old = "search", size } = row.settings;
    const sizes = patched(row.sizes ?? {}, { [old]: size });
    return { ...row, sizes, settings: patched(row.settings, { size: sizes[kind] }) };
}

function withSettings(row: Row, changes: Changes): Row {
    const names = Object.keys(changes).filter((name) => changes[name] !== row.settings[name]);
    if (!names.length) return row;
    const sized = names.includes("kind") ? withSizeFor(changes.kind, row) : row;
    const keepsGrid = names.every((name) => CAPTIONS.includes(name));
    return {
        ...sized,
        settings: patched(sized.settings, changes),
        saved: keepsGrid
            ? row.saved?.map((each) => recaptioned(each, changes, "title" in changes))
            : undefined,
    };
}

const textsOf = (words: ListEntry[]): string => words.map(({ text }) => text.trim()).join("\n");

function withClues(puzzle: Saved, entries: ListEntry[]): Saved {
    const clues = new Map(entries.map(({ text, clue }) => [text, clue]));
    const words = puzzle.words?.map((word) =>
        clues.has(word.text) ? { ...word, clue: clues.get(word.text) } : word,
    );
    return words ? { ...puzzle, words } : puzzle;
}

/** A topic whose words are changed is a list like any other, which hides all that it has. */
export function withWords(rows: Row[], id: string, words: ListEntry[]): Row[] {
    return rows.map((row) => {
        if (row.id !== id) return row;
        const edited = { ...row, words, file: undefined };
        if (textsOf(words) === textsOf(row.words))
            return { ...edited, saved: row.saved?.map((puzzle) => withClues(puzzle, words)) };
        const { topic, ...own } = row.settings;
        const settings: Settings =
            topic && own.kind === "scramble" ? { deal: "random", ...own } : own;
        const others = rows.filter((each) => each !== row);
        return distinct(others, [{ ...edited, settings, saved: undefined }])[0] ?? row;
    });
}

/** The same words would give the same grid, so each row that has them gets a draw of its own. */
export function distinct(others: Row[], rows: Row[]): Row[] {
    const drawOf = (words: ListEntry[], redraws: number): string => `${redraws} ${textsOf(words)}`;
    const taken = new Set(others.map(({ words, redraws }) => drawOf(words, redraws)));
    return rows.map((row) => {
        let { redraws } = row;
        while (taken.has(drawOf(row.words, redraws))) redraws++;
        taken.add(drawOf(row.words, redraws));
        return { ...row, redraws };
    });
}

export function redrawn(rows: Row[], ids: Set<string>): Row[] {
    const fresh = distinct(
        rows,
        rows.filter(({ id }) => ids.has(id)),
    );
    return rows.map((row) =>
        ids.has(row.id) ? { ...(fresh.shift() ?? row), saved: undefined } : row,
    );
}

export const isRising = (level = ""): boolean => level.includes(",");

/** Shares the levels of a rising book out evenly. A saved grid keeps no grade but its own. */
export function regraded(rows: Row[], level = ""): Row[] {
    const levels = isRising(level) ? level.split(",") : [];
    return rows.map((row, index) => {
        const grade = levels[Math.floor((index * levels.length) / rows.length)];
        const isMoved = grade && row.grade && !row.settings.level;
        return grade === row.grade
            ? row
            : { ...row, grade, saved: isMoved ? undefined : row.saved };
    });
}

export const isGradedEvenly = (rows: Row[], level: string | undefined): boolean =>
    regraded(rows, level).every((row, index) => row === rows[index] || row.settings.level);

/** In a rising book, the new rows have the levels of their places. */
export function withMore(rows: Row[], more: Row[], level: string | undefined): Row[] {
    const kept = new Map(rows.map((row) => [row.id, row]));
    return regraded(gathered([...rows, ...distinct(rows, more)]), level).map(
        (row) => kept.get(row.id) ?? row,
    );
}

/** Takes a file's rows from one reading to another. Only what differs between the two changes, so
 * whatever the user has done to the rest stays, and a list that was removed or edited stays so. */
export function reconciled(rows: Row[], before: Row[], after: Row[]): { rows: Row[]; more: Row[] } {
    const [more, unclaimed] = [new Set(after), new Set(rows)];
    const claim = (from: Set<Row>, suits: (row: Row) => boolean): Row | undefined => {
        const found = [...from].find(suits);
        if (found) from.delete(found);
        return found;
    };
    const same = before.map((old) =>
        claim(more, ({ words }) => textsOf(words) === textsOf(old.words)),
    );
    for (const [index, old] of before.entries()) {
        const fresh =
            same[index] ?? claim(more, (row) => row.settings.title === old.settings.title);
        const own = claim(
            unclaimed,
            ({ file, words }) => file === old.file && textsOf(words) === textsOf(old.words),
        );
        if (own && !fresh) rows = rows.filter(({ id }) => id !== own.id);
        if (!own || !fresh) continue;
        const names = Object.keys({ ...old.settings, ...fresh.settings }).filter(
            (name) => old.settings[name] !== fresh.settings[name],
        );
        const changes = Object.fromEntries(names.map((name) => [name, fresh.settings[name]]));
        rows = withWords(rows, own.id, fresh.words).map((row) =>
            row.id === own.id ? { ...withSettings(row, changes), file: own.file } : row,
        );
    }
    return { rows: gathered(rows), more: [...more] };
}
