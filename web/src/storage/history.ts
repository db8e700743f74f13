// The versions of a document, as texts. A book is long and an edit is short, so most are stored as
// one splice of the version before. Each tab has chains of its own, and so overwrites no other's.
import { isCount, isFields, isText } from "../fields.ts";
import { isBehind, newName, read, write } from "./database.ts";

export interface Version {
    /** In milliseconds since 1970. */
    when: number;
    text: string;
}

/** The characters that the versions of one document may take in memory. */
const MOST_READ = 32_000_000;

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

interface Stored extends Link {
    base: unknown;
    head: number;
    tail: number;
}

/** In the order of their keys, so a base comes before what is built on it. */
async function readLinks(document: string): Promise<Stored[]> {
    const stored = [...(await read("versions", `${document}/`))];
    return stored
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .flatMap(([key, link]) => {
            const { when, text, base, head = 0, tail = 0 } = isFields(link) ? link : {};
            return isText(text) && isCount(when) && isCount(head) && isCount(tail)
                ? [{ key, when, text, base, head, tail }]
                : [];
        });
}

/** The keys of them all, if there is room. Otherwise the latest fill half of it, and the rest are thinned evenly. */
function withinRoom(links: Stored[]): Set<string> {
    const sizeOf = ({ head, text, tail }: Stored): number => head + text.length + tail;
    const earlier = [...links].sort((a, b) => a.when - b.when);
    const chosen = new Set<string>();
    let room = MOST_READ;
    for (let link; room > MOST_READ / 2 && (link = earlier.pop()); room -= sizeOf(link))
        chosen.add(link.key);
    const stride = Math.ceil(
        earlier.reduce((sum, link) => sum + sizeOf(link), 0) / Math.max(room, 1),
    );
    for (const link of earlier.filter((_, i) => i % Math.max(stride, 1) === 0))
        chosen.add(link.key);
    return chosen;
}

/** One at a time, since all of them may not fit in memory. */
function* versionsOf(links: Stored[]): Generator<Link> {
    let last: Link | undefined;
    for (const { key, when, text, base, head, tail } of links) {
        if (base !== undefined && base !== last?.key) continue;
        const before = base === undefined ? "" : (last?.text ?? "");
        yield (last = {
            key,
            when,
            text: before.slice(0, head) + text + before.slice(before.length - tail),
        });
    }
}

export const everyVersion = async (document: string): Promise<Iterable<Version>> =>
    versionsOf(await readLinks(document));

/** Those that there is room for, the latest first, and without repeats in a row. */
export async function readHistory(document: string): Promise<Version[]> {
    const links = await readLinks(document);
    const wanted = withinRoom(links);
    const all: Version[] = [];
    for (const version of versionsOf(links)) if (wanted.has(version.key)) all.push(version);
    all.sort((a, b) => a.when - b.when);
    return all.filter(({ text }, i) => text !== all[i - 1]?.text).reverse();
}

export async function eraseHistory(document: string): Promise<void> {
    for (const key of (await read("versions", `${document}/`)).keys())
        write("versions", key, undefined);
}
