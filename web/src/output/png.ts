// Pages as pictures, which the browser draws from their SVG.
import { changeDpiBlob } from "changedpi";
import { zipSync } from "fflate";
import { drawing } from "../dom.ts";
import { faces } from "../parts.ts";
import { uriOf } from "../storage/images.ts";
import { fault } from "../wording.ts";

/** As from the command line. */
const USUAL_DPI = 200;

/** An SVG in an image can't use the page's fonts, so it gets copies of those that it names. */
async function withFonts(svg: string): Promise<string> {
    let rules = "";
    for (const { family, style, bytes } of faces().filter((face) => svg.includes(face.family)))
        rules += `@font-face{font-family:"${family}";font-weight:${style};src:url(${await uriOf(new Blob([bytes]))})}`;
    return svg.replace(/<\/svg>\s*$/, `<style>${rules}</style>$&`);
}

/** The pages, which are of one size, stand one under another. */
export async function pngOf(pages: string[], dpi = USUAL_DPI): Promise<Blob> {
    const { width, height } = (drawing(pages[0] ?? "") as SVGSVGElement).viewBox.baseVal;
    const [across, down] = [Math.round((width * dpi) / 72), Math.round((height * dpi) / 72)];
    const canvas = new OffscreenCanvas(across, down * pages.length);
    const pen = canvas.getContext("2d");
    if (!pen) throw fault("picture.too-large");
    for (const [index, svg] of pages.entries()) {
        const image = new Image();
        image.src = await uriOf(new Blob([await withFonts(svg)], { type: "image/svg+xml" }));
        await image.decode();
        pen.drawImage(image, 0, index * down, across, down);
    }
    return changeDpiBlob(await canvas.convertToBlob({ type: "image/png" }), dpi);
}

/** A picture for each sheet, which may have several pages. */
export async function zipOf(sheets: string[][]): Promise<Blob> {
    const files: Record<string, Uint8Array> = {};
    for (const [index, pages] of sheets.entries()) {
        const number = String(index + 1).padStart(String(sheets.length).length, "0");
        files[`page-${number}.png`] = new Uint8Array(await (await pngOf(pages)).arrayBuffer());
    }
    return new Blob([zipSync(files, { level: 0 })], {
        type: "application/zip",
    });
}
