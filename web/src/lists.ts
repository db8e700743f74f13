// Starting points for a new puzzle.
import type { List, ListEntry } from "../module/protocol.ts";
import { say } from "./wording.ts";

/** A topic's list as a user would type it. */
export function textOf({
    title = "",
    words,
}: Pick<List, "title"> & { words: ListEntry[] }): string {
    const lines = words.map(({ text, clue }) => (clue ? `${text}: ${clue}` : text));
    return [`${say("option.title")}: ${title}`, ...lines].join("\n");
}

export function freshSeed(): string {
    return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
