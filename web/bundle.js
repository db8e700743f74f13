// Writes wordgrid.html: html/page.html with all that it needs in place of its <!-- @ --> marks.
// Usage: node bundle.js ENGINE.wasm OUTPUT, in a folder where the packages are installed.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { constants, deflateSync } from "node:zlib";

const [engine, output] = process.argv.slice(2);
const packages = resolve("node_modules");
const require = createRequire(resolve("package.json"));
const source = (path) => fileURLToPath(new URL(path, import.meta.url));
const read = (path) => readFileSync(path, "utf8");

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
const RANGES = [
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

/** The folders of the packages that are in the page, and the notices inside their code. */
const [bundled, comments] = [new Set(), new Set()];

function compile(path) {
    const { outputFiles, metafile } = require("esbuild").buildSync({
        entryPoints: [source(path)],
        nodePaths: [packages],
        external: ["canvg", "dompurify", "html2canvas"], // which jsPDF loads only for HTML
        bundle: true,
        minify: true,
        write: false,
        outdir: "unwritten",
        metafile: true,
        target: "es2022",
        legalComments: "external",
    });
    for (const input of Object.keys(metafile.inputs))
        for (const folder of /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.slice(0, 1) ?? [])
            bundled.add(folder);
    const isNotice = (file) => file.path.endsWith(".LEGAL.txt");
    for (const { text } of outputFiles.filter(isNotice))
        comments.add(text.replaceAll(/^\S*node_modules\//gm, ""));
    return outputFiles.find((file) => !isNotice(file)).text;
}

/** A part that the page unpacks when it needs it. libdeflate packs 5% tighter than zlib. */
function packed(id, bytes, attributes = "") {
    const text = execFileSync("libdeflate-gzip", ["-12"], {
        input: bytes,
        maxBuffer: Infinity,
    }).toString("base64");
    return `<script id="${id}" type="application/gzip"${attributes}>${text}</script>`;
}

/** Most of the detector is tables for encodings that the page never asks about, such as EBCDIC.
 * Blanking those saves a quarter of the page. The detector unpacks only fixed Huffman codes. */
async function withoutIdleTables(script) {
    const inDetector = (path) => join(packages, "jschardet/build", path);
    const [{ readBytes }, { parseModelsBin }, { lookupEncoding }] = await Promise.all(
        ["models/models.bin.js", "models/_format.js", "registry.js"].map(
            (path) => import(pathToFileURL(inDetector(path))),
        ),
    );
    const asked = Object.keys(JSON.parse(read(source("src/engine/encodings.json")))).map(
        lookupEncoding,
    );
    for (const [name, table] of parseModelsBin(readBytes()).models)
        if (!asked.includes(lookupEncoding(name.split("/")[1]))) table.fill(0);
    const [, whole] = /data = "(.*?)"/.exec(read(inDetector("models/models.bin.js")));
    return script
        .split(whole)
        .join(
            deflateSync(readBytes(), { level: 9, strategy: constants.Z_FIXED }).toString("base64"),
        );
}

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
    const attributes = ` data-family="${name}" data-style="${style}" data-for-making${isForBooks ? " data-for-books" : ""}`;
    return packed(
        `${name}-${style}`.replaceAll(" ", "-"),
        name === family ? subset : rename(subset, family, name),
        attributes,
    );
}

function notices() {
    const own = readdirSync(source("../data/notices")).map((name) =>
        source(`../data/notices/${name}`),
    );
    const licences = [...bundled].sort().flatMap((folder) =>
        readdirSync(folder)
            .filter((file) => /^LICEN[SC]E/i.test(file))
            .map((file) => join(folder, file)),
    );
    const text = [...[source("../LICENSE"), ...own, ...licences].map(read), ...comments].join(
        "\n\n",
    );
    return `<pre dir="ltr">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`;
}

/** The page's own lines of a catalogue. */
function ownWords(language) {
    const text = read(source(`../data/wording/${language}.properties`));
    return Object.fromEntries(
        Array.from(text.matchAll(/^page\.(\S+) = (.*)/gm), (line) => line.slice(1)),
    );
}

/** A part for each catalogue that has words for the page. A region's takes the rest from its language. */
function catalogues() {
    const languages = readdirSync(source("../data/wording")).flatMap(
        (name) => /.*(?=\.properties$)/.exec(name) ?? [],
    );
    return languages
        .sort()
        .filter((language) => Object.keys(ownWords(language)).length)
        .map((language) => {
            const words = { ...ownWords(language.split("-")[0]), ...ownWords(language) };
            return packed(
                `words-${language}`,
                JSON.stringify(words),
                ` data-language="${language}"`,
            );
        });
}

const faces = await Promise.all(
    FAMILIES.flatMap((family) => family.faces.map((style) => face(family, style))),
);

const scripts = [
    packed("engine", readFileSync(engine)),
    packed("engine-worker", compile("src/engine/worker.ts")),
    packed(
        "file-worker",
        await withoutIdleTables(compile("src/engine/file-worker.ts")),
        " data-for-making",
    ),
    packed("pdf-worker", compile("src/output/pdf-worker.ts"), " data-for-making"),
    ...faces,
    ...catalogues(),
    `<script id="letters" type="text/plain" data-for-making>${JSON.stringify(RANGES)}</script>`,
    `<script type="module">${compile("src/main.ts")}</script>`,
];

const MARKS = {
    style: `<style>${compile("style/index.css")}</style>`,
    notices: notices(),
    scripts: scripts.join("\n"),
};

/** Any other mark names a file of html/. */
function expand(name) {
    return read(source(`html/${name}.html`)).replaceAll(
        /<!-- @([\w-]+) -->/g,
        (_, mark) => MARKS[mark] ?? expand(mark),
    );
}

writeFileSync(output, expand("page"));
