// Files that the user opens or drops: lists, workbooks, saved puzzles and backups.
import { advise, noticeOf } from "./advice.ts";
import { restoreBackup, type Restored } from "./documents/backup.ts";
import { bookDesk } from "./documents/desk.ts";
import { byId } from "./dom.ts";
import { Engine } from "./engine/client.ts";
import type { Notice } from "../module/notice.ts";
import type { Saved, Source } from "../module/protocol.ts";
import { attempt, dismissNotice, inform, notifyToo } from "./notice.ts";
import { compare, fault, say } from "./wording.ts";

/** A file of lists, or a sheet of a workbook; or with `saved`, a file of puzzles. */
export interface Opened {
    source: Source;
    saved?: Saved[];
    notices: Notice[];
}

/** Enough for the engine to see that a file is past its limit, without loading all of it. */
const MOST_BYTES_READ = 32 << 20;

const opener = new Engine({ script: "file-worker" });

/** A book that was saved before it could be made is a backup of that book alone. */
function showRestored({ summary, book }: Restored): void {
    if (!book) return inform(summary);
    bookDesk.open(book);
    location.hash = bookDesk.view;
}

async function open(file: File): Promise<Opened[]> {
    const { name } = file;
    const restored = await restoreBackup(file);
    if (restored) {
        showRestored(restored);
        return [];
    }
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
    const { isSaved, texts, notices } = await opener.ask("decode", { name, bytes });
    const whole = texts[0]?.text ?? "";
    if (!whole.trim()) throw fault("file.empty");
    if (!isSaved)
        return texts.map(({ text, sheet }) => {
            const reading = {
                ...(sheet !== undefined && { separator: "\t" }),
                ...(sheet && texts.length > 1 && { "fallback-title": sheet }),
            };
            return { source: { name, text, reading: Object.entries(reading) }, notices };
        });
    const { puzzles } = await opener.ask("puzzles", { text: whole, mustBeSound: true });
    return [{ source: { name }, saved: puzzles, notices }];
}

/** Those that can't be opened are named, and don't hold up the others. */
async function openAll(
    files: File[],
    take: (opened: Opened[]) => Promise<void> | void,
): Promise<void> {
    const opened: Opened[] = [];
    const faults: string[] = [];
    dismissNotice();
    for (const file of files.sort((a, b) => compare(a.name, b.name))) {
        try {
            opened.push(...(await open(file)));
        } catch (cause) {
            faults.push(
                say("file.unopened", { name: file.name, cause: advise(noticeOf(cause)).text }),
            );
        }
    }
    if (opened.length) await take(opened);
    if (faults.length) notifyToo(faults.join(" "));
}

/** Files come through the view's picker, or are dropped anywhere while it shows. Pictures go apart,
 * if it has a use for them. */
export function onFiles(
    view: HTMLElement,
    pickerId: string,
    take: (opened: Opened[]) => Promise<void> | void,
    takePictures?: (files: File[]) => Promise<void>,
): void {
    const picker = byId(pickerId, HTMLInputElement);
    const sort = async (files: File[]): Promise<void> => {
        const pictures = files.filter(({ type }) => takePictures && type.startsWith("image/"));
        await openAll(
            files.filter((file) => !pictures.includes(file)),
            take,
        );
        if (pictures.length) await takePictures?.(pictures);
    };
    picker.onchange = (): void => {
        const files = [...(picker.files ?? [])];
        attempt(() => sort(files));
        picker.value = "";
    };
    const heed = (event: DragEvent): void => {
        const isOnPicker = event.target instanceof HTMLInputElement && event.target.type === "file";
        if (view.hidden || isOnPicker || !event.dataTransfer?.types.includes("Files")) return;
        const files = [...event.dataTransfer.files];
        event.preventDefault();
        view.classList.toggle("dropping", event.type === "dragover");
        if (event.type === "drop") attempt(() => sort(files));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
        document.addEventListener(type, heed);
}
