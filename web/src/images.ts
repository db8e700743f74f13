// A picture of the user's, as the value of an option.

/** In pixels. A logo is small on the page, and has to fit in the browser's storage. */
const LONGEST_SIDE: Partial<Record<string, number>> = { logo: 600 };
const LONGEST_ART = 4200;

/** It is flattened on to white, since a book may have no transparency. */
export async function imageValue(option: string, file: File): Promise<string> {
    const image = await createImageBitmap(file).catch(() => {
        throw new Error(`${file.name} is not a picture; use a PNG or a JPEG`);
    });
    const scale = Math.min(
        1,
        (LONGEST_SIDE[option] ?? LONGEST_ART) / Math.max(image.width, image.height),
    );
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(scale * image.width);
    canvas.height = Math.ceil(scale * image.height);
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error(`${file.name} is too large for this browser`);
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/jpeg", 0.92);
}
