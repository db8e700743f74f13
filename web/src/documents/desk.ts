// The list or the book that a tab has open. Every change is stored at once, and goes into its history.
import { isFields, isText, parse } from "../fields.ts";
import { dismissNotice } from "../notice.ts";
import { newName } from "../storage/database.ts";
import { readHistory, Trail } from "../storage/history.ts";
import { onOtherTab, type Shelf } from "../storage/shelf.ts";
import { recall, remember } from "../storage/tab.ts";
import {
    bookShelf,
    contentOf,
    listShelf,
    liveOn,
    type BookRecord,
    type Kept,
    type ListRecord,
} from "./records.ts";

/** In milliseconds. What is typed and then stands for so long is a version of its own. */
const MOMENT = 400;

export type Cause = "opened" | "changed" | "typed";

/** Hears "kept" whenever any document is stored. */
export const deskEvents = new EventTarget();

export class Desk<T extends Kept> {
    name = newName();
    record: Readonly<T>;
    onChange: (cause: Cause) => void = () => {};
    /** The last stored document that was open before this one. */
    private former: string | undefined;
    /** Whether the last change was another tab's. */
    private isFollowing = false;
    private trail: Trail;
    private undoable: T[] = [];
    private redoable: T[] = [];
    private typing: { field: string; until: number } | undefined;

    constructor(
        readonly shelf: Shelf<T>,
        /** The address of the view that shows it. */
        readonly view: string,
        private readonly blank: T,
    ) {
        this.record = shelf.stamped(blank);
        this.trail = new Trail(shelf.key(this.name));
        onOtherTab(() => this.heedOtherTab());
    }

    get isStored(): boolean {
        return this.record.changed > 0;
    }

    get previous(): string | undefined {
        const record = this.shelf.read(this.former ?? "");
        return record && !record.deleted ? this.former : undefined;
    }

    get canUndoHere(): boolean {
        return this.undoable.length > 0;
    }

    get canUndo(): boolean {
        return this.canUndoHere || this.previous !== undefined;
    }

    get canRedo(): boolean {
        return this.redoable.length > 0;
    }

    /** Takes up what the tab had before a reload, or else the latest. Returns whether there is one. */
    resume(): boolean {
        const own = parse(recall(this.view));
        const { name, unstored } = isFields(own) ? own : {};
        const live = liveOn(this.shelf);
        const found =
            live.find(([each]) => each === name) ??
            (this.shelf.holds(unstored) ? ([newName(), unstored] as const) : live[0]);
        if (isFields(own) && isText(own.former)) this.former = own.former;
        if (found) this.put(found[0], found[1]);
        return found !== undefined;
    }

    open(name: string): void {
        const record = this.shelf.read(name);
        if (record) this.leaveFor(name, record);
    }

    /** It is not stored until it is changed. */
    start(fields: Partial<T> = {}): void {
        this.leaveFor(newName(), this.shelf.stamped({ ...this.blank, ...fields, changed: 0 }));
    }

    /** Stores a new document, and gives its name. */
    shelve(fields: Partial<T>): string {
        const name = newName();
        this.shelf.write(name, {
            ...this.blank,
            ...fields,
            changed: Date.now(),
            deleted: undefined,
        });
        deskEvents.dispatchEvent(new Event("kept"));
        return name;
    }

    /** Likewise, and opens it. */
    add(fields: Partial<T>): void {
        this.open(this.shelve(fields));
    }

    /** Keystrokes in one `field` that come close together make one version. */
    change(fields: Partial<T>, field?: string): void {
        const next = { ...this.record, ...fields };
        if (contentOf(next) === contentOf(this.record)) return;
        const goesOn =
            !!this.typing && field === this.typing.field && performance.now() < this.typing.until;
        if (!goesOn) this.undoable.push(this.record);
        this.redoable = [];
        this.store(next, goesOn);
        if (field) this.typing = { field, until: performance.now() + MOMENT };
        this.onChange(field ? "typed" : "changed");
    }

    /** A title that is worked out from the words is no change. While another tab is changing them,
     * storing it here would take back what that has typed since. */
    retitle(title: string): void {
        if (title === this.record.title) return;
        this.record = { ...this.record, title };
        if (this.isStored && !this.isFollowing) this.shelf.write(this.name, this.record);
    }

    /** Past a document's first change, it goes back to the document before. */
    undo(): void {
        if (this.undoable.length) this.step(this.undoable, this.redoable);
        else this.open(this.previous ?? "");
    }

    redo(): void {
        this.step(this.redoable, this.undoable);
    }

    /** Every state that it has had, the latest first. */
    async history(name = this.name): Promise<T[]> {
        return (await readHistory(this.shelf.key(name))).flatMap(({ when, text }) => {
            const record = parse(text);
            return this.shelf.holds(record) ? [{ ...record, changed: when }] : [];
        });
    }

    /** Going back is a change like any other, so it loses nothing. */
    revert(state: T): void {
        this.undoable.push(this.record);
        this.redoable = [];
        this.store(state, false);
        this.onChange("changed");
    }

    private step(from: T[], to: T[]): void {
        const state = from.pop();
        if (!state) return;
        to.push(this.record);
        this.store(state, false);
        this.onChange("changed");
    }

    private store(next: T, amendsLast: boolean): void {
        const { trail, record: before } = this;
        const changed = Math.max(Date.now(), before.changed + 1);
        if (trail.isEmpty) trail.add({ when: before.changed || changed, text: contentOf(before) });
        this.record = { ...next, changed, deleted: undefined };
        trail[amendsLast ? "amend" : "add"]({ when: changed, text: contentOf(next) });
        this.shelf.write(this.name, this.record);
        this.isFollowing = false;
        this.typing = undefined;
        this.noteForReload();
        deskEvents.dispatchEvent(new Event("kept"));
    }

    private heedOtherTab(): void {
        const theirs = this.isStored ? this.shelf.read(this.name) : this.record;
        if (theirs && contentOf(theirs) === contentOf(this.record)) return;
        this.trail = new Trail(this.shelf.key(this.name));
        this.typing = undefined;
        if (!theirs) return;
        this.undoable.push(this.record);
        this.redoable = [];
        this.record = theirs;
        this.isFollowing = true;
        this.onChange("changed");
    }

    private noteForReload(): void {
        const { name, former, record } = this;
        remember(
            this.view,
            JSON.stringify({ name, former, unstored: this.isStored ? undefined : record }),
        );
    }

    /** Whatever the banner says is about the document that goes. */
    private leaveFor(name: string, record: T): void {
        dismissNotice();
        if (this.isStored && name !== this.name) this.former = this.name;
        this.put(name, record);
    }

    private put(name: string, record: T): void {
        Object.assign(this, { name, record, isFollowing: false, undoable: [], redoable: [] });
        this.trail = new Trail(this.shelf.key(name));
        this.typing = undefined;
        this.noteForReload();
        this.onChange("opened");
    }
}

const BLANK = { title: "", changed: 0, settings: {} };

export const listDesk = new Desk<ListRecord>(listShelf, "make", {
    ...BLANK,
    source: { text: "" },
    own: {},
});
export const bookDesk = new Desk<BookRecord>(bookShelf, "book", { ...BLANK, rows: [], files: {} });
