// Records in the browser's localStorage. docs/formats.md describes them.
import { notify } from "./notice.ts";

export type Fields = Record<string, unknown>;

const VERSION = 1;
let hasWarned = false;

export function isTexts(value: unknown): value is Record<string, string> {
    return isFields(value) && Object.values(value).every((each) => typeof each === "string");
}

export function parse(text: string): unknown {
    try {
        return JSON.parse(text);
    } catch {
        return undefined;
    }
}

export function isFields(value: unknown): value is Fields {
    return typeof value === "object" && value !== null;
}

/** What could not be stored, which lasts until the page is closed. */
const unstored = new Map<string, string>();

/** Storage can be full, or forbidden altogether. The page works on without it. */
export function guarded<T>(work: () => T): T | undefined {
    try {
        return work();
    } catch {
        if (!hasWarned)
            notify(
                "This browser can't save your work, so a reload would lose it. My lists can give you a backup.",
            );
        hasWarned = true;
        return undefined;
    }
}

/** The records of one type. Each has a name, and a key of its own so that tabs don't clash. */
export class Shelf<T extends object> {
    constructor(
        readonly type: string,
        private readonly isSound: (record: Fields) => record is Fields & T,
    ) {}

    read(name: string): (Fields & T) | undefined {
        const text =
            unstored.get(this.key(name)) ?? guarded(() => localStorage.getItem(this.key(name)));
        if (typeof text !== "string") return undefined;
        const record = parse(text);
        if (this.holds(record)) return record;
        this.setAside(name);
        return undefined;
    }

    holds(record: unknown): record is Fields & T {
        return isFields(record) && record.version === VERSION && this.isSound(record);
    }

    /** Returns whether it will outlast the page. */
    write(name: string, fields: T): boolean {
        const key = this.key(name);
        const text = JSON.stringify({
            format: "wordgrid",
            version: VERSION,
            kind: this.type,
            ...fields,
        });
        unstored.set(key, text);
        guarded(() => {
            localStorage.setItem(key, text);
            unstored.delete(key);
        });
        return !unstored.has(key);
    }

    /** Every record that can be opened. */
    all(): [name: string, record: Fields & T][] {
        return this.names().flatMap((name) => {
            const record = this.read(name);
            return record ? [[name, record]] : [];
        });
    }

    remove(name: string): void {
        unstored.delete(this.key(name));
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
        const stored = guarded(() => Object.keys(localStorage)) ?? [];
        const keys = [...new Set([...stored, ...unstored.keys()])];
        return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    }

    private key(name: string): string {
        return `wordgrid.${this.type}.${name}`;
    }
}
