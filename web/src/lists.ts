// Starting points for a new puzzle.
import type { List } from "./engine/protocol.ts";
import { capitalised } from "./words.ts";

const DETAILS = ["kind", "level", "size", "shape", "message", "note"] as const;

/** A list as a user would type it. */
export function textOf(list: List): string {
    const { chapter, title, words } = list;
    return [
        ...(chapter && title ? [`# ${chapter}`, `## ${title}`] : title ? [`Title: ${title}`] : []),
        ...DETAILS.flatMap((name) => (list[name] ? `${capitalised(name)}: ${list[name]}` : [])),
        ...words.map(({ text, clue }) => (clue ? `${text}: ${clue}` : text)),
    ].join("\n");
}

export function freshSeed(): string {
    return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
