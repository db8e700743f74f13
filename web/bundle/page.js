// Writes wordgrid.html and the site: html/page.html with all that it needs in place of its <!-- @ --> marks.
import { readdirSync, readFileSync } from "node:fs";
import { faces, RANGES } from "./faces.js";
import { SITE_MARKS, writeSite } from "./site.js";
import { compile, gzip, notices, read, replace, source, withoutIdleTables } from "./tools.js";

const compiled = (path) => compile(path)[0].text;

/** A part that the page unpacks when it needs it. */
const packed = (id, bytes, attributes = "") =>
    `<script id="${id}" type="application/gzip"${attributes}>${gzip(bytes).toString("base64")}</script>`;

const packedFace = ({ name, style, isForBooks, bytes }) =>
    packed(
        `${name}-${style}`.replaceAll(" ", "-"),
        bytes,
        ` data-family="${name}" data-style="${style}" data-for-making${isForBooks ? " data-for-books" : ""}`,
    );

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

const scripts = [
    packed("engine", readFileSync("engine.wasm")),
    packed("engine-worker", compiled("src/engine/worker.ts")),
    packed(
        "file-worker",
        await withoutIdleTables(compiled("src/engine/file-worker.ts")),
        " data-for-making",
    ),
    packed("pdf-worker", compiled("src/output/pdf-worker.ts"), " data-for-making"),
    ...(await faces()).map(packedFace),
    ...catalogues(),
    `<script id="letters" type="text/plain" data-for-making>${JSON.stringify(RANGES)}</script>`,
    `<script type="module">${compiled("src/main.ts")}</script>`,
];

const MARKS = {
    icon: `data:image/svg+xml,${encodeURIComponent(read(source("site/icon.svg")))}`,
    style: `<style>${compiled("style/index.css")}</style>`,
    notices: `<pre dir="ltr">${notices().replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`,
    scripts: scripts.join("\n"),
};

/** Any other mark names a file of html/. */
function expand(name, marks) {
    return read(source(`html/${name}.html`)).replaceAll(
        /<!-- @([\w-]+) -->/g,
        (_, mark) => marks[mark] ?? expand(mark, marks),
    );
}

replace("../wordgrid.html", expand("page", { ...MARKS, policy: "", links: "" }));
writeSite(expand("page", { ...MARKS, ...SITE_MARKS }));
