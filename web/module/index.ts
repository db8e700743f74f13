// The package wordgrid. docs/javascript.md is its manual.
import { ask } from "./direct.ts";
import type { Flags } from "./flags.ts";
import { bytesOrText, pairsOf, sourceOf } from "./input.ts";
import type { Notice } from "./notice.ts";
import type { Finds, Puzzle, Search, Solutions } from "./results.ts";

export { WordgridError, type Fix, type Notice } from "./notice.ts";
export type * from "./results.ts";

/** A file's text or its bytes, or a Blob or a File. */
export type Content =
    string | Uint8Array | ArrayBuffer | { name?: string; arrayBuffer(): Promise<ArrayBuffer> };

/** An array has an entry in each item. Anything else is read as the command line reads a file. */
export type Words = readonly (string | { text: string; clue?: string | undefined })[] | Content;

export type Options = Flags & {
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

/** Makes `count` puzzles of each list. A topic, a day's puzzle or an Unscrambler needs no words. */
export async function make<Kind extends Puzzle["kind"] = "search">(
    words?: Words | null,
    options: Options & { kind?: Kind | undefined } = {},
): Promise<Extract<Puzzle, { kind: Kind }>[]> {
    const { source, manner } = await sourceOf(words, options);
    const seed = options.seed ?? (options.daily ? undefined : Math.floor(Math.random() * 2 ** 32));
    const order = { parts: [source ? { source } : {}], options: pairsOf({ ...options, seed }) };
    return (await ask("write", order, manner)).written as Extract<Puzzle, { kind: Kind }>[];
}

/** Finds each word wherever it stands. With no words, they are those that come with the grid. */
export async function find(
    grid: Search | readonly string[] | readonly (readonly (string | null)[])[] | Content,
    words?: Words | null,
    options: Options = {},
): Promise<Finds> {
    const { source, manner } = await sourceOf(words, options);
    const hasLines = Array.isArray(grid) && grid.every((row) => typeof row === "string");
    const content = hasLines
        ? grid.join("\n")
        : ((await bytesOrText(grid, options)) ?? JSON.stringify(grid));
    const request = { name: "grid", grid: content, source, options: pairsOf(options) };
    const opensFiles = manner.opensFiles || typeof content !== "string";
    return (await ask("find", request, { ...manner, opensFiles })).finds;
}

/** Solves an Unscrambler's board: its cells in reading order, with _ or a space for a blank. */
export async function solve(board: string, options: SolveOptions = {}): Promise<Solutions> {
    const { goal, dict, size, ...rest } = options;
    const { source, manner } = await sourceOf(dict, rest);
    const request = { board, goal, size: Number(size ?? 0), source, options: pairsOf(rest) };
    return (await ask("solve", request, manner)).report;
}

/** Draws saved puzzles as sheets and then their keys, and gives an SVG document for each page. */
export async function svg(
    puzzles: Puzzle | readonly Puzzle[],
    options: Options = {},
): Promise<string[]> {
    const parts = [puzzles].flat().map((puzzle) => ({ saved: JSON.stringify(puzzle) }));
    const order = { parts, options: pairsOf(options) };
    return (await ask("draw", order, { onNotice: options.onNotice })).pages;
}
