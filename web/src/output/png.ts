// Pages as pictures. They are drawn mark by mark, since an SVG in an image can't use the page's fonts.
import { changeDpiBlob } from "changedpi";
import { zipSync } from "fflate";
import { covering, readPage, type ImageMark, type PathMark, type TextMark } from "./marks.ts";

type Pen = OffscreenCanvasRenderingContext2D;

/** As from the command line. */
const USUAL_DPI = 200;

function write(
    pen: Pen,
    { text, x, y, size, isBold, families, colour, align, rtl, isTurned }: TextMark,
): void {
    pen.font = `${isBold ? "bold " : ""}${size}px ${families}`;
    pen.fillStyle = colour;
    pen.direction = rtl ? "rtl" : "ltr";
    pen.textAlign = align;
    pen.translate(x, y);
    if (isTurned) pen.rotate(Math.PI / 2);
    pen.fillText(text, 0, 0);
}

function draw(pen: Pen, { path, width, stroke, fill, isEvenOdd }: PathMark): void {
    const shape = new Path2D(path);
    Object.assign(pen, {
        lineWidth: width,
        strokeStyle: stroke,
        fillStyle: fill,
        lineCap: "round",
        lineJoin: "round",
    });
    if (fill !== "none") pen.fill(shape, isEvenOdd ? "evenodd" : "nonzero");
    if (stroke !== "none") pen.stroke(shape);
}

async function paint(pen: Pen, mark: ImageMark): Promise<void> {
    const image = new Image();
    image.src = mark.uri;
    await image.decode();
    pen.beginPath();
    pen.rect(mark.x, mark.y, mark.width, mark.height);
    pen.clip();
    pen.drawImage(image, ...covering(mark, image));
}

export async function pngOf(svg: string, dpi = USUAL_DPI): Promise<Blob> {
    const { width, height, hasGround, marks } = readPage(svg);
    const scale = dpi / 72;
    const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("this browser can't draw a picture so large");
    pen.fillStyle = hasGround ? "white" : "transparent";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.scale(scale, scale);
    for (const mark of marks) {
        pen.save();
        if (mark.type === "text") write(pen, mark);
        else if (mark.type === "path") draw(pen, mark);
        else await paint(pen, mark);
        pen.restore();
    }
    return changeDpiBlob(await canvas.convertToBlob({ type: "image/png" }), dpi);
}

export async function zipOf(pages: string[]): Promise<Blob> {
    const files: Record<string, Uint8Array> = {};
    for (const [index, svg] of pages.entries()) {
        const number = String(index + 1).padStart(String(pages.length).length, "0");
        files[`page-${number}.png`] = new Uint8Array(await (await pngOf(svg)).arrayBuffer());
    }
    return new Blob([zipSync(files, { level: 0 })], {
        type: "application/zip",
    });
}
