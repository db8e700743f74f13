// Adding puzzles to the book, and editing, redrawing, moving and removing them.
import { advise, noticeOf } from "../advice.ts";
import { bookDesk as desk } from "../documents/desk.ts";
import type { Item } from "../documents/records.ts";
import { button, onClicks, part } from "../dom.ts";
import { helper } from "../engine/client.ts";
import type { Notice, Source } from "../engine/protocol.ts";
import { onFiles, type Opened } from "../files.ts";
import { textOf } from "../lists.ts";
import { attempt, notify, showNotes } from "../notice.ts";
import { parseSaved } from "../saved.ts";
import { chooseTopics } from "../topics.ts";
import { itemsOf, openBook, read, savedItems, topicItem } from "./contents.ts";
import { editList } from "./editor.ts";
import { showRows, type RowActions } from "./rows.ts";

/** What a source was read with that also suits its words once they are typed out. */
const LASTING = ["language"];

export class Changes implements RowActions {
    private history: Item[][] = [];

    /** `changed` is given the item to turn to. `takes` tells the settings that a book has. */
    constructor(
        readonly show: (index: number) => void,
        private readonly changed: (index?: number) => void,
        private readonly takes: (name: string) => boolean,
    ) {
        onFiles(part("book"), "book-file", (opened) => this.addFiles(opened));
        onClicks({
            "book-open": () => part("book-file").click(),
            "book-topics": () => attempt(() => this.addTopics()),
            "book-type": () =>
                editList("Title: ", this.items.length, (text, place) =>
                    this.put({ text }, this.items, place),
                ),
            "book-undo": () => this.commit(this.history.pop() ?? this.items),
        });
    }

    private get items(): Item[] {
        return desk.record.items;
    }

    /** For another book. */
    reset(): void {
        this.history = [];
        this.tell([]);
        this.list();
    }

    private list(focused?: number): void {
        showRows(this.items, this, focused);
        button("book-undo").hidden = this.history.length === 0;
    }

    private commit(items: Item[], index?: number): void {
        desk.record.items = items;
        desk.keep();
        this.list(index);
        this.changed(index);
    }

    private replace(items: Item[], index?: number): void {
        this.history.push(this.items);
        this.commit(items, index);
    }

    private tell(notices: Notice[]): void {
        showNotes(
            part("book-reading"),
            notices.map((notice) => ({ text: advise(notice).text, buttons: [] })),
        );
    }

    private without(index: number): Item[] {
        return this.items.filter((_, i) => i !== index);
    }

    private insert(items: Item[], others: Item[], place: number): void {
        const at = Math.max(0, Math.min(place, others.length));
        this.replace([...others.slice(0, at), ...items, ...others.slice(at)], at);
    }

    private async put(source: Source, others: Item[], place: number): Promise<void> {
        const { lists, notices } = await read(source);
        this.tell(notices);
        this.insert(itemsOf(source, lists), others, place);
    }

    /** A saved book opens as a book of its own. Other saved puzzles join this one. */
    private async addFiles(opened: Opened[]): Promise<void> {
        const [items, notices, faults]: [Item[], Notice[], string[]] = [[], [], []];
        const names = (
            await helper.ask("titles", { names: opened.map(({ source }) => source.name ?? "") })
        ).titles;
        for (const [index, { source, saved, notices: own }] of opened.entries()) {
            const puzzles = saved ? parseSaved(saved) : [];
            if (saved && opened.length === 1 && (puzzles[0]?.book || !this.items.length)) {
                openBook(saved, this.takes);
                return this.commit(this.items);
            }
            try {
                const titled: Source = {
                    ...source,
                    reading: [["fallback-title", names[index] ?? ""], ...(source.reading ?? [])],
                };
                const { lists = [], notices: told = [] } = saved ? {} : await read(titled);
                items.push(...(saved ? savedItems(puzzles) : itemsOf(titled, lists)));
                notices.push(...own, ...told);
            } catch (cause) {
                faults.push(`${source.name} was left out. ${advise(noticeOf(cause)).text}`);
            }
        }
        this.tell(notices);
        if (items.length) this.replace([...this.items, ...items]);
        if (faults.length) notify(faults.join(" "));
    }

    private async addTopics(): Promise<void> {
        await chooseTopics(
            (topics, languages) => {
                if (languages["clue-language"]) desk.record.settings.list ??= "both";
                this.replace([
                    ...this.items,
                    ...topics.map((topic) => topicItem(topic, languages)),
                ]);
            },
            true,
            desk.record.settings.language,
        );
    }

    move(from: number, to: number): void {
        if (to >= 0 && to < this.items.length)
            this.insert(this.items.slice(from, from + 1), this.without(from), to);
    }

    remove(index: number): void {
        this.replace(this.without(index), index);
    }

    redraw(index: number): void {
        const redrawn = ({ title, source, list, redraws }: Item): Item => ({
            title,
            source,
            list,
            redraws: redraws + 1,
        });
        this.replace(
            this.items.map((item, i) => (i === index ? redrawn(item) : item)),
            index,
        );
    }

    /** Lets the book's settings shape the puzzles that came with grids of their own. */
    redrawSaved(): void {
        this.replace(
            this.items.map(({ title, source, list, redraws }) => ({
                title,
                source,
                list,
                redraws,
            })),
        );
    }

    /** With its words unchanged, it only moves. */
    edit(index: number): void {
        attempt(async () => {
            const item = this.items[index];
            const source = item && desk.record.sources[item.source];
            const list = source && (await read(source)).lists[item.list];
            if (!list) return;
            const before = textOf(list);
            const reading = source.reading?.filter(([name]) => LASTING.includes(name)) ?? [];
            editList(before, index, async (text, place) => {
                if (text === before) this.move(index, Math.min(place, this.items.length - 1));
                else await this.put({ text, reading }, this.without(index), place);
            });
        });
    }
}
