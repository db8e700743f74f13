// Writes a PDF on a thread of its own. It takes one message, and answers with its progress and then
// the file.
import { jsPDF } from "jspdf";
import type { Face } from "../engine/protocol.ts";
import {
    covering,
    firstFamily,
    readPage,
    type ImageMark,
    type PathMark,
    type TextMark,
} from "./marks.ts";

export interface PdfOrder {
    title: string;
    pages: string[];
    faces: Face[];
}

/** Joiners and marks of direction, which these letters have no need of. */
const UNSEEN = /\p{Cf}/gu;
const FALLBACK_FAMILY = "Noto Sans";

class Writer {
    private readonly added = new Set<Face>();

    constructor(
        private readonly pdf: jsPDF,
        private readonly faces: Face[],
    ) {}

    /** Returns whether the face has all the letters. */
    private choose(family: string, isBold: boolean, text: string): boolean {
        const weight = isBold ? "bold" : "normal";
        const face = this.faces.find((each) => each.family === family && each.weight === weight);
        if (!face) return false;
        const name = `${family.replaceAll(" ", "")}-${weight}`;
        if (!this.added.has(face)) {
            this.added.add(face);
            this.pdf.addFileToVFS(
                name,
                Array.from(face.bytes, (byte) => String.fromCharCode(byte)).join(""),
            );
            this.pdf.addFont(name, name, "normal");
        }
        const font = this.pdf.setFont(name, "normal").getFont().metadata as {
            characterToGlyph(code: number): number;
        };
        return Array.from(text).every((letter) => font.characterToGlyph(letter.charCodeAt(0)));
    }

    text({ text: given, x, y, size, isBold, families, colour, align, isTurned }: TextMark): void {
        const text = given.normalize().replaceAll(UNSEEN, "");
        if (
            ![firstFamily(families), FALLBACK_FAMILY].some((each) =>
                this.choose(each, isBold, text),
            )
        )
            throw new Error(
                `the page's fonts can't show "${text}"; use Print, and save it as a PDF`,
            );
        const width =
            this.pdf
                .setFontSize(size)
                .setTextColor(colour)
                .getStringUnitWidth(text, { doKerning: false }) * size;
        const before = { left: 0, center: width / 2, right: width }[align];
        if (isTurned) this.pdf.text(text, x, y - before, { angle: -90 });
        else this.pdf.text(text, x - before, y);
    }

    path({ path, width, stroke, fill, isEvenOdd }: PathMark): void {
        const { pdf } = this;
        const [isStroked, isFilled] = [stroke !== "none", fill !== "none"];
        if (isStroked) pdf.setLineWidth(width).setDrawColor(stroke);
        if (isFilled) pdf.setFillColor(fill);
        for (const [, verb, rest = ""] of path.matchAll(/([MLCZ])([^MLCZ]*)/g)) {
            const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = rest.split(" ").map(Number);
            if (verb === "M") pdf.moveTo(a, b);
            else if (verb === "L") pdf.lineTo(a, b);
            else if (verb === "C") pdf.curveTo(a, b, c, d, e, f);
            else pdf.close();
        }
        if (isFilled && isStroked) pdf.fillStroke();
        else if (isFilled) pdf[isEvenOdd ? "fillEvenOdd" : "fill"]();
        else pdf[isStroked ? "stroke" : "discardPath"]();
    }

    image(mark: ImageMark): void {
        const { pdf } = this;
        const pixels = pdf.getImageProperties(mark.uri);
        pdf.saveGraphicsState()
            .rect(mark.x, mark.y, mark.width, mark.height, null)
            .clip()
            .discardPath();
        pdf.addImage(mark.uri, pixels.fileType, ...covering(mark, pixels)).restoreGraphicsState();
    }
}

function write({ title, pages, faces }: PdfOrder): ArrayBuffer {
    const pdf = new jsPDF({
        unit: "pt",
        compress: true,
        putOnlyUsedFonts: true,
        floatPrecision: 3,
    });
    const writer = new Writer(pdf, faces);
    pdf.deletePage(1).setDocumentProperties({ title, creator: "wordgrid" });
    for (const [done, svg] of pages.entries()) {
        const { width, height, marks } = readPage(svg);
        pdf.addPage([width, height], width > height ? "landscape" : "portrait");
        pdf.setLineCap("round").setLineJoin("round");
        for (const mark of marks)
            if (mark.type === "text") writer.text(mark);
            else if (mark.type === "path") writer.path(mark);
            else writer.image(mark);
        postMessage({ done, count: pages.length });
    }
    return pdf.output("arraybuffer");
}

onmessage = ({ data }: MessageEvent<PdfOrder>): void => {
    try {
        postMessage({ file: write(data) });
    } catch (cause) {
        postMessage({ failure: cause instanceof Error ? cause.message : String(cause) });
    }
};
