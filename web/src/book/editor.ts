// The dialog for one row of the book. What is typed here is in the book at once.
import { advise, noticeOf } from "../advice.ts";
import { bookDesk as desk } from "../documents/desk.ts";
import type { Row } from "../documents/records.ts";
import { button, byId, isTyping, onClicks, part, setAvailable, showPartsFor } from "../dom.ts";
import type { Catalogue } from "../../module/protocol.ts";
import { omitted } from "../fields.ts";
import { SettingsForm } from "../form.ts";
import { Complaint, showNotes, type Note } from "../notice.ts";
import { recall, remember } from "../storage/tab.ts";
import { fault } from "../wording.ts";
import { moved, withChanges, withMore, withWords } from "./contents.ts";
import { rowOf, rowsOfText } from "./lists.ts";
import { changeBook, withRows } from "./sources.ts";
import { WordTable } from "./words.ts";

const dialog = byId("editor", HTMLDialogElement);
const box = byId("editor-text", HTMLTextAreaElement);
const place = byId("editor-place", HTMLInputElement);

export class Editor {
    readonly form: SettingsForm;
    private readonly complaint = new Complaint("editor-fault");
    private readonly table = new WordTable(
        (words, field) => desk.change({ rows: withWords(this.rows, this.row.id, words) }, field),
        (text) => this.addText(text),
    );
    /** A new one joins the book at its first change. */
    private row = rowOf([], {});
    /** Where it was before its chapter was typed, since half a name may be another chapter's. */
    private home = 0;
    private notes = new Map<string, Note[]>();

    /** `closed` is given the row's id. */
    constructor(catalogue: Catalogue, closed: (id: string) => void) {
        this.form = new SettingsForm(
            byId("editor-form", HTMLFormElement),
            part("editor-chosen"),
            catalogue,
            (...change) => this.set(...change),
        );
        box.oninput = (event): void =>
            this.setTyped(box.value, isTyping(event) ? "typed" : undefined);
        place.onchange = (): void => {
            this.home = Math.max(
                0,
                Math.min(Math.round(place.valueAsNumber) || this.home + 1, this.rows.length) - 1,
            );
            desk.change({ rows: moved(this.rows, this.index, this.home) });
        };
        onClicks({
            "editor-add": () => void this.addTyped(),
            "editor-undo": () => desk.canUndoHere && desk.undo(),
            "editor-done": () => void this.addTyped().then((isAdded) => isAdded && dialog.close()),
        });
        dialog.onclose = (): void => {
            remember("row", "");
            closed(this.row.id);
        };
    }

    /** The book's rows, with this one among them. */
    private get rows(): Row[] {
        const { rows, settings } = desk.record;
        return rows.some(({ id }) => id === this.row.id)
            ? rows
            : withMore(rows, [this.row], settings.level);
    }

    private get index(): number {
        return this.rows.findIndex(({ id }) => id === this.row.id);
    }

    /** With no id, it starts a row. `word` is the number of one to go to. */
    open(id?: string, word?: number): void {
        this.row = desk.record.rows.find((row) => row.id === id) ?? rowOf([], {});
        this.home = this.index;
        remember("row", this.row.id);
        this.complaint.clear();
        dialog.showModal();
        this.show();
        if (word) this.table.focus(word);
        else (id ? dialog.querySelector("h2") : part("editor-name"))?.focus();
    }

    /** Takes up the row that was open before a reload. */
    resume(): void {
        const id = recall("row");
        if (desk.record.rows.some((row) => row.id === id)) this.open(id);
    }

    /** By the id of the row that they are about. */
    tell(notes: Map<string, Note[]>): void {
        this.notes = notes;
        this.show();
    }

    show(): void {
        if (!dialog.open) return;
        const { id } = this.row;
        const {
            words,
            settings,
            typed = "",
        } = (this.row = desk.record.rows.find((row) => row.id === id) ?? { ...rowOf([], {}), id });
        showPartsFor(dialog, settings.kind ?? "search");
        this.form.show(settings, { level: "", deal: settings.topic ? "random" : "all" });
        this.table.show(words);
        if (box.value !== typed) box.value = typed;
        place.value = String(this.index + 1);
        setAvailable(button("editor-undo"), desk.canUndoHere);
        showNotes(part("editor-notes"), (words.length && this.notes.get(id)) || []);
    }

    private set(name: string, value: string | undefined, isTyped = false): void {
        const { row } = this;
        const rows = this.rows.filter(({ id }) => id !== row.id);
        rows.splice(name === "chapter" ? this.home : this.index, 0, this.rows[this.index] ?? row);
        desk.change(
            { rows: withChanges(rows, new Set([row.id]), { [name]: value }) },
            isTyped ? name : undefined,
        );
    }

    private setTyped(text: string, field?: string): void {
        const rows = this.rows.map((row) =>
            row.id === this.row.id ? { ...row, typed: text || undefined } : row,
        );
        this.complaint.clear();
        desk.change({ rows }, field);
    }

    private addText(text: string): void {
        this.setTyped([box.value, text].filter(Boolean).join("\n"));
        void this.addTyped();
    }

    /** The first list of the box joins this row, and any others are rows of their own. */
    private async addTyped(): Promise<boolean> {
        const { id } = this.row;
        try {
            await changeBook(async (book) => {
                const row = book.rows.find((each) => each.id === id);
                if (!row?.typed?.trim()) return {};
                const [first, ...rest] = (await rowsOfText({ text: row.typed })).rows;
                if (!first) throw fault("editor.no-words");
                const emptied = book.rows.map((each) =>
                    each === row ? { ...row, typed: undefined } : each,
                );
                const rows = withWords(emptied, id, [...row.words, ...first.words]);
                const settings = omitted(first.settings, Object.keys(row.settings));
                return withRows(
                    { ...book, rows: withChanges(rows, new Set([id]), settings) },
                    rest,
                );
            });
            return true;
        } catch (cause) {
            this.complaint.show(box, advise(noticeOf(cause)).text);
            this.complaint.focus();
            return false;
        }
    }
}
