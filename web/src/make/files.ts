// Files that the user opens or drops: word lists, and saved puzzles.
import { byId } from "../dom.ts";
import type { Engine } from "../engine/client.ts";
import type { Notice } from "../engine/protocol.ts";

export interface Opened {
    name: string;
    text: string;
    notices: Notice[];
    isSaved: boolean;
}

/** Enough for the engine to see that a file is past its limit, without loading all of it. */
const MOST_BYTES_READ = 32 << 20;

export async function openFile(engine: Engine, file: File): Promise<Opened> {
    const { name } = file;
    if (/\.(xlsx?|ods|numbers)$/i.test(name))
        throw new Error("it is a spreadsheet; copy its cells and paste them, or save it as CSV");
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
    return { name, ...(await engine.ask("decode", { name, bytes })) };
}

/** Puzzles follow one another, each from the start of a line. The engine checks what they hold. */
export function parseSaved(text: string): unknown[] {
    const parts = text.trim().split(/^(?=\{)/m);
    return parts.map((each, index): unknown => {
        try {
            return JSON.parse(each);
        } catch {
            const place = parts.length > 1 ? ` at puzzle ${index + 1}` : "";
            throw new Error(`the file is damaged or cut short${place}; save it again`);
        }
    });
}

export function onFile(zone: HTMLElement, listener: (files: File[]) => void): void {
    const picker = byId("file", HTMLInputElement);
    picker.onchange = (): void => {
        if (picker.files?.length) listener([...picker.files]);
        picker.value = "";
    };
    byId("open-file", HTMLButtonElement).onclick = (): void => picker.click();

    const carriesFiles = (event: DragEvent): boolean =>
        !zone.hidden && event.dataTransfer?.types.includes("Files") === true;
    document.ondragover = (event): void => {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        zone.classList.add("dropping");
    };
    document.ondragleave = (): void => zone.classList.remove("dropping");
    document.ondrop = (event): void => {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        zone.classList.remove("dropping");
        listener([...(event.dataTransfer?.files ?? [])]);
    };
}
