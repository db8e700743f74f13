// Passing text and bytes to and from the WebAssembly module.

export interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    answer(): number;
    extend(buffer: number, size: number): number;
    addGrapheme(buffer: number, size: number, isLetter: boolean): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export const sizeInUtf8 = (text: string): number =>
    text.length === 1 && text < "\x80" ? 1 : encoder.encode(text).length;

/** The module's memory. A view of it dies whenever it grows, so none is kept. */
export class Memory {
    exports!: Exports;

    bytes(start: number, size: number): Uint8Array {
        return new Uint8Array(this.exports.memory.buffer, start, size).slice();
    }

    text(start: number, size: number): string {
        return decoder.decode(new Uint8Array(this.exports.memory.buffer, start, size));
    }

    string(start: number): string {
        return this.text(start, new Uint8Array(this.exports.memory.buffer, start).indexOf(0));
    }

    /** Writes as much of a string as fits. */
    fill(start: number, room: number, text: string): void {
        const place = new Uint8Array(this.exports.memory.buffer, start, room);
        place[encoder.encodeInto(text, place.subarray(0, -1)).written] = 0;
    }

    write(start: number, bytes: Uint8Array): void {
        new Uint8Array(this.exports.memory.buffer).set(bytes, start);
    }

    append(buffer: number, data: string | Uint8Array): void {
        const bytes = typeof data === "string" ? encoder.encode(data) : data;
        const start = this.exports.extend(buffer, bytes.length);
        if (start) this.write(start, bytes);
    }
}
