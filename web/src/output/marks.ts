// A page of the engine's SVG as a list of marks, for drawing in a PDF or on a canvas. It reads only
// what src/layout/svg.c writes.
import { SaxesParser } from "saxes";

export interface TextMark {
    type: "text";
    text: string;
    x: number;
    y: number;
    size: number;
    isBold: boolean;
    /** As in CSS. */
    families: string;
    colour: string;
    align: "left" | "center" | "right";
    rtl: boolean;
    /** To read downward. */
    isTurned: boolean;
}

export interface PathMark {
    type: "path";
    path: string;
    width: number;
    /** Either may be "none". */
    stroke: string;
    fill: string;
    isEvenOdd: boolean;
}

export interface ImageMark {
    type: "image";
    uri: string;
    x: number;
    y: number;
    width: number;
    height: number;
}

export interface Page {
    /** In points. */
    width: number;
    height: number;
    hasGround: boolean;
    marks: (TextMark | PathMark | ImageMark)[];
}

type Attributes = Partial<Record<string, string>>;

function textMark(own: Attributes, root: Attributes): TextMark {
    const anchor = own["text-anchor"];
    const rtl = own.direction === "rtl";
    return {
        type: "text",
        text: "",
        x: Number(own.x),
        y: Number(own.y),
        size: Number(own["font-size"]),
        isBold: "font-weight" in own,
        families: own["font-family"] ?? root["font-family"] ?? "",
        colour: own.fill ?? "#000000",
        align: !anchor ? "center" : (anchor === "start") !== rtl ? "left" : "right",
        rtl,
        isTurned: "transform" in own,
    };
}

export function readPage(svg: string): Page {
    const page: Page = { width: 0, height: 0, hasGround: false, marks: [] };
    const parser = new SaxesParser();
    let root: Attributes = {};
    let open: TextMark | undefined;
    parser.on("opentag", ({ name, attributes }) => {
        const own: Attributes = attributes;
        const [x = 0, y = 0, width = 0, height = 0] = [own.x, own.y, own.width, own.height].map(
            (length) => parseFloat(length ?? "0"),
        );
        const { d: path = "", stroke = "none", fill = "none", href: uri = "" } = own;
        if (name === "svg") [root, page.width, page.height] = [own, width, height];
        if (name === "rect") page.hasGround = true;
        if (name === "text") page.marks.push((open = textMark(own, root)));
        if (name === "image") page.marks.push({ type: "image", uri, x, y, width, height });
        if (name === "path")
            page.marks.push({
                type: "path",
                path,
                stroke,
                fill,
                width: Number(own["stroke-width"]),
                isEvenOdd: "fill-rule" in own,
            });
    });
    parser.on("text", (text) => open && (open.text += text));
    parser.on("closetag", () => (open = undefined));
    parser.write(svg).close();
    return page;
}

/** Where an image of so many pixels must go to cover its mark, which crops it. */
export function covering(
    { x, y, width, height }: ImageMark,
    pixels: { width: number; height: number },
): [x: number, y: number, width: number, height: number] {
    const scale = Math.max(width / pixels.width, height / pixels.height);
    const [across, down] = [scale * pixels.width, scale * pixels.height];
    return [x + (width - across) / 2, y + (height - down) / 2, across, down];
}

export const firstFamily = (families: string): string =>
    (families.split(",")[0] ?? "").replaceAll(/['"]/g, "").trim();
