// The Make view: it keeps the form and the sheets in step with the list on the desk.
import { noticeOf } from "../advice.ts";
import { offerChoices, startOf } from "../catalogue.ts";
import { listDesk as desk } from "../documents/desk.ts";
import type { ListRecord, Settings } from "../documents/records.ts";
import { button, byId, part, showPartsFor, smallButton } from "../dom.ts";
import { WordgridError } from "../../module/notice.ts";
import { Cancelled, Engine } from "../engine/client.ts";
import type { Notice } from "../../module/notice.ts";
import type { Catalogue, List, Options, Order, Sheets } from "../../module/protocol.ts";
import { SettingsForm } from "../form.ts";
import { tongue } from "../language.ts";
import { Latest } from "../latest.ts";
import { freshSeed } from "../lists.ts";
import { announce, attempt, Complaint, showNotes, type Note } from "../notice.ts";
import { notesOnDialog } from "../output/pdf.ts";
import { faces, installFaces } from "../parts.ts";
import { Preview } from "../preview.ts";
import { withCorrection } from "../roles.ts";
import { parseSaved } from "../saved.ts";
import { OWN_PICTURES, withImageData } from "../storage/images.ts";
import { say } from "../wording.ts";
import { connectWords, isHunt, modeOf, setSetting, settingsOf } from "./list.ts";
import { connectOutputs, titleOf } from "./outputs.ts";
import { connectPictures, showPictureTargets } from "./pictures.ts";
import { showReading } from "./reading.ts";
import { connectSources, fileNotices, startOnExample } from "./sources.ts";
import { showThumbnails } from "./styles.ts";

const TYPING_PAUSE = 120;
const LONGEST_TITLE = 60;

const engine = new Engine();

function selectLine(box: HTMLTextAreaElement, number: number): void {
    const lines = box.value.split("\n");
    const end = lines.slice(0, number).join("\n").length;
    box.setSelectionRange(end - (lines[number - 1]?.length ?? 0), end);
    box.scrollTop = (box.scrollHeight * (number - 2)) / lines.length;
    box.focus();
}

class MakeView {
    private readonly words = byId("words", HTMLTextAreaElement);
    private readonly complaint = new Complaint("make-fault");
    private readonly preview = new Preview("make", "");
    private readonly latest = new Latest(
        engine,
        () => this.refresh(),
        (isBusy) => this.preview.setBusy(isBusy),
    );
    private readonly form: SettingsForm;
    private readonly usual: Record<"level" | "seed" | "count", string>;
    private lists: List[] = [];
    private readingNotices: Notice[] = [];
    /** What the last sheets had without being told to. */
    private implied: Settings = {};

    constructor(private readonly catalogue: Catalogue) {
        const of = (name: string): string => startOf(catalogue, name);
        this.usual = {
            level: of("level"),
            seed: of("seed"),
            count: of("count"),
        };
        this.form = new SettingsForm(
            byId("make-form", HTMLFormElement),
            part("chosen"),
            catalogue,
            setSetting,
        );
        connectWords(this.words);
        part("reading").ontoggle = (): void => this.update();
        button("another").onclick = (): void => setSetting("seed", freshSeed());
        connectSources(() => this.lists);
        connectPictures();
        connectOutputs(
            () => this.latest.result,
            () => this.preview.current,
            () => this.showCause(),
        );
    }

    start(): void {
        desk.onChange = (cause): void => {
            if (cause === "opened") [this.implied, this.preview.current] = [{}, 0];
            this.update(cause === "typed" ? TYPING_PAUSE : 0);
        };
        if (!desk.resume()) startOnExample();
        attempt(() => this.latest.result.then(showThumbnails));
    }

    private update(delay = 0): void {
        this.showForm();
        this.latest.redo(delay);
    }

    private usualFor({ settings }: ListRecord): typeof this.usual {
        return { ...this.usual, ...this.catalogue.styleDefaults[settings.style ?? ""] };
    }

    private showForm(): void {
        const { record } = desk;
        const { text = "", topic, name = "" } = record.source;
        const mode = modeOf(record);
        const source = mode === "saved" ? mode : topic ? "topic" : "text";
        showPartsFor(part("make"), mode, topic && isHunt(record) ? "translated" : "");
        for (const each of part("make").querySelectorAll<HTMLElement>("[data-source]"))
            each.hidden = each.dataset.source !== source;
        for (const choice of byId("list", HTMLSelectElement).options)
            choice.hidden =
                mode === "scramble" && ["clues", "both", "anagrams"].includes(choice.value);
        if (this.words.value !== text) this.words.value = text;
        part("saved-name").textContent = say("make.saved", { name });
        button("put-back").hidden = !desk.previous;
        this.form.show(settingsOf(record), {
            ...this.usualFor(record),
            paper: this.catalogue.paper,
            ...this.implied,
        });
        const level = part("make").querySelector<HTMLElement>("[name=level]:checked");
        part("level-hint").textContent = ["trail", "scramble"].includes(mode)
            ? say(mode === "trail" ? "make.trail-hint" : "make.scramble-hint")
            : (level?.dataset.help ?? "");
    }

    private async options(record: ListRecord): Promise<Options> {
        const { count, ...settings } = await withImageData(settingsOf(record));
        const given = this.form.options({ ...settings, ...(count && count !== "1" && { count }) }); // one sheet needs no number
        const { level, seed } = this.usualFor(record);
        const { paper } = this.catalogue;
        const usual =
            modeOf(record) === "saved"
                ? { "fallback-paper": paper }
                : { "fallback-level": level, seed, paper };
        return [...Object.entries(usual), ...given];
    }

    private noteOn(notice: Notice): Note {
        const { text, buttons } = this.form.noteOn(notice);
        const { line } = notice;
        const finder =
            line && !desk.record.source.topic
                ? [
                      smallButton(say("make.go-to-line", { line }), () =>
                          selectLine(this.words, line),
                      ),
                  ]
                : [];
        return { text, buttons: [...buttons, ...finder] };
    }

    private offerClues(): Note[] {
        const hasClues = this.lists.some((list) => list.words.some((word) => word.clue));
        const { list } = settingsOf(desk.record);
        const isSettled = list ?? this.implied.list ?? desk.record.source.topic;
        if (!hasClues || isSettled || !isHunt(desk.record)) return [];
        return [
            {
                text: say("make.has-clues"),
                buttons: [smallButton(say("make.print-clues"), () => setSetting("list", "clues"))],
            },
        ];
    }

    private showReadingNotes(): void {
        const notes = this.readingNotices.map((notice) => this.noteOn(notice));
        showNotes(part("notes"), [...notes, ...this.offerClues()]);
    }

    private showLists(lists: List[], notices: Notice[]): void {
        const { record } = desk;
        const [first] = (this.lists = lists);
        const words = first?.words.map(({ text }) => text).join(", ") ?? "";
        showReading(record.source.topic ? [] : lists, (place, role) =>
            setSetting("roles", withCorrection(desk.record.settings.roles, place, role)),
        );
        const { pictures = record.settings[OWN_PICTURES] ? "yes" : "no" } = record.settings;
        showPictureTargets(lists, pictures === "yes" && isHunt(record));
        this.readingNotices = [...(fileNotices.get(desk.name) ?? []), ...notices];
        this.showReadingNotes();
        part("topic-title").textContent = byId("title", HTMLInputElement).placeholder =
            first?.title ?? "";
        part("topic-words").textContent = record.source.topic ? words : "";
        const title = (first?.title ?? record.source.name ?? words).slice(0, LONGEST_TITLE);
        if (first) desk.retitle(title);
    }

    /** Nothing, if there are no words yet. */
    private async order(): Promise<Order | undefined> {
        const { record } = desk;
        const { source, saved } = record;
        const options = await this.options(record);
        if (saved !== undefined || (!source.topic && !source.text?.trim())) {
            this.showLists([], []);
            return saved
                ? {
                      parts: saved
                          .trim()
                          .split("\n")
                          .map((line) => ({ saved: line })),
                      options,
                  }
                : undefined;
        }
        const explain = byId("reading", HTMLDetailsElement).open ? "yes" : "no";
        const { lists, notices } = await engine
            .ask("read", { source, options: [...options, ["explain", explain]] })
            .catch((cause: unknown) => {
                if (!(cause instanceof Cancelled) && !record.settings.roles) this.showLists([], []);
                throw cause;
            });
        if (source !== desk.record.source) throw new Cancelled();
        this.showLists(lists, notices);
        return { parts: [{ source }], options: [["fallback-label-language", tongue], ...options] };
    }

    private showSheets(sheets: Sheets, notices: Notice[]): void {
        const { pages, puzzles } = sheets;
        const said = part("notes").textContent;
        const notes = notices
            .map((notice) => this.noteOn(notice))
            .filter(({ text }) => !said.includes(text));
        this.preview.show(
            pages.map((page, i) => ({
                label: say("preview.page", { page: i + 1, count: pages.length }),
                pages: [page],
            })),
            pages,
            [...notes, ...notesOnDialog(pages)],
        );
        const given = settingsOf(desk.record);
        const { level } = this.lists[0] ?? {};
        const looks = {
            ...parseSaved(puzzles[0]?.json).looks,
            ...(level && { level }),
        };
        const { list: before } = this.implied;
        this.implied = Object.fromEntries(
            Object.entries(looks).filter(([name]) => !(name in given)),
        );
        this.showForm();
        if (this.implied.list !== before) this.showReadingNotes();
        if (!part("make").hidden) document.title = titleOf(sheets); // a printed PDF is named after it
        announce(say("preview.made", { puzzles: puzzles.length, pages: pages.length }));
    }

    private async refresh(): Promise<Sheets | undefined> {
        try {
            const order = await this.order();
            const sheets = order && (await engine.ask("make", order));
            this.complaint.clear();
            if (sheets) this.showSheets(sheets, sheets.notices);
            else
                this.preview.obstruct({
                    text: say("make.empty"),
                    buttons: [],
                });
            return sheets;
        } catch (cause) {
            if (!(cause instanceof Cancelled)) this.complain(cause);
            return undefined;
        }
    }

    private complain(cause: unknown): void {
        const notice = noticeOf(cause);
        const isTyped = !this.words.closest("[hidden]");
        const control =
            (notice.line ? undefined : this.form.controlFor(notice.option)) ??
            (isTyped ? this.words : undefined);
        const { text, buttons } = this.noteOn(notice);
        if (control) this.complaint.show(control, text, ...buttons);
        else this.complaint.clear();
        const finder = control ? [smallButton(say("make.show-cause"), () => this.showCause())] : [];
        const others =
            cause instanceof WordgridError
                ? cause.others.filter(({ severity }) => severity === "warning")
                : [];
        this.preview.obstruct(
            { text, buttons: [...this.form.noteOn(notice).buttons, ...finder] },
            others.map((other) => this.noteOn(other)),
        );
    }

    private showCause(): void {
        (this.words.value.trim() || desk.record.source.topic ? this.complaint : this.words).focus();
    }
}

export async function startMake(): Promise<void> {
    const choices = offerChoices(part("make"));
    engine.start();
    installFaces();
    part("families").append(
        ...[...new Set(faces().map(({ family }) => family))].map((family) => new Option(family)),
    );
    new MakeView(await choices).start();
}
