// The user's own pictures: dropped on a word, or taken from files that are named as their words.
import { listDesk as desk } from "../documents/desk.ts";
import { byId, element, onClicks, part } from "../dom.ts";
import type { List } from "../../module/protocol.ts";
import { attempt } from "../notice.ts";
import { keepImage, OWN_PICTURES, withImage } from "../storage/images.ts";
import { say } from "../wording.ts";
import { setSetting } from "./list.ts";

const MOST_SHOWN = 60;

/** The word for which the file picker is open, if it is for one. */
let chosenWord: string | undefined;

/** With no word, each goes by the name of its file. A word's latest picture comes first, and wins. */
export async function takePictures(files: File[], word?: string): Promise<void> {
    const list = desk.name;
    for (const file of word ? files.slice(0, 1) : files) {
        const name = word ?? file.name.replace(/\.[^.]*$/, "");
        const image = await keepImage(OWN_PICTURES, file);
        if (desk.name !== list) return;
        setSetting(OWN_PICTURES, withImage(desk.record.settings[OWN_PICTURES], name, image));
    }
    if (desk.record.settings.pictures === "no") setSetting("pictures", "yes");
}

function openPicker(word?: string): void {
    const picker = byId("picture-files", HTMLInputElement);
    chosenWord = word;
    picker.multiple = !word;
    picker.click();
}

function targetFor({ text, picture }: List["words"][number]): HTMLElement {
    const target = element(
        "button",
        {
            type: "button",
            class: "small",
            dir: "auto",
            "aria-label": say("make.picture-for", { word: text }),
        },
        picture ? element("img", { src: picture, alt: "" }) : "",
        text,
    );
    const heed = (event: DragEvent): void => {
        const files = [...(event.dataTransfer?.files ?? [])];
        event.preventDefault();
        event.stopPropagation();
        part("make").classList.remove("dropping");
        target.classList.toggle("primary", event.type === "dragover");
        if (event.type === "drop") attempt(() => takePictures(files, text));
    };
    target.ondragover = target.ondragleave = target.ondrop = heed;
    target.onclick = (): void => openPicker(text);
    return target;
}

export function showPictureTargets(lists: List[], isWanted: boolean): void {
    const holder = part("picture-words");
    const focused = [...holder.children].findIndex((each) => each === document.activeElement);
    const words = isWanted ? lists.flatMap((list) => list.words).slice(0, MOST_SHOWN) : [];
    part("own-pictures").hidden = !words.length;
    holder.replaceChildren(...words.map(targetFor));
    holder.querySelectorAll("button")[focused]?.focus();
}

export function connectPictures(): void {
    const picker = byId("picture-files", HTMLInputElement);
    picker.onchange = (): void => {
        const files = [...(picker.files ?? [])];
        attempt(() => takePictures(files, chosenWord));
        picker.value = "";
    };
    onClicks({ "choose-pictures": () => openPicker() });
}
