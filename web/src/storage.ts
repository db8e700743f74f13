// Records in the browser's localStorage. docs/formats.md describes them.
import { notify } from "./notice.ts";

export type Fields = Record<string, unknown>;

const VERSION = 1;
let hasWarned = false;

export function isFields(value: unknown): value is Fields {
    return typeof value === "object" && value !== null;
}

/** Storage can be full, or forbidden altogether. The page works on without it. */
function guarded<T>(work: () => T): T | undefined {
    try {
        return work();
    } catch {
        if (!hasWarned) notify("This browser can't save your work, so a reload would lose it.");
        hasWarned = true;
        return undefined;
    }
}

function parse(text: string): unknown {
    try {
        return JSON.parse(text);
    } catch {
        return undefined;
    }
}

/** The records of one type. Each has a name, and a key of its own so that tabs don't clash. */
export class Shelf<T extends object> {
    constructor(
        private readonly type: string,
        private readonly isSound: (record: Fields) => record is Fields & T,
    ) {}

    read(name: string): (Fields & T) | undefined {
        const text = guarded(() => localStorage.getItem(this.key(name)));
        if (typeof text !== "string") return undefined;
        const record = parse(text);
        if (isFields(record) && record.version === VERSION && this.isSound(record)) return record;
        this.setAside(name);
        return undefined;
    }

    write(name: string, fields: T): void {
        const record = { format: "wordgrid", version: VERSION, kind: this.type, ...fields };
        guarded(() => localStorage.setItem(this.key(name), JSON.stringify(record)));
    }

    remove(name: string): void {
        guarded(() => localStorage.removeItem(this.key(name)));
    }

    /** Keeps a record that can't be opened, out of the way of new ones. */
    setAside(name: string): void {
        const key = this.key(name);
        guarded(() => {
            localStorage.setItem(`damaged.${Date.now()}.${key}`, localStorage.getItem(key) ?? "");
            localStorage.removeItem(key);
            notify(`A saved ${this.type} is damaged, or from a newer wordgrid. It is set aside.`);
        });
    }

    names(): string[] {
        const prefix = this.key("");
        const keys = guarded(() => Object.keys(localStorage)) ?? [];
        return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    }

    private key(name: string): string {
        return `wordgrid.${this.type}.${name}`;
    }
}
