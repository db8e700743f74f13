// The services that open a user's files: old encodings, and the archives of Office.
import { detect } from "jschardet";
import { archiveReader } from "./archive.ts";
import encodings from "./encodings.json" with { type: "json" };
import type { FileServices } from "./engine.ts";

/** The encodings of Windows and a few others, by the detector's names and by the browser's. */
const LABELS: Record<string, string> = encodings;

/** The detector knows Shift JIS by its kanji, of which a child's list has none. */
const ONLY_KANA = /^[ -~\s、。・ーぁ-ゖァ-ヺ]*$/;

function encodingOf(bytes: Uint8Array): string {
    if (ONLY_KANA.test(new TextDecoder("Shift_JIS").decode(bytes))) return "Shift_JIS";
    const { encoding } = detect(bytes, { detectEncodings: Object.keys(LABELS) });
    return LABELS[encoding ?? ""] ?? "Windows-1252";
}

/** A TextDecoder takes no order of bytes from their mark, and has no UTF-32. */
function textOf(bytes: Uint8Array, encoding: string): string {
    const isLittle = bytes[0] === 0xff;
    if (encoding === "UTF-16") encoding += isLittle ? "LE" : "BE";
    if (encoding !== "UTF-32") return new TextDecoder(encoding).decode(bytes);
    const view = new DataView(bytes.buffer);
    const letterAt = (_: unknown, index: number): string => {
        const point = view.getUint32(4 * index, isLittle);
        return point > 0x10ffff ? "\uFFFD" : String.fromCodePoint(point);
    };
    return Array.from({ length: bytes.length / 4 }, letterAt).join("");
}

export const fileServices: FileServices = (memory) => ({
    ...archiveReader(memory),
    detect: (bytes: number, size: number, out: number): void =>
        memory.append(out, encodingOf(memory.bytes(bytes, size)).toUpperCase()),
    decode: (bytes: number, size: number, encoding: number, out: number): void =>
        memory.append(out, textOf(memory.bytes(bytes, size), memory.string(encoding))),
});
