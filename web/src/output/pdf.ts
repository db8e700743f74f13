// A PDF of some pages: written here if the page's own fonts can set them, and else by the browser.
import { byId } from "../dom.ts";
import { Cancelled } from "../engine/client.ts";
import type { Headway } from "../../module/protocol.ts";
import type { Note } from "../notice.ts";
import { faces, startWorker } from "../parts.ts";
import { blobOf } from "../storage/images.ts";
import { fault, say } from "../wording.ts";
import { download } from "./download.ts";
import { jpegOf } from "./jpeg.ts";
import type { PdfOrder } from "./pdf-worker.ts";
import { printPages } from "./print.ts";

/** Why the browser has to write them, if it does. The writer shapes nothing, and has only the
 * letters and the families that the page holds. */
function causeOfDialog(pages: string[]): string | undefined {
    const ranges = JSON.parse(byId("letters", HTMLScriptElement).text) as number[][];
    const held = ranges.map((range) => range.map((end) => `\\u{${end.toString(16)}}`).join("-"));
    const other = new RegExp(`[^\\n\\p{Cf}${held.join("")}]`, "u");
    const family = /font-family="'?([^"',]*)/.exec(pages[0] ?? "")?.[1] ?? "";
    const lacking = pages.map((page) => other.exec(page.normalize())?.[0]).find(Boolean);
    if (lacking) return say("pdf.lacks-letter", { letter: lacking });
    if (faces().every((face) => face.family !== family))
        return say("pdf.lacks-font", { font: family });
    return undefined;
}

export function notesOnDialog(pages: string[]): Note[] {
    const cause = causeOfDialog(pages);
    const text = `${cause} ${say("pdf.dialog")}`;
    return cause ? [{ text, buttons: [] }] : [];
}

/** Each is cropped to the shape of its place. */
async function imagesIn(pages: string[]): Promise<PdfOrder["images"]> {
    const images = new Map<string, Uint8Array>();
    const tag = /<image [^>]*?width="(.*?)" height="(.*?)" [^>]*?href="([^"]*)/g;
    for (const [, across, down, uri = ""] of pages.flatMap((page) => [...page.matchAll(tag)])) {
        if (images.has(uri)) continue;
        const [width, height] = [Number(across), Number(down)];
        const image = await createImageBitmap(await blobOf(uri));
        const scale = Math.min(image.width / width, image.height / height);
        const jpeg = await jpegOf(image, scale * width, scale * height);
        images.set(uri, new Uint8Array(await jpeg.arrayBuffer()));
    }
    return images;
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
        worker.onerror = (): void => reject(fault("pdf.unstarted"));
        worker.onmessage = ({ data }: MessageEvent<Message>): void => {
            if ("done" in data) watch?.(data);
            else if ("file" in data) resolve(new Blob([data.file], { type: "application/pdf" }));
            else reject(fault("pdf.failed", { detail: data.failure }));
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
    if (causeOfDialog(pages)) printPages(pages);
    else
        download(
            title,
            `${ending}.pdf`,
            await write(
                { title, pages, faces: faces(true), images: await imagesIn(pages) },
                watch,
                signal,
            ),
        );
}
