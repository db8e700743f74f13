// The little that the page reads of saved puzzles by itself. The engine checks what they hold.
import { catalogue } from "./catalogue.ts";
import type { Settings } from "./documents/records.ts";
import type { Saved } from "../module/protocol.ts";
import { omitted } from "./fields.ts";

/** One that the engine has just written. */
export const parseSaved = (json = "{}"): Saved => JSON.parse(json) as Saved;

/** Turns those looks that all the puzzles have in common, and that it `takes`, into settings. */
export async function liftLooks(
    puzzles: Saved[],
    takes: (name: string) => boolean,
): Promise<{ puzzles: Saved[]; settings: Settings }> {
    const { options } = await catalogue();
    const isShared = ([name, value]: [string, string]): boolean =>
        takes(name) &&
        (options[name]?.isForAll === true || puzzles.every(({ looks }) => looks?.[name] === value));
    const settings = Object.fromEntries(Object.entries(puzzles[0]?.looks ?? {}).filter(isShared));
    return {
        puzzles: puzzles.map((puzzle) => ({
            ...puzzle,
            looks: omitted(puzzle.looks ?? {}, Object.keys(settings)),
        })),
        settings,
    };
}
