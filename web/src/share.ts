// Passing puzzles on: as a link, as a code, or as a copy of this page that opens on them.
import { button, byId, part } from "./dom.ts";
import { download } from "./output/download.ts";
import { publicAddress } from "./site.ts";
import { say } from "./wording.ts";

const HOLDER = 'meta[name="wordgrid-puzzles"]';

/** The page as it was loaded, before any language's words or any user's text entered it. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

/** The puzzles that this copy of the page was made to hold. */
export const heldCodes: string[] =
    pristine.querySelector(HOLDER)?.getAttribute("content")?.match(/\S+/g) ?? [];

function playableFile(codes: string[]): Blob {
    const page = pristine.cloneNode(true) as HTMLElement;
    page.querySelector(HOLDER)?.setAttribute("content", codes.join(" "));
    for (const each of page.querySelectorAll("[data-for-making]")) each.remove();
    // eslint-disable-next-line no-restricted-properties -- it is read here, never written
    return new Blob(["<!doctype html>\n", page.outerHTML], { type: "text/html" });
}

export function offerPuzzles(select: HTMLSelectElement, codes: string[]): void {
    select.replaceChildren(
        ...codes.map((code, i) => new Option(say("game.puzzle", { number: i + 1 }), code)),
    );
    select.closest(".field")?.toggleAttribute("hidden", codes.length < 2);
}

/** Select the text first, for where the clipboard is refused. It gives what to tell the user. */
export async function copy(text: string): Promise<string> {
    try {
        await navigator.clipboard.writeText(text);
        return say("share.copied");
    } catch {
        return say("share.selected");
    }
}

async function copyField(field: HTMLInputElement): Promise<void> {
    field.select();
    part("share-status").textContent = await copy(field.value);
}

export function share(title: string, codes: string[], index = 0): void {
    const choice = byId("share-choice", HTMLSelectElement);
    const link = byId("share-link", HTMLInputElement);
    const code = byId("share-code", HTMLInputElement);
    const showChoice = (): void => {
        code.value = choice.value;
        link.value = new URL(`#${choice.value}`, location.href).href;
        part("share-status").textContent = "";
    };
    offerPuzzles(choice, codes);
    choice.selectedIndex = index;
    showChoice();
    choice.onchange = showChoice;
    part("share-local").hidden = publicAddress !== undefined;
    part("share-set").hidden = codes.length < 2;
    button("share-copy-link").onclick = () => void copyField(link);
    button("share-copy-code").onclick = () => void copyField(code);
    button("share-file").onclick = () => download(title, ".html", playableFile(codes));
    byId("share", HTMLDialogElement).showModal();
}
