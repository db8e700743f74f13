// From the package's arguments to the parts of a request. Only their types are checked here: the
// engine checks their values.
import type { Manner } from "./direct.ts";
import type { Options, Words } from "./index.ts";
import type { ListEntry, Options as Pairs, Source } from "./protocol.ts";

/** The options that are not the engine's. */
const OWN = ["topic", "name", "encoding", "sheet", "onNotice"];

/** The engine takes the items of these one to a line, and those of others with commas between. */
const IN_LINES = ["block", "label", "mask"];

/** The engine leaves out the other controls, but would stop at this one. */
const withoutNuls = (text: string): string => text.replaceAll("\0", "");

function valueOf(name: string, value: unknown): string {
    if (Array.isArray(value))
        return value.map((item) => valueOf(name, item)).join(IN_LINES.includes(name) ? "\n" : ",");
    if (typeof value === "boolean") return value ? "yes" : "no";
    if (typeof value === "string") return withoutNuls(value);
    if (typeof value === "number" || typeof value === "bigint") return String(value);
    throw new TypeError(`the option ${name} takes a string, a number, a boolean or an array`);
}

export const pairsOf = (options: Options): Pairs =>
    Object.entries(options)
        .filter(([name, value]) => value != null && !OWN.includes(name))
        .map(([name, value]) => [name, valueOf(name, value)]);

const isBlob = (value: unknown): value is Blob & { name?: string } =>
    typeof (value as Partial<Blob> | undefined)?.arrayBuffer === "function";

/** Gives nothing for a value that is no file's content. */
export async function bytesOrText(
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
