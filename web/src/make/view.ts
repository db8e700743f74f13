// The Make view: it keeps the sheets in step with the form.
import { advise, noticeOf, type Advice } from "../advice.ts";
import { offerChoices } from "../choices.ts";
import { button, byId, part, pause } from "../dom.ts";
import { Cancelled, Engine, type Noticed } from "../engine/client.ts";
import type { Fix, List, Notice, Sheets } from "../engine/protocol.ts";
import { freshSeed, textOf } from "../lists.ts";
import { announce, attempt, dismissNotice, notify } from "../notice.ts";
import { counted } from "../words.ts";
import { readDraft, writeDraft, type Draft } from "./draft.ts";
import { onFile, openFile, parseSaved } from "./files.ts";
import * as form from "./form.ts";
import { adviceOn, complain, complaint, offerClues } from "./messages.ts";
import { connectOutputs, titleOf } from "./outputs.ts";
import { setBusy, setObstacle, showPages } from "./preview.ts";
import { showNotes, showReading } from "./reading.ts";

const TYPING_PAUSE = 120;

/** An edit cancels the work of the first, so files are opened by the second. */
const sheetEngine = new Engine();
const fileEngine = new Engine();

let origin: Omit<Draft, "fields"> = {};
let replaced: Draft | undefined;
let isExample = false;
let fileNotes: Advice[] = [];
let edits = 0;
let latest: Promise<Sheets | undefined> = Promise.resolve(undefined);

const draft = (): Draft => ({ fields: form.values(), ...origin });
const listName = (): string => origin.source ?? "the list";

function restore({ fields, source, saved }: Draft): void {
    for (const [name, value] of Object.entries(fields)) form.setValue(name, value);
    origin = { ...(source && { source }), ...(saved && { saved }) };
}

function apply({ option, value }: Fix): void {
    form.setValue(option, value);
    update();
}

function showLists(lists: List[], notes: Notice[]): void {
    showReading(lists);
    showNotes([...fileNotes, ...notes.map(adviceOn), ...offerClues(lists)], apply);
    byId("title", HTMLInputElement).placeholder = lists[0]?.title ?? "";
}

async function makeFromList(): Promise<Noticed<Sheets> | undefined> {
    const text = form.values().words ?? "";
    const request = { name: listName(), text, options: form.options() };
    if (!text.trim()) {
        showLists([], []);
        return undefined;
    }
    const { lists, notices } = await sheetEngine.ask("read", request).catch((cause: unknown) => {
        if (!(cause instanceof Cancelled)) showLists([], []);
        throw cause;
    });
    showLists(lists, notices);
    return sheetEngine.ask("make", request);
}

async function refresh(): Promise<Sheets | undefined> {
    const sheets = origin.saved
        ? await sheetEngine.ask("make", {
              saved: parseSaved(origin.saved.text),
              options: form.options(),
          })
        : await makeFromList();
    complaint.clear();
    setObstacle(sheets ? undefined : "Type or paste some words, and the sheet appears here.");
    if (!sheets) return undefined;
    const warnings = sheets.notices.filter(({ severity }) => severity === "warning");
    showPages(sheets.pages, warnings.map(adviceOn));
    if (!part("make").hidden) document.title = titleOf(sheets); // a PDF is named after it
    announce(
        `${counted(sheets.codes.length, "puzzle")} on ${counted(sheets.pages.length, "page")}.`,
    );
    return sheets;
}

/** An update that a later edit overtakes settles as that one does. */
async function settle(edit: number, delay: number): Promise<Sheets | undefined> {
    await pause(delay);
    if (edit !== edits) return latest;
    sheetEngine.cancel();
    const sheets = await refresh().catch((cause: unknown) => {
        if (!(cause instanceof Cancelled)) complain(cause, apply);
        return undefined;
    });
    if (edit !== edits) return latest;
    setBusy(false);
    return sheets;
}

function update(delay = 0): void {
    form.setMode(
        origin.saved ? "saved" : form.values().kind === "scramble" ? "scramble" : "search",
    );
    part("saved-name").textContent = origin.saved?.name ?? "";
    button("put-back").hidden = !replaced;
    writeDraft(draft());
    setBusy(true);
    latest = settle(++edits, delay);
}

/** The list that was there can be put back, even after a run of examples. */
function replaceList(words: string, source?: string): void {
    if (form.values().words?.trim() && !isExample) replaced = draft();
    isExample = false;
    fileNotes = [];
    restore({ fields: { words, title: "", read: "", repeats: "" }, ...(source && { source }) });
}

async function takeFiles(files: File[]): Promise<void> {
    const [file] = files;
    if (!file || files.length > 1) return notify("Open one file at a time.");
    try {
        const { name, text, notices, isSaved } = await openFile(fileEngine, file);
        if (isSaved) {
            await fileEngine.ask("make", { saved: parseSaved(text), options: [] });
            origin.saved = { name, text };
        } else {
            replaceList(text, name);
            fileNotes = notices.map(adviceOn);
        }
        dismissNotice();
        update();
    } catch (cause) {
        notify(`${file.name} can't be opened. ${advise(noticeOf(cause)).text}`);
    }
}

function connectButtons(themes: List[]): void {
    let example = 0;
    const actions: Record<string, () => void> = {
        another: () => form.setValue("seed", freshSeed()),
        clear: () => {
            replaceList("");
            part("words").focus();
        },
        example: () => {
            replaceList(textOf(themes[example++ % themes.length]));
            isExample = true;
        },
        "put-back": () => {
            if (replaced) restore(replaced);
            replaced = undefined;
            isExample = false;
            fileNotes = [];
            part("words").focus();
        },
        "saved-close": () => delete origin.saved,
    };
    for (const [id, act] of Object.entries(actions))
        button(id).onclick = (): void => {
            act();
            update();
        };
    const showCause = (): void => (form.values().words?.trim() ? complaint : part("words")).focus();
    button("obstacle-show").onclick = showCause;
    connectOutputs(() => latest, showCause);
}

export async function startMake(): Promise<void> {
    const catalogue = await sheetEngine.ask("catalogue", { locale: navigator.language });
    offerChoices(part("make"), catalogue);
    form.setValue("paper", catalogue.paper);
    restore(readDraft() ?? { fields: {} });
    connectButtons(catalogue.themes);
    onFile(part("make"), (files) => attempt(() => takeFiles(files)));
    form.onEdit((name) => {
        if (name === "words") {
            isExample = false;
            if (!form.values().words) delete origin.source;
        }
        update(TYPING_PAUSE);
    });
    update();
}
