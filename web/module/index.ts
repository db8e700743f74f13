// The package wordgrid. docs/javascript.md is its manual.
import { ask } from "./direct.ts";
import type { Flags } from "./flags.ts";
import { gridOf, jsonOf, sourceOf } from "./input.ts";
import type { Notice } from "./notice.ts";
import { pairsOf } from "./options.ts";
import type { Finds, Puzzle, Scramble, Search, Solutions } from "./results.ts";

export { WordgridError, type Fix, type Notice } from "./notice.ts";
export type * from "./results.ts";

/** A file's text or its bytes, or a Blob or a File. */
export type Content =
    string | Uint8Array | ArrayBuffer | { name?: string; arrayBuffer(): Promise<ArrayBuffer> };

/** An array has an entry in each item. Anything else is read as the command line reads a file. */
export type Words = readonly (string | { text: string; clue?: string | undefined })[] | Content;

export type Options = Flags & {
    kind?: Puzzle["kind"] | undefined;
    /** Built-in lists, in place of words. */
    topic?: string | readonly string[] | undefined;
    /** The name of the file, for notices. An ending such as .csv or .md helps the reader. */
    name?: string | undefined;
    /** The file's encoding, such as "windows-1251". By default it is worked out. */
    encoding?: string | undefined;
    /** The sheet of a workbook, by its name or its number from 1, or "all". */
    sheet?: string | number | undefined;
    /** Hears each guess and each warning. */
    onNotice?: ((notice: Notice) => void) | undefined;
};

export type SolveOptions = Options & {
    /** The board to reach. Without it, the words are recovered from a dictionary. */
    goal?: string | undefined;
    /** That dictionary, the most familiar words first, in place of the built-in one. */
    dict?: Words | undefined;
};

function checked<T>(options: T): T {
    if (typeof options === "object" && options !== null) return options;
    throw new TypeError("the options must be an object");
}

/** Makes `count` puzzles of each list. A topic, a day's puzzle or an Unscrambler needs no words. */
export async function make<Kind extends Puzzle["kind"] = "search">(
    words?: Words | null,
    options: Options & { kind?: Kind | undefined } = {},
): Promise<Extract<Puzzle, { kind: Kind }>[]> {
    const {
        kind,
        daily,
        seed = daily ? undefined : Math.floor(Math.random() * 2 ** 32),
    } = checked(options);
    const command = kind === "trail" ? "trail" : kind === "scramble" ? "scramble" : "make";
    const pairs = await pairsOf(command, { ...options, seed });
    const { source, manner } = await sourceOf(words, options);
    const order = { parts: [source ? { source } : {}], options: pairs };
    return (await ask("write", order, manner)).written as Extract<Puzzle, { kind: Kind }>[];
}

/** Finds each word wherever it stands. With no words, they are those that come with the grid. */
export async function find(
    grid: Search | readonly string[] | readonly (readonly (string | null)[])[] | Content,
    words?: Words | null,
    options: Options = {},
): Promise<Finds> {
    const pairs = await pairsOf("find", checked(options));
    const { source, manner } = await sourceOf(words, options);
    const request = { name: "grid", grid: await gridOf(grid, options), source, options: pairs };
    const opensFiles = manner.opensFiles || typeof request.grid !== "string";
    return (await ask("find", request, { ...manner, opensFiles })).finds;
}

/** Solves a saved Unscrambler, or a board: its cells in reading order, with _ or a space for a blank. */
export async function solve(
    board: Scramble | string,
    options: SolveOptions = {},
): Promise<Solutions> {
    const given: Partial<Scramble> = typeof board === "string" ? { board } : { ...board };
    const { goal = given.goal, dict, size = 0, ...rest } = checked(options);
    if (typeof given.board !== "string" || !["string", "undefined"].includes(typeof goal))
        throw new TypeError(
            "the board must be a string or a saved Unscrambler, and the goal a string",
        );
    const pairs = await pairsOf("unscramble", rest);
    const { source, manner } = await sourceOf(dict, rest);
    const request = { board: given.board, goal, size: Number(size), source, options: pairs };
    return (await ask("solve", request, manner)).report;
}

/** Draws saved puzzles as sheets and then their keys, and gives an SVG document for each page. */
export async function svg(
    puzzles: Puzzle | readonly Puzzle[],
    options: Options = {},
): Promise<string[]> {
    const parts = [puzzles].flat().map((puzzle) => ({ saved: jsonOf(puzzle) }));
    const order = { parts, options: await pairsOf("render", checked(options)) };
    return (await ask("draw", order, { onNotice: options.onNotice })).pages;
}
