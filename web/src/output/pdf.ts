// A PDF of some pages: written here if the page's own fonts can set them, and else by the browser.
import { byId } from "../dom.ts";
import { Cancelled } from "../engine/client.ts";
import type { Headway } from "../engine/protocol.ts";
import { faces, startWorker } from "../parts.ts";
import { download } from "./download.ts";
import { firstFamily } from "./marks.ts";
import type { PdfOrder } from "./pdf-worker.ts";
import { printPages } from "./print.ts";

export const DIALOG_NOTE =
    "These letters need the browser's own fonts, so the PDF comes through its print dialog. Choose “Save as PDF” there, and leave the scale at 100%.";

/** The writer shapes nothing, and has only the letters and the families that the page holds. */
export function needsDialog(pages: string[]): boolean {
    const ranges = JSON.parse(byId("letters", HTMLScriptElement).text) as number[][];
    const held = ranges.map((range) => range.map((end) => `\\u{${end.toString(16)}}`).join("-"));
    const other = new RegExp(`[^\\n${held.join("")}]`, "u");
    const family = firstFamily(/font-family="([^"]*)"/.exec(pages[0] ?? "")?.[1] ?? "");
    return (
        !faces().some((face) => face.family === family) || pages.some((page) => other.test(page))
    );
}

type Message = Headway | { file: ArrayBuffer } | { failure: string };

function write(
    order: PdfOrder,
    watch?: (headway: Headway) => void,
    signal?: AbortSignal,
): Promise<Blob> {
    const worker = startWorker("pdf-worker");
    return new Promise<Blob>((resolve, reject) => {
        signal?.addEventListener("abort", () => reject(new Cancelled()));
        worker.onerror = (): void => reject(new Error("this browser can't write a PDF; use Print"));
        worker.onmessage = ({ data }: MessageEvent<Message>): void => {
            if ("done" in data) watch?.(data);
            else if ("file" in data) resolve(new Blob([data.file], { type: "application/pdf" }));
            else reject(new Error(data.failure));
        };
        worker.postMessage(order);
    }).finally(() => worker.terminate());
}

export async function savePdf(
    title: string,
    ending: string,
    pages: string[],
    watch?: (headway: Headway) => void,
    signal?: AbortSignal,
): Promise<void> {
    if (needsDialog(pages)) printPages(pages);
    else
        download(
            title,
            `${ending}.pdf`,
            await write({ title, pages, faces: faces() }, watch, signal),
        );
}
