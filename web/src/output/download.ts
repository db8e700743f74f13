// Handing the user a file.
import { element } from "../dom.ts";

/** The file is named after `title`, in any script. */
export function download(title: string, ending: string, content: Blob): void {
    const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["wordgrid"];
    const name = Array.from(words.join("-")).slice(0, 60).join("") + ending;
    const address = URL.createObjectURL(content);
    element("a", { href: address, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
