// A book as an order for the engine.
import { catalogue, startOf } from "../catalogue.ts";
import type { BookRecord, Row, Settings } from "../documents/records.ts";
import type { Order, Part, Sheets } from "../../module/protocol.ts";
import { omitted, patched, picked } from "../fields.ts";
import { tongue } from "../language.ts";
import { withImageData } from "../storage/images.ts";
import { isRising, titleOf } from "./contents.ts";

/** The settings of a list. Any others that a row has are options. */
const OF_LIST = [
    "title",
    "chapter",
    "note",
    "passage",
    "kind",
    "level",
    "size",
    "shape",
    "message",
    "topic",
];

/** With a seed of its own, a row has the same grid wherever it stands. */
function partsOf(row: Row, { language, seed = "" }: Settings): Part[] {
    const { words, settings, redraws, grade, saved } = row;
    if (saved) return saved.map((puzzle) => ({ saved: JSON.stringify(puzzle) }));
    const own = omitted(settings, OF_LIST);
    const source = {
        name: titleOf(row),
        words,
        settings: Object.entries(picked(settings, OF_LIST)),
        reading: Object.entries({ ...patched({}, { language }), ...own }),
    };
    const options = patched(
        { seed: seed.trim() },
        { level: settings.level ? undefined : grade, ...own },
    );
    return [{ source, options: Object.entries(options), redraws }];
}

/** The book's level and size are for the rows that have none. */
export async function orderOf({ rows, settings: given }: BookRecord): Promise<Order> {
    const settings: Settings = { seed: startOf(await catalogue(), "seed"), ...given };
    const { level, size, ...rest } = omitted(await withImageData(settings), ["language"]);
    const options = patched(
        {
            book: "yes",
            "fallback-label-language": tongue,
            ...(settings.language?.includes("-") && { locale: settings.language }),
            ...rest,
        },
        { "fallback-level": isRising(level) ? undefined : level, "fallback-size": size },
    );
    return {
        parts: rows.flatMap((row) => partsOf(row, settings)),
        options: Object.entries(options).map(([name, value]) => [name, value.trim()]),
        withCover: true,
    };
}

/** The row that each part of the order comes from. */
export const rowsByPart = (rows: Row[]): Row[] =>
    rows.flatMap((row) => row.saved?.map(() => row) ?? [row]);

/** For each row, the index of its first puzzle; and then the number of puzzles. */
export function firstsOf(rows: Row[], { firsts, puzzles }: Sheets): number[] {
    const owners = rowsByPart(rows);
    return [...rows.map((row) => firsts[owners.indexOf(row)] ?? 0), puzzles.length];
}
