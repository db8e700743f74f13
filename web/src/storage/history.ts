// The versions of a document, as texts. A book is long and an edit is short, so most are stored as
// one splice of the version before. Each tab has chains of its own, and so overwrites no other's.
import { isCount, isFields, isText } from "../fields.ts";
import { isBehind, newName, read, write } from "./database.ts";

export interface Version {
    /** In milliseconds since 1970. */
    when: number;
    text: string;
}

type Link = Version & { key: string };

function splice(before: string, after: string): { head: number; tail: number; text: string } {
    const most = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < most && before[head] === after[head]) head++;
    while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    return { head, tail, text: after.slice(head, after.length - tail) };
}

/** What one tab adds to a document's history, from the version that it found there. */
export class Trail {
    private readonly prefix: string;
    private count = 0;
    private base: Link | undefined;
    private last: Link | undefined;

    constructor(document: string) {
        this.prefix = `${document}/${newName()}/`;
    }

    get isEmpty(): boolean {
        return this.count === 0;
    }

    add(version: Version): void {
        this.base = this.last;
        this.count++;
        this.amend(version);
    }

    /** Replaces the last version. While writes fail, its base may never be stored. */
    amend({ when, text }: Version): void {
        const { base } = this;
        const key = this.prefix + String(this.count).padStart(9, "0");
        const content =
            base && !isBehind() ? { base: base.key, ...splice(base.text, text) } : { text };
        write("versions", key, { when, ...content });
        this.last = { key, when, text };
    }
}

/** The latest first, and without repeats in a row. */
export async function readHistory(document: string): Promise<Version[]> {
    const versions = new Map<unknown, Version>();
    const stored = [...(await read("versions", `${document}/`))];
    for (const [key, link] of stored.sort(([a], [b]) => (a < b ? -1 : 1))) {
        if (!isFields(link)) continue;
        const { when, text, base, head = 0, tail = 0 } = link;
        const before = base === undefined ? "" : versions.get(base)?.text;
        if (isText(before) && isText(text) && isCount(when) && isCount(head) && isCount(tail))
            versions.set(key, {
                when,
                text: before.slice(0, head) + text + before.slice(before.length - tail),
            });
    }
    const all = [...versions.values()].sort((a, b) => a.when - b.when);
    return all.filter(({ text }, i) => text !== all[i - 1]?.text).reverse();
}

export async function eraseHistory(document: string): Promise<void> {
    for (const key of (await read("versions", `${document}/`)).keys())
        write("versions", key, undefined);
}
