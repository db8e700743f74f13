// The files of a book, and the progress of the work on them.
import { backupOf, noteBackup } from "../documents/backup.ts";
import { bookDesk as desk } from "../documents/desk.ts";
import { byId, onClicks, part } from "../dom.ts";
import type { Headway, Sheets } from "../../module/protocol.ts";
import { attempt, inform } from "../notice.ts";
import { download } from "../output/download.ts";
import { savePdf } from "../output/pdf.ts";
import { say } from "../wording.ts";
import { fileOf } from "./file.ts";

/** All that is under way. Cancel stops each. */
const jobs = new Set<() => void>();

export function setUnderWay(stop: () => void, isUnderWay: boolean): void {
    jobs[isUnderWay ? "add" : "delete"](stop);
    part("book-progress").hidden = jobs.size === 0;
    part("book-doing").textContent = say("common.working");
    part("book-done").removeAttribute("value");
}

export function showHeadway(id: string, { done, count }: Headway): void {
    part("book-doing").textContent = say(done < count ? id : "book.laying-out", { done, count });
    Object.assign(byId("book-done", HTMLProgressElement), { max: count, value: done });
}

const nameOf = (): string => desk.record.title || say("frame.book");

async function writePdf(ending: string, pages: string[]): Promise<void> {
    const writing = new AbortController();
    const stop = (): void => writing.abort();
    setUnderWay(stop, true);
    await savePdf(
        nameOf(),
        ending,
        pages,
        (headway) => showHeadway("book.writing", headway),
        writing.signal,
    ).finally(() => setUnderWay(stop, false));
}

/** One that can't be made yet has no puzzles to save, and goes into a backup of its own. */
async function saveBook(sheets: Sheets | undefined): Promise<void> {
    const { name, record, shelf } = desk;
    const text = sheets ? fileOf(record, sheets) : await backupOf([], [[name, record]]);
    download(nameOf(), ".json", new Blob([text], { type: "application/json" }));
    noteBackup(shelf, name, record);
    if (!sheets) inform(say("book.saved-unmade"));
}

/** `latest` gives the book as it stands, or nothing if it can't be made. */
export function connectOutputs(latest: () => Promise<Sheets | undefined>): void {
    const handOut = (work: (sheets: Sheets | undefined) => Promise<void> | undefined) => (): void =>
        attempt(async () => work(await latest()));
    onClicks({
        "book-cancel": () => jobs.forEach((stop) => stop()),
        "save-interior": handOut((sheets) => sheets && writePdf("", sheets.pages)),
        "save-cover": handOut((sheets) => sheets && writePdf("-cover", [sheets.cover ?? ""])),
        "save-book": handOut(saveBook),
    });
}
