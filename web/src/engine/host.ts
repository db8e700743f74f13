// The services that the engine asks of its host. web/engine/host.h is the other side of this file.
import { archiveReader } from "./archive.ts";
import { encoder, Memory, type Exports } from "./memory.ts";

function textServices(memory: Memory): WebAssembly.ModuleImports {
    const forms = ["NFC", "NFD", "NFKD"]; // as in wg_form
    const segmenter = new Intl.Segmenter("en", { granularity: "grapheme" });
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    if (!canvas) throw new Error("this browser can't measure text");
    let font = "";
    return {
        normalise(form: number, text: number, size: number, out: number): void {
            memory.append(out, memory.text(text, size).normalize(forms[form]));
        },
        changeCase(upper: number, text: number, size: number, out: number): void {
            const source = memory.text(text, size);
            memory.append(out, upper ? source.toUpperCase() : source.toLowerCase());
        },
        split(text: number, size: number, out: number): void {
            for (const { segment } of segmenter.segment(memory.text(text, size))) {
                const isLetter = /^[\p{L}\p{Nd}\p{Nl}]/u.test(segment);
                memory.exports.addGrapheme(out, encoder.encode(segment).length, isLetter);
            }
        },
        collate(language: number, first: number, second: number): number {
            return memory
                .string(first)
                .localeCompare(memory.string(second), memory.string(language));
        },
        measure(fonts: number, bold: number, text: number): number {
            const wanted = `${bold ? "bold " : ""}100px ${memory.string(fonts)}`;
            if (wanted !== font) canvas.font = font = wanted;
            return canvas.measureText(memory.string(text)).width / 100;
        },
    };
}

/** A wg_json_reader. A value's handle is its index in `values`; 0 is none, and 1 the request. */
function valueReader(memory: Memory, values: unknown[]): WebAssembly.ModuleImports {
    const handle = (value: unknown): number => (value === undefined ? 0 : values.push(value) - 1);
    const items = (array: number): unknown[] => (Array.isArray(values[array]) ? values[array] : []);
    return {
        request: (): number => 1,
        member(object: number, name: number): number {
            const value = values[object];
            if (typeof value !== "object" || value === null) return 0;
            return handle(Object.getOwnPropertyDescriptor(value, memory.string(name))?.value);
        },
        size: (array: number): number => items(array).length,
        item: (array: number, index: number): number => handle(items(array)[index]),
        bytes(value: number, out: number): boolean {
            const data = values[value];
            const hasBytes = typeof data === "string" || data instanceof Uint8Array;
            if (hasBytes) memory.append(out, data);
            return hasBytes;
        },
        isInteger: (value: number): boolean => Number.isSafeInteger(values[value]),
        number: (value: number): number => Number(values[value]),
        isNull: (value: number): boolean => values[value] === null,
        isTrue: (value: number): boolean => values[value] === true,
    };
}

/** Starts the engine, and gives a function from a request to its reply. */
export async function startEngine(code: BufferSource): Promise<(request: unknown) => unknown> {
    const memory = new Memory();
    const values: unknown[] = [];
    const unused = (): never => {
        throw new Error("the engine has no files");
    };
    const progress = (done: number, count: number): void => postMessage({ done, count });
    const { instance } = await WebAssembly.instantiate(code, {
        host: {
            ...textServices(memory),
            ...valueReader(memory, values),
            ...archiveReader(memory),
            progress,
        },
        // The C library's snprintf links these in, and never calls them.
        wasi_snapshot_preview1: { fd_close: unused, fd_seek: unused, fd_write: unused },
    });
    memory.exports = instance.exports as unknown as Exports;
    memory.exports._initialize();
    return (request) => {
        values.splice(0, values.length, undefined, request);
        const reply = memory.string(memory.exports.answer());
        if (!reply) throw new Error("out of memory");
        return JSON.parse(reply) as unknown;
    };
}
