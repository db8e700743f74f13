// The little that the page reads of saved puzzles by itself. The engine checks what they hold.
import type { Settings } from "./documents/records.ts";
import type { List, Word } from "./engine/protocol.ts";

export interface Saved {
    kind: string;
    language: string;
    title?: string;
    looks?: Settings;
    words?: Word[];
    message_text?: string;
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

export function listOf({
    kind,
    language,
    title,
    looks = {},
    words,
    message_text,
    goal = "",
}: Saved): List {
    const { chapter, note } = looks;
    const details = Object.entries({
        title,
        chapter,
        note,
        message: message_text,
        kind: words ? "" : kind,
    });
    return {
        ...Object.fromEntries(details.filter(([, value]) => value)),
        language,
        words: words ?? [{ text: goal.trim(), cells: [] }],
    };
}
