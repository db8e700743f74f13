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

/** Puzzles follow one another, each from the start of a line. */
export function parseSaved(text: string): Saved[] {
    const parts = text.trim().split(/^(?=\{)/m);
    return parts.map((each, index) => {
        try {
            return JSON.parse(each) as Saved;
        } catch {
            const place = parts.length > 1 ? ` at puzzle ${index + 1}` : "";
            throw new Error(`the file is damaged or cut short${place}; save it again`);
        }
    });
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
