// The Book view: it keeps the rows, the spreads and the report in step with the book on the desk.
import { noticeOf } from "../advice.ts";
import { offerChoices, startOf } from "../catalogue.ts";
import { describeBook } from "../documents/describe.ts";
import { bookDesk as desk } from "../documents/desk.ts";
import { openHistory } from "../documents/history.ts";
import { openLibrary } from "../documents/library.ts";
import type { Row } from "../documents/records.ts";
import { button, byId, keyOf, onClicks, part, setAvailable, smallButton } from "../dom.ts";
import { WordgridError } from "../../module/notice.ts";
import { Cancelled, Engine } from "../engine/client.ts";
import type { Notice } from "../../module/notice.ts";
import type { Catalogue, Sheets } from "../../module/protocol.ts";
import { patched } from "../fields.ts";
import { onFiles } from "../files.ts";
import { SettingsForm } from "../form.ts";
import { Latest } from "../latest.ts";
import { announce, attempt, Complaint, inform, showNotes, type Note } from "../notice.ts";
import { notesOnDialog } from "../output/pdf.ts";
import { installFaces } from "../parts.ts";
import { Preview, type Opening } from "../preview.ts";
import { say } from "../wording.ts";
import { regraded } from "./contents.ts";
import { Editor } from "./editor.ts";
import { firstsOf, orderOf, rowsByPart } from "./order.ts";
import { connectOutputs, setUnderWay, showHeadway } from "./outputs.ts";
import { showReadings } from "./reading.ts";
import { notesOnRows, Report } from "./report.ts";
import { RowList } from "./rows.ts";
import { addAssorted, addFiles, offerTopics, setLanguage } from "./sources.ts";

const TYPING_PAUSE = 400;

/** The cover, and then the pages as they lie open, with the first on a side by itself. */
function openingsOf({ cover, pages, rtl }: Sheets): Opening[] {
    const spreads = Array.from({ length: Math.floor(pages.length / 2) + 1 }, (_, i) => {
        const numbers = [2 * i, 2 * i + 1].filter((number) => pages[number - 1]);
        const pair = [pages[2 * i - 1], pages[2 * i]];
        return {
            label: say(numbers.length > 1 ? "preview.pages" : "preview.page", {
                page: numbers.join("–"),
                count: pages.length,
            }),
            pages: rtl ? pair.reverse() : pair,
        };
    });
    return [{ label: say("book.cover"), pages: [cover] }, ...spreads];
}

function set(name: string, value: string | undefined, isTyped = false): void {
    const { rows, settings } = desk.record;
    if (name === "language") return attempt(() => setLanguage(value));
    desk.change(
        {
            settings: patched(settings, { [name]: value }),
            rows: name === "level" ? regraded(rows, value) : rows,
        },
        isTyped ? name : undefined,
    );
}

/** In a field, the keys are for its text. */
function undoByKeys(event: KeyboardEvent): void {
    const isInField =
        event.target instanceof Element &&
        event.target.matches("textarea, input:not([type=checkbox]), dialog *");
    if (
        part("book").hidden ||
        isInField ||
        !(event.ctrlKey || event.metaKey) ||
        keyOf(event) !== "z"
    )
        return;
    event.preventDefault();
    desk[event.shiftKey ? "redo" : "undo"]();
}

class BookView {
    private readonly engine = new Engine({
        watch: (headway) => showHeadway("book.making", headway),
        setsBooks: true,
    });
    private readonly stop = (): void => this.engine.cancel();
    private readonly preview = new Preview("book", "book-");
    private readonly complaint = new Complaint("book-fault");
    private readonly slider = byId("book-leaf", HTMLInputElement);
    private readonly latest = new Latest(
        this.engine,
        () => this.refresh(),
        (isBusy) => {
            this.preview.setBusy(isBusy);
            setUnderWay(this.stop, isBusy);
        },
    );
    private readonly rows = new RowList(
        (id) => this.turnTo(id, true),
        (id) => this.editor.open(id),
    );
    private readonly form: SettingsForm;
    private readonly editor: Editor;
    private readonly report: Report;

    constructor(private readonly catalogue: Catalogue) {
        this.form = new SettingsForm(
            byId("book-form", HTMLFormElement),
            part("book-chosen"),
            catalogue,
            set,
        );
        this.editor = new Editor(catalogue, (id) => {
            this.rows.reveal(id);
            this.turnTo(id, false);
        });
        this.report = new Report(this.form, this.editor);
        this.slider.oninput = (): void => this.preview.turnTo(this.slider.valueAsNumber);
        this.preview.onTurn = (): void => void (this.slider.valueAsNumber = this.preview.current);
        connectOutputs(() => this.latest.result);
        onFiles(part("book"), "book-file", (opened) =>
            addFiles(opened, (name) => this.form.has(name)),
        );
        addEventListener("keydown", undoByKeys);
        part("book-cover").addEventListener("input", () => this.preview.turnTo(0));
        onClicks({
            "my-books": openLibrary,
            "book-new": () => desk.start(),
            "book-duplicate": () => {
                desk.add(desk.record);
                inform(say("book.is-copy"));
            },
            "book-history": () => attempt(() => openHistory(desk, describeBook)),
            "book-undo": () => desk.undo(),
            "book-redo": () => desk.redo(),
            "book-open": () => part("book-file").click(),
            "book-topics": () => attempt(offerTopics),
            "book-type": () => this.editor.open(),
            "book-assorted": () => attempt(addAssorted),
        });
    }

    start(): void {
        desk.onChange = (cause): void => {
            if (cause === "opened") this.preview.current = 0;
            this.update(cause === "typed" ? TYPING_PAUSE : 0);
        };
        if (!desk.resume()) this.update();
        this.editor.resume();
    }

    private update(delay = 0): void {
        desk.retitle(desk.record.settings["book-title"] ?? "");
        this.form.show(desk.record.settings, { seed: startOf(this.catalogue, "seed") });
        this.rows.show();
        this.editor.show();
        showReadings();
        showNotes(part("rows-notes"), notesOnRows());
        setAvailable(button("book-undo"), desk.canUndo);
        setAvailable(button("book-redo"), desk.canRedo);
        this.latest.redo(delay);
    }

    private turnTo(id: string, scrolls: boolean): void {
        if (scrolls) part("book-pages").parentElement?.scrollIntoView({ block: "nearest" });
        void this.latest.result.then((sheets) => {
            const { rows } = desk.record;
            const first = sheets && firstsOf(rows, sheets)[rows.findIndex((row) => row.id === id)];
            const page = first === undefined ? undefined : sheets?.puzzles[first]?.page;
            if (page) this.preview.turnTo(1 + Math.floor(page / 2));
        });
    }

    /** Gives a note on each, and tells the rows and the editor of theirs. */
    private spread(notices: Notice[], rows: Row[]): Note[] {
        const owners = rowsByPart(rows);
        const all = notices.map((notice) => ({ notice, row: owners[notice.part - 1] }));
        const byRow = new Map<string, Note[]>();
        for (const { notice, row } of all)
            if (row)
                byRow.set(row.id, [...(byRow.get(row.id) ?? []), this.report.inRow(notice, row)]);
        this.editor.tell(byRow);
        this.rows.mark(
            all.flatMap(({ notice, row }) => (row && notice.severity === "error" ? [row.id] : [])),
        );
        const notes: Note[] = [];
        for (const { notice, row } of all) {
            const last = notes.at(-1);
            if (notice.id === "repeat" && last) (last.lines ??= []).push(notice.text);
            else notes.push(row ? this.report.onRow(notice, row) : this.report.onBook(notice));
        }
        return notes;
    }

    private async refresh(): Promise<Sheets | undefined> {
        const { record } = desk;
        this.complaint.clear();
        if (!record.rows.length) {
            this.preview.show([], [], []);
            this.preview.obstruct({
                text: say("book.empty"),
                buttons: [],
            });
            return undefined;
        }
        try {
            const sheets = await this.engine.ask("make", await orderOf(record));
            const { pages, puzzles, cover = "", notices } = sheets;
            const openings = openingsOf(sheets);
            this.slider.max = String(openings.length - 1);
            this.preview.show(openings, pages, [
                ...this.spread(notices, record.rows),
                ...notesOnDialog([...pages, cover]),
            ]);
            announce(say("preview.made", { puzzles: puzzles.length, pages: pages.length }));
            return sheets;
        } catch (cause) {
            this.complain(cause, record.rows);
            return undefined;
        }
    }

    private complain(cause: unknown, rows: Row[]): void {
        if (cause instanceof Cancelled)
            return this.preview.obstruct({
                text: say("book.unmade"),
                buttons: [smallButton(say("book.make-it"), () => this.update())],
            });
        const notice = noticeOf(cause);
        // The engine goes on past a list that fails, and warns of the others that do.
        const others = (cause instanceof WordgridError ? cause.others : [])
            .filter(({ severity }) => severity !== "note")
            .map((other): Notice => ({ ...other, severity: "error" }));
        const [first, ...rest] = this.spread([notice, ...others], rows);
        const control =
            notice.id === "bad-value" && !notice.part
                ? this.form.controlFor(notice.option.replace("fallback-", ""))
                : undefined;
        if (control) this.complaint.show(control, first?.text ?? "");
        this.preview.obstruct(first, rest);
    }
}

export async function startBook(): Promise<void> {
    const choices = Promise.all([
        offerChoices(part("book"), "book-"),
        offerChoices(part("editor")),
    ]);
    installFaces(true);
    new BookView((await choices)[0]).start();
}
