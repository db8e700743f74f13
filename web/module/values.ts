// Values on their way into the engine: a request, or JSON that the engine has asked to have parsed.
import type { Memory } from "./memory.ts";

/** As in wg_type_of_value. */
const enum Type {
    Null,
    False,
    True,
    Number,
    String,
    Array,
    Object,
}

function typeOf(value: unknown): Type {
    if (typeof value === "boolean") return value ? Type.True : Type.False;
    if (typeof value === "number") return Type.Number;
    if (typeof value === "string" || value instanceof Uint8Array) return Type.String;
    return Array.isArray(value) ? Type.Array : value ? Type.Object : Type.Null;
}

const countStrings = (json: string): number => json.replaceAll(/\\.|[^"\\]+/gs, "").length;

/** Holds one value out, for the engine to take a part at a time. */
export class Values {
    /** The next is the last. */
    private waiting: [key: string, value: unknown][] = [];
    private parts = 0;

    constructor(private readonly memory: Memory) {}

    offer(value: unknown): void {
        this.waiting = [["", value]];
    }

    readonly imports = {
        nextValue: (keyOut: number, textOut: number): Type => {
            const [key, value] = this.waiting.pop() ?? [""];
            const type = typeOf(value);
            const parts = type >= Type.Array ? Object.entries(value as object) : [];
            for (const part of parts.reverse())
                this.waiting.push(type === Type.Array ? ["", part[1]] : part);
            this.parts = parts.length;
            if (key) this.memory.append(keyOut, key);
            if (type === Type.Number || type === Type.String)
                this.memory.append(textOut, value instanceof Uint8Array ? value : String(value));
            return type;
        },
        countParts: (): number => this.parts,
        parse: (start: number, size: number, causeOut: number): boolean => {
            const text = this.memory.text(start, size);
            try {
                const value: unknown = JSON.parse(text);
                if (countStrings(JSON.stringify(value)) < countStrings(text))
                    throw new Error("an object has the same key twice");
                this.offer(value);
                return true;
            } catch (cause) {
                this.memory.append(causeOut, (cause as Error).message);
                return false;
            }
        },
    };
}
