// Starting points for a new puzzle.
import type { List } from "./engine/protocol.ts";

/** A built-in list, as a user would type it. */
export function textOf(list: List | undefined): string {
    return list ? [`Title: ${list.title}`, ...list.words.map((word) => word.text)].join("\n") : "";
}

export function freshSeed(): string {
    return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
