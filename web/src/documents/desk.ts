// The list or the book that a tab has open. Every change is stored at once, and no change ever
// replaces work that this tab hasn't seen.
import { guarded, type Shelf } from "../storage.ts";
import {
    bookShelf,
    listShelf,
    newName,
    type BookRecord,
    type Kept,
    type ListRecord,
} from "./records.ts";

export class Desk<T extends Kept> {
    name = newName();
    /** Called when another record comes on to the desk. */
    onChange = (): void => {};
    /** The last stored record that was open before this one. */
    previous: string | undefined;

    constructor(
        readonly shelf: Shelf<T>,
        /** The address of the view that shows it. */
        readonly view: string,
        private readonly blank: () => T,
        public record: T = blank(),
    ) {
        addEventListener("storage", () => {
            if (this.isOutdated()) this.open(this.name);
        });
    }

    get isStored(): boolean {
        return this.record.changed > 0;
    }

    /** Takes up what the tab had before a reload, or else the latest. Returns whether there is one. */
    resume(): boolean {
        const own = guarded(() => sessionStorage.getItem(`wordgrid.${this.view}`));
        const all = this.shelf.all().sort(([, a], [, b]) => b.changed - a.changed);
        const [name] = all.find(([each]) => each === own) ?? all[0] ?? [];
        if (name && !this.isStored) this.open(name);
        return this.isStored;
    }

    open(name: string): void {
        const record = this.shelf.read(name);
        if (record) this.put(name, record);
    }

    /** It is not stored until it is changed. */
    start(fields: Partial<T> = {}): void {
        this.put(newName(), { ...this.blank(), ...fields, changed: 0 });
    }

    keep(): void {
        if (this.isOutdated()) this.name = newName();
        this.record.changed = Math.max(Date.now(), this.record.changed + 1);
        this.shelf.write(this.name, this.record);
        this.remember();
    }

    private isOutdated(): boolean {
        const stored = this.isStored ? this.shelf.read(this.name) : undefined;
        return stored !== undefined && stored.changed !== this.record.changed;
    }

    private remember(): void {
        guarded(() => sessionStorage.setItem(`wordgrid.${this.view}`, this.name));
    }

    private put(name: string, record: T): void {
        if (this.isStored && name !== this.name) this.previous = this.name;
        this.name = name;
        this.record = record;
        this.remember();
        this.onChange();
    }
}

export const listDesk = new Desk<ListRecord>(listShelf, "make", () => ({
    title: "",
    changed: 0,
    source: { text: "" },
    settings: {},
    own: {},
}));

export const bookDesk = new Desk<BookRecord>(bookShelf, "book", () => ({
    title: "",
    changed: 0,
    sources: [],
    items: [],
    settings: {},
}));
