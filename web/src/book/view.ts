// The Book view: it keeps the spreads and the report in step with the book on the desk.
import { noticeOf } from "../advice.ts";
import { offerChoices } from "../catalogue.ts";
import { bookDesk as desk } from "../documents/desk.ts";
import { openLibrary } from "../documents/library.ts";
import { byId, onClicks, part, smallButton } from "../dom.ts";
import { Cancelled, Engine, EngineError } from "../engine/client.ts";
import type { Catalogue, Headway, Notice, Sheets } from "../engine/protocol.ts";
import { SettingsForm } from "../form.ts";
import { Latest } from "../latest.ts";
import { announce, attempt, Complaint, type Note } from "../notice.ts";
import { download } from "../output/download.ts";
import { DIALOG_NOTE, needsDialog, savePdf } from "../output/pdf.ts";
import { installFaces } from "../parts.ts";
import { Preview, type Opening } from "../preview.ts";
import { counted } from "../words.ts";
import { Changes } from "./changes.ts";
import { fileOf, firstsOf, partsOf } from "./contents.ts";

const TYPING_PAUSE = 400;
const USUAL = { level: "hard", seed: "1", count: "1" };

/** The cover, and then the pages as they lie open, with the first on a side by itself. */
function openingsOf({ cover, pages, rtl }: Sheets): Opening[] {
    const spreads = Array.from({ length: Math.floor(pages.length / 2) + 1 }, (_, i) => {
        const numbers = [2 * i, 2 * i + 1].filter((number) => pages[number - 1]);
        const pair = [pages[2 * i - 1], pages[2 * i]];
        return {
            label: `Page${numbers.length > 1 ? "s" : ""} ${numbers.join("–")} of ${pages.length}`,
            pages: rtl ? pair.reverse() : pair,
        };
    });
    return [{ label: "The cover", pages: [cover] }, ...spreads];
}

class BookView {
    private readonly engine = new Engine((headway) =>
        this.showHeadway("puzzles are made", headway),
    );
    private readonly preview = new Preview("book", "book-");
    private readonly complaint = new Complaint("book-fault");
    private readonly slider = byId("book-leaf", HTMLInputElement);
    private readonly latest = new Latest(
        this.engine,
        () => this.refresh(),
        (isBusy) => this.setBusy(isBusy),
    );
    private readonly form: SettingsForm;
    private readonly changes: Changes;
    private writing = new AbortController();

    constructor(catalogue: Catalogue) {
        this.form = new SettingsForm(
            byId("book-form", HTMLFormElement),
            part("book-chosen"),
            catalogue,
            (name, value, isTyped) => this.set(name, value, isTyped),
        );
        this.changes = new Changes(
            (index) => this.turnToItem(index),
            (index) => {
                this.update();
                if (index !== undefined) this.turnToItem(index);
            },
            (name) => this.form.controlFor(name) !== undefined,
        );
        this.slider.oninput = (): void => this.preview.turnTo(this.slider.valueAsNumber);
        this.preview.onTurn = (): void => void (this.slider.valueAsNumber = this.preview.current);
        onClicks({
            "my-books": openLibrary,
            "book-new": () => desk.start(),
            "book-cancel": () => {
                this.engine.cancel();
                this.writing.abort();
            },
            "save-interior": () => this.handOut(({ pages }) => this.writePdf("", pages)),
            "save-cover": () => this.handOut(({ cover = "" }) => this.writePdf("-cover", [cover])),
            "save-book": () =>
                this.handOut((sheets) =>
                    download(
                        this.title,
                        ".json",
                        new Blob([fileOf(desk.record, sheets)], { type: "application/json" }),
                    ),
                ),
        });
    }

    start(): void {
        desk.resume();
        desk.onChange = (): void => {
            this.preview.current = 0;
            this.changes.reset();
            this.update();
        };
        desk.onChange();
    }

    private get title(): string {
        return desk.record.title || "book";
    }

    private set(name: string, value: string | undefined, isTyped = false): void {
        const { record } = desk;
        if (value === undefined) delete record.settings[name];
        else record.settings[name] = value;
        record.title = record.settings["book-title"] ?? "";
        desk.keep();
        this.update(isTyped ? TYPING_PAUSE : 0);
    }

    private update(delay = 0): void {
        this.form.show(desk.record.settings, USUAL);
        this.latest.redo(delay);
    }

    private turnToItem(index: number): void {
        void this.latest.result.then((sheets) => {
            const first = sheets && firstsOf(desk.record.items, sheets)[index];
            const page = first === undefined ? undefined : sheets?.puzzles[first]?.page;
            if (page) this.preview.turnTo(1 + Math.floor(page / 2));
        });
    }

    private setBusy(isBusy: boolean): void {
        this.preview.setBusy(isBusy);
        part("book-progress").hidden = !isBusy;
        part("book-doing").textContent = "Working…";
        part("book-done").removeAttribute("value");
    }

    private showHeadway(what: string, { done, count }: Headway): void {
        part("book-doing").textContent =
            done < count ? `${done} of ${count} ${what}…` : "Laying out the pages…";
        Object.assign(byId("book-done", HTMLProgressElement), { max: count, value: done });
    }

    private handOut(work: (sheets: Sheets) => Promise<void> | void): void {
        attempt(async () => {
            const sheets = await this.latest.result;
            if (sheets) await work(sheets);
        });
    }

    private async writePdf(ending: string, pages: string[]): Promise<void> {
        this.writing.abort();
        const { signal } = (this.writing = new AbortController());
        this.setBusy(true);
        await savePdf(
            this.title,
            ending,
            pages,
            (headway) => this.showHeadway("pages are written", headway),
            signal,
        ).finally(() => this.setBusy(false));
    }

    /** A book's lists are its items, so to cut one short it picks from it, and doesn't split it. */
    private noteOn(notice: Notice): Note {
        const fixes = notice.fixes.map((fix) =>
            fix.option === "split" ? { ...fix, option: "pick" } : fix,
        );
        return this.form.noteOn({
            ...notice,
            fixes: fixes.filter(({ option }) => this.form.controlFor(option)),
        });
    }

    private noteOnSaved(): Note[] {
        const count = desk.record.items.flatMap(({ saved = [] }) => saved).length;
        const text = `The grids of ${counted(count, "puzzle")} are as they were saved. Another level, size or page size takes effect on them once they are redrawn.`;
        return count
            ? [{ text, buttons: [smallButton("Redraw them", () => this.changes.redrawSaved())] }]
            : [];
    }

    private async refresh(): Promise<Sheets | undefined> {
        const { record } = desk;
        const { language, ...settings } = record.settings;
        this.complaint.clear();
        if (!record.items.length) {
            this.preview.show([], [], []);
            this.preview.obstruct({
                text: "Open a spreadsheet or add some topics, and the book appears here.",
                buttons: [],
            });
            return undefined;
        }
        try {
            const options = this.form.options({ book: "yes", seed: USUAL.seed, ...settings });
            const sheets = await this.engine.ask("make", {
                ...partsOf(record, language),
                options,
                withCover: true,
            });
            const said = part("book-reading").textContent;
            const notes = sheets.notices
                .map((notice) => this.noteOn(notice))
                .filter(({ text }) => !said.includes(text));
            if (needsDialog(sheets.pages)) notes.push({ text: DIALOG_NOTE, buttons: [] });
            const openings = openingsOf(sheets);
            this.slider.max = String(openings.length - 1);
            this.preview.show(openings, sheets.pages, [...notes, ...this.noteOnSaved()]);
            announce(
                `${counted(sheets.puzzles.length, "puzzle")} on ${counted(sheets.pages.length, "page")}.`,
            );
            return sheets;
        } catch (cause) {
            this.complain(cause);
            return undefined;
        }
    }

    private complain(cause: unknown): void {
        if (cause instanceof Cancelled)
            return this.preview.obstruct({
                text: "The book is not made yet.",
                buttons: [smallButton("Make it", () => this.update())],
            });
        const notice = noticeOf(cause);
        const control = notice.id === "bad-value" ? this.form.controlFor(notice.option) : undefined;
        const others =
            cause instanceof EngineError
                ? cause.others.filter(({ severity }) => severity === "warning")
                : [];
        if (control) this.complaint.show(control, this.noteOn(notice).text);
        this.preview.obstruct(this.noteOn(notice), [
            ...others.map((other) => this.noteOn(other)),
            ...this.noteOnSaved(),
        ]);
    }
}

export async function startBook(): Promise<void> {
    const choices = offerChoices(part("book"));
    installFaces();
    new BookView(await choices).start();
}
