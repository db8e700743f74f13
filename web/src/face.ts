// One of the faces that the page holds.

export interface Face {
    family: string;
    /** "normal", "bold" or "italic" */
    style: string;
    bytes: Uint8Array<ArrayBuffer>;
}

export const fontOf = ({ family, style, bytes }: Face): FontFace =>
    new FontFace(family, bytes, style === "italic" ? { style } : { weight: style });
