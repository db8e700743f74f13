// The little that the page reads of saved puzzles by itself. The engine checks what they hold.
import type { Settings } from "./documents/records.ts";
import type { Word } from "./engine/protocol.ts";
import { omitted } from "./fields.ts";

export interface Saved {
    kind: string;
    language: string;
    title?: string | undefined;
    looks?: Settings;
    words?: Word[];
    message_text?: string;
    message_fit?: string;
    goal?: string;
    /** In the first puzzle of a book that the page has saved. */
    book?: unknown;
}

/** The page keeps each puzzle on a line. */
export function parseSaved(lines: string): Saved[] {
    return lines
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line) as Saved);
}

/** The looks that may differ from puzzle to puzzle. The first puzzle has the rest for them all. */
const OF_EACH = [
    "note",
    "passage",
    "chapter",
    "mark",
    "topic",
    "list",
    "pictures",
    "no-hints",
    "lesson",
];

/** Turns those looks that all the puzzles have in common, and that it `takes`, into settings. */
export function liftLooks(
    puzzles: Saved[],
    takes: (name: string) => boolean,
): { puzzles: Saved[]; settings: Settings } {
    const isShared = ([name, value]: [string, string]): boolean =>
        takes(name) &&
        (!OF_EACH.includes(name) || puzzles.every(({ looks }) => looks?.[name] === value));
    const settings = Object.fromEntries(Object.entries(puzzles[0]?.looks ?? {}).filter(isShared));
    return {
        puzzles: puzzles.map((puzzle) => ({
            ...puzzle,
            looks: omitted(puzzle.looks ?? {}, Object.keys(settings)),
        })),
        settings,
    };
}
