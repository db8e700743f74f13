// Writes a PDF on a thread of its own. It takes one message, and answers with its progress and then
// the file.
//
// It draws the few elements that src/layout/draw/svg.c writes. The library for that, svg2pdf.js, needs a
// document, which a thread lacks, so a book would hold up the page.
import { jsPDF } from "jspdf";
import { SaxesParser } from "saxes";
import type { Face } from "../face.ts";

export interface PdfOrder {
    title: string;
    pages: string[];
    faces: Face[];
    /** JPEGs of the images, by their data URIs. WebKit can't make them on this thread. */
    images: Map<string, Uint8Array>;
}

/** The attributes of an element, with its name and its text. */
type Tag = Partial<Record<string, string>>;

function tagsOf(svg: string): Tag[] {
    const [parser, tags] = [new SaxesParser(), [] as Tag[]];
    let text = "";
    parser.on("opentag", () => (text = ""));
    parser.on("text", (more) => (text += more));
    parser.on("closetag", ({ name, attributes }) => tags.push({ ...attributes, name, text }));
    parser.write(svg).close();
    return tags;
}

const lengths = (tag: Tag, ...names: string[]): number[] =>
    names.map((name) => parseFloat(tag[name] ?? "0"));

/** Joiners and marks of direction, which these letters have no need of. */
const UNSEEN = /\p{Cf}/gu;
/** The page has no bold italics. jsPDF slants text about the foot of the page. */
const SLANT = 0.2;
const FALLBACK_FAMILY = "Noto Sans";

class Writer {
    private readonly added = new Set<Face>();

    constructor(
        private readonly pdf: jsPDF,
        private readonly faces: Face[],
        private readonly images: PdfOrder["images"],
    ) {}

    /** Returns whether the face has all the letters. */
    private choose(family: string, style: string, text: string): boolean {
        const face = this.faces.find((each) => each.family === family && each.style === style);
        if (!face) return false;
        const name = `${family.replaceAll(" ", "")}-${style}`;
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

    private text(tag: Tag, families = ""): void {
        const [x = 0, y = 0, size = 0] = lengths(tag, "x", "y", "font-size");
        const text = (tag.text ?? "").normalize().replaceAll(UNSEEN, "");
        const [family = ""] = /[^',]+/.exec(families) ?? [];
        const style = tag["font-weight"] ?? tag["font-style"] ?? "normal";
        if (![family, FALLBACK_FAMILY].some((each) => this.choose(each, style, text)))
            throw new Error(`${family}: "${text}"`);
        this.pdf.setFontSize(size).setTextColor(tag.fill ?? "#000000");
        const width = this.pdf.getStringUnitWidth(text, { doKerning: false }) * size;
        const [anchor, left] = [tag["text-anchor"], tag.direction === "rtl" ? "end" : "start"];
        const before = !anchor ? width / 2 : anchor === left ? 0 : width;
        if (tag.transform) this.pdf.text(text, x, y - before, { angle: -90 });
        else if (style === "bold" && tag["font-style"])
            this.pdf.text(
                text,
                x - before - SLANT * (this.pdf.internal.pageSize.getHeight() - y),
                y,
                { angle: this.pdf.Matrix(1, 0, SLANT, 1, 0, 0) },
            );
        else this.pdf.text(text, x - before, y);
    }

    private path({ d: path = "", stroke = "none", fill = "none", ...tag }: Tag): void {
        const { pdf } = this;
        const [isStroked, isFilled] = [stroke !== "none", fill !== "none"];
        if (isStroked) pdf.setLineWidth(Number(tag["stroke-width"])).setDrawColor(stroke);
        if (isFilled) pdf.setFillColor(fill);
        for (const [, verb, rest = ""] of path.matchAll(/([MLCZ])([^MLCZ]*)/g)) {
            const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = rest.split(" ").map(Number);
            if (verb === "M") pdf.moveTo(a, b);
            else if (verb === "L") pdf.lineTo(a, b);
            else if (verb === "C") pdf.curveTo(a, b, c, d, e, f);
            else pdf.close();
        }
        if (isFilled && isStroked) pdf.fillStroke();
        else if (isFilled) pdf["fill-rule" in tag ? "fillEvenOdd" : "fill"]();
        else pdf[isStroked ? "stroke" : "discardPath"]();
    }

    private image(tag: Tag): void {
        const [x = 0, y = 0, width = 0, height = 0] = lengths(tag, "x", "y", "width", "height");
        this.pdf.addImage(this.images.get(tag.href ?? "") ?? "", "JPEG", x, y, width, height);
    }

    page(svg: string): void {
        const tags = tagsOf(svg);
        const root = tags.pop() ?? {};
        const [width = 0, height = 0] = lengths(root, "width", "height");
        this.pdf.addPage([width, height], width > height ? "landscape" : "portrait");
        this.pdf.setLineCap("round").setLineJoin("round");
        for (const tag of tags)
            if (tag.name === "text") this.text(tag, tag["font-family"] ?? root["font-family"]);
            else if (tag.name === "path") this.path(tag);
            else if (tag.name === "image") this.image(tag);
    }
}

function write({ title, pages, faces, images }: PdfOrder): ArrayBuffer {
    const pdf = new jsPDF({
        unit: "pt",
        compress: true,
        putOnlyUsedFonts: true,
        floatPrecision: 3,
    });
    const writer = new Writer(pdf, faces, images);
    pdf.deletePage(1).setDocumentProperties({ title, creator: "wordgrid" });
    for (const [done, svg] of pages.entries()) {
        writer.page(svg);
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
