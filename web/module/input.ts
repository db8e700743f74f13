// From the package's words and grids to the parts of a request.
import type { Manner } from "./direct.ts";
import { graphemesOf } from "./host.ts";
import type { Options, Words } from "./index.ts";
import { valueOf, withoutNuls } from "./options.ts";
import type { ListEntry, Source } from "./protocol.ts";

const isBlob = (value: unknown): value is Blob & { name?: string } =>
    typeof (value as Partial<Blob> | undefined)?.arrayBuffer === "function";

/** Gives nothing for a value that is no file's content. */
async function bytesOrText(
    content: unknown,
    { encoding }: Options,
): Promise<Uint8Array | string | undefined> {
    if (typeof content === "string") return content;
    const data = isBlob(content) ? await content.arrayBuffer() : content;
    const bytes = ArrayBuffer.isView(data)
        ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
        : data instanceof ArrayBuffer
          ? new Uint8Array(data)
          : undefined;
    return bytes && encoding ? new TextDecoder(encoding, { fatal: true }).decode(bytes) : bytes;
}

function entryOf(item: unknown, index: number): ListEntry {
    const { text, clue = "" } = (typeof item === "string" ? { text: item } : (item ?? {})) as {
        text?: unknown;
        clue?: unknown;
    };
    if (typeof text === "string" && typeof clue === "string")
        return { text: withoutNuls(text), clue: withoutNuls(clue) };
    throw new TypeError(`item ${index} of the words is neither a string nor { text, clue }`);
}

async function read(words: Words, options: Options): Promise<Source> {
    const name = options.name ?? (isBlob(words) ? words.name : undefined) ?? "words";
    if (Array.isArray(words)) return { name, words: Array.from(words, entryOf) };
    const text = await bytesOrText(words, options);
    if (text === undefined) throw new TypeError("the words must be an array, a string or bytes");
    return typeof text === "string"
        ? { name, text }
        : { name, bytes: text, sheet: options.sheet?.toString() };
}

export async function sourceOf(
    words: Words | null | undefined,
    options: Options,
): Promise<{ source: Source | undefined; manner: Required<Manner> }> {
    const { topic, onNotice } = options;
    if (topic && words != null) throw new TypeError("there are both words and a topic; give one");
    const topics = topic ? { topic: valueOf("topic", topic) } : undefined;
    const source: Source | undefined = words == null ? topics : await read(words, options);
    return { source, manner: { opensFiles: !!source?.bytes, onNotice } };
}

export function jsonOf(puzzle: unknown): string {
    if ((puzzle as { format?: unknown } | undefined)?.format === "wordgrid")
        return JSON.stringify(puzzle);
    throw new TypeError("this is not a saved puzzle; a call of make needs await");
}

/** If all the rows have spaces between their cells, those part them. Otherwise a space is a gap. */
function cellsOf(rows: unknown[]): unknown[] {
    const areSpaced = rows.every((row) => typeof row === "string" && /^\S+( \S+)+ ?$/.test(row));
    return rows.map((row) =>
        typeof row !== "string"
            ? row
            : areSpaced
              ? row.trimEnd().split(" ")
              : [...graphemesOf(row)],
    );
}

function lineOf(cells: unknown): string {
    if (Array.isArray(cells) && cells.every((cell) => cell === null || typeof cell === "string"))
        return (cells as (string | null)[]).map((cell) => cell?.trim() || ".").join("\t");
    throw new TypeError("a row of the grid must be a string, or an array of strings");
}

export const gridOf = async (grid: unknown, options: Options): Promise<string | Uint8Array> =>
    Array.isArray(grid)
        ? cellsOf(grid).map(lineOf).join("\n")
        : ((await bytesOrText(grid, options)) ?? jsonOf(grid));
