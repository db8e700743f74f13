// The fonts that the page holds, cut down to the letters that need no shaping.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { require } from "./tools.js";

/** The faces of each family: those for text, and then the display faces of books. Where a licence
 * reserves the name, a part of the font takes another, of the same length. */
const FAMILIES = [
    { family: "Noto Sans", faces: ["normal", "bold", "italic"] },
    { family: "Noto Serif", faces: ["normal", "bold", "italic"] },
    { family: "Andika", name: "WG Kid", faces: ["normal", "bold", "italic"] },
    { family: "Open Sans Extrabold", faces: ["bold"] },
    { family: "Open Sans Condensed", faces: ["bold"] },
    { family: "Vollkorn", faces: ["bold"] },
    { family: "Comfortaa", name: "WG Bubble", faces: ["bold"] },
];
const PATTERNS = { normal: "regular", bold: "bold", italic: "regular:italic" };

/** Latin with Vietnamese, Greek, Cyrillic, and the usual signs. None of them needs shaping. */
export const RANGES = [
    [0x20, 0x17f],
    [0x1a0, 0x1b0],
    [0x218, 0x21b],
    [0x259, 0x259],
    [0x2bb, 0x2bc],
    [0x384, 0x3ce],
    [0x400, 0x45f],
    [0x490, 0x491],
    [0x1e80, 0x1e85],
    [0x1e9e, 0x1ef9],
    [0x2010, 0x2026],
    [0x2039, 0x203a],
    [0x20ac, 0x20ac],
    [0x2116, 0x2116],
    [0x2122, 0x2122],
    [0x2212, 0x2212],
];
const LETTERS = RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i)),
).join("");

/** Changes the family in each record of a font's table "name" but its copyright. */
function rename(font, from, to) {
    const [COPYRIGHT, POSTSCRIPT_NAME] = [0, 6];
    const table = font.readUInt32BE(font.indexOf("name") + 8);
    const texts = table + font.readUInt16BE(table + 4);
    for (let left = font.readUInt16BE(table + 2), at = table + 6; left > 0; left--, at += 12) {
        const [id, length, offset] = [6, 8, 10].map((field) => font.readUInt16BE(at + field));
        const text = font.subarray(texts + offset, texts + offset + length);
        const name = id === POSTSCRIPT_NAME ? to.replace(" ", "-") : to;
        if (id === COPYRIGHT) continue;
        text.write(text.swap16().toString("utf16le").replaceAll(from, name), "utf16le");
        text.swap16();
    }
    return font;
}

/** The page's PDF writer doesn't kern, so the faces keep nothing for that, and the screen agrees with it. */
async function face({ family, name = family, faces }, style) {
    const isForBooks = style === "italic" || !faces.includes("normal");
    const [found, file] = execFileSync(
        "fc-match",
        ["-f", "%{family}\n%{file}", `${family}:${PATTERNS[style]}`],
        { encoding: "utf8" },
    ).split("\n");
    if (!found.split(",").includes(family))
        throw new Error(`The page needs the font ${family} to be installed.`);
    const subset = await require("subset-font")(readFileSync(file), LETTERS, {
        targetFormat: "sfnt",
        noLayoutClosure: true,
        noHinting: true,
        dropTables: ["GPOS", "GSUB", "GDEF", "kern"],
    });
    return {
        name,
        style,
        isForBooks,
        bytes: name === family ? subset : rename(subset, family, name),
    };
}

export const faces = () =>
    Promise.all(FAMILIES.flatMap((family) => family.faces.map((style) => face(family, style))));
