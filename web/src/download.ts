// Handing the user a file.
import { element } from "./dom.ts";

/** The file is named after `title`, in any script. */
export function download(title: string, ending: string, content: Blob): void {
    const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["wordgrid"];
    const name = Array.from(words.join("-")).slice(0, 60).join("") + ending;
    const address = URL.createObjectURL(content);
    element("a", { href: address, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** At 200 dots an inch, as from the command line. */
export async function pngOf(svg: Blob): Promise<Blob> {
    const scale = 200 / 96;
    const picture = new Image();
    picture.src = URL.createObjectURL(svg);
    await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
    const [width, height] = [Math.round(picture.width * scale), Math.round(picture.height * scale)];
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d")?.drawImage(picture, 0, 0, width, height);
    return canvas.convertToBlob({ type: "image/png" });
}
