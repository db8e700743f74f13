// The services that the engine asks of its host. web/engine/host.h is the other side of this file.
import { imageSize } from "image-size";
import { generate } from "lean-qr";
import { marked } from "marked";
import { bytesOf } from "./base64.ts";
import { format } from "./format.ts";
import { sizeInUtf8, type Memory } from "./memory.ts";

const segmenter = new Intl.Segmenter("en", { granularity: "grapheme" });

/** Below the first combining mark, each character but a line's end stands alone. The blocked words
 * are split for every list, and the segmenter would take most of a small puzzle's time. */
export const graphemesOf = (text: string): Iterable<string> =>
    /^[ -\u02ff]*$/.test(text)
        ? text
        : Array.from(segmenter.segment(text), ({ segment }) => segment);

function textServices(memory: Memory): WebAssembly.ModuleImports {
    const forms = ["NFC", "NFD", "NFKD"]; // as in wg_form

    return {
        normalise(form: number, text: number, size: number, out: number): void {
            memory.append(out, memory.text(text, size).normalize(forms[form]));
        },
        changeCase(upper: number, text: number, size: number, out: number): void {
            const source = memory.text(text, size);
            memory.append(out, upper ? source.toUpperCase() : source.toLowerCase());
        },
        split(text: number, size: number, out: number): void {
            for (const segment of graphemesOf(memory.text(text, size))) {
                const isLetter = /^[\p{L}\p{Nd}\p{Nl}]/u.test(segment);
                memory.exports.addGrapheme(out, sizeInUtf8(segment), isLetter);
            }
        },
        collate(language: number, first: number, second: number): number {
            return memory
                .string(first)
                .localeCompare(memory.string(second), memory.string(language));
        },
        markdown(text: number, size: number, out: number): void {
            memory.append(out, marked.parse(memory.text(text, size), { async: false }));
        },
        dateName(language: number, pattern: number, seconds: number, out: number): void {
            const letters = memory.string(pattern);
            const field = letters.startsWith("c") ? "weekday" : "month";
            const parts = new Intl.DateTimeFormat([memory.string(language), "en"], {
                calendar: "gregory",
                timeZone: "UTC",
                [field]: letters.length > 3 ? "long" : "short",
                ...(letters === "MMMM" && { day: "numeric" }),
            }).formatToParts(1000 * seconds);
            memory.append(out, parts.find(({ type }) => type === field)?.value ?? "");
        },
    };
}

function wording(memory: Memory, language: string): WebAssembly.ModuleImports {
    let values: Record<string, string> = {};
    return {
        language: (out: number, room: number): void => memory.fill(out, room, language),
        setArgument(name: number, nameSize: number, value: number, size: number): void {
            values[memory.text(name, nameSize)] = memory.text(value, size);
        },
        format(tag: number, pattern: number, out: number, room: number): void {
            memory.fill(
                out,
                room,
                format(memory.string(tag), memory.string(pattern), values).join(""),
            );
            values = {};
        },
    };
}

/** The width and the height of an image the right way up, or neither if it is damaged. */
function sidesOf(uri: string): number[] {
    const FIRST_ON_ITS_SIDE = 5; // of Exif's orientations
    try {
        const {
            width,
            height,
            orientation = 1,
        } = imageSize(bytesOf(uri.slice(uri.indexOf(",") + 1)));
        return orientation < FIRST_ON_ITS_SIDE ? [width, height] : [height, width];
    } catch {
        return [];
    }
}

/** Gives the side, or 0 if the text is too long. */
function encodeQr(memory: Memory, text: number, modules: number): number {
    try {
        const code = generate(memory.string(text));
        const { size } = code;
        memory.write(
            modules,
            Uint8Array.from({ length: size * size }, (_, i) =>
                Number(code.get(i % size, Math.floor(i / size))),
            ),
        );
        return size;
    } catch {
        return 0;
    }
}

export const hostServices = (memory: Memory, language: string): WebAssembly.ModuleImports => ({
    ...textServices(memory),
    ...wording(memory, language),
    encodeQr: (text: number, modules: number) => encodeQr(memory, text, modules),
    imageSide: (uri: number, side: number) => sidesOf(memory.string(uri))[side] ?? 0,
});
