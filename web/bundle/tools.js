// What the bundlers share. They run in the build's folder, which has engine.wasm and the packages.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { constants, deflateSync } from "node:zlib";

const packages = resolve("node_modules");
export const require = createRequire(resolve("package.json"));

/** A path in web/. */
export const source = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const read = (path) => readFileSync(path, "utf8");

/** The old file stays until the new one is whole. */
export function replace(path, content) {
    writeFileSync(`${path}.part`, content);
    renameSync(`${path}.part`, path);
}

/** libdeflate packs 5% tighter than zlib. */
export const gzip = (input) =>
    execFileSync("libdeflate-gzip", ["-12"], { input, maxBuffer: Infinity });

/** The folders of the packages that have been bundled, and the notices inside their code. */
const [bundled, comments] = [new Set(), new Set()];

/** Gives the files that come of one, itself first. The settings are esbuild's. */
export function compile(path, settings = {}) {
    const { outputFiles, metafile } = require("esbuild").buildSync({
        entryPoints: [source(path)],
        nodePaths: [packages],
        external: ["canvg", "dompurify", "html2canvas"], // which jsPDF loads only for HTML
        bundle: true,
        minify: true,
        write: false,
        outdir: "dist",
        metafile: true,
        target: "es2022",
        legalComments: "external",
        ...settings,
    });
    for (const input of Object.keys(metafile.inputs))
        for (const folder of /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.slice(0, 1) ?? [])
            bundled.add(folder);
    const isNotice = (file) => file.path.endsWith(".LEGAL.txt");
    for (const { text } of outputFiles.filter(isNotice))
        comments.add(text.replaceAll(/^\S*node_modules\//gm, ""));
    return outputFiles.filter((file) => !isNotice(file));
}

/** Most of the detector is tables for encodings that the page never asks about, such as EBCDIC.
 * Blanking those saves a quarter of the page. The detector unpacks only fixed Huffman codes. */
export async function withoutIdleTables(script) {
    const inDetector = (path) => join(packages, "jschardet/build", path);
    const [{ readBytes }, { parseModelsBin }, { lookupEncoding }] = await Promise.all(
        ["models/models.bin.js", "models/_format.js", "registry.js"].map(
            (path) => import(pathToFileURL(inDetector(path))),
        ),
    );
    const asked = Object.keys(JSON.parse(read(source("module/encodings.json")))).map(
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

/** The licences of wordgrid, of its data, and of all that has been compiled so far. */
export function notices() {
    const own = readdirSync(source("../data/notices")).map((name) =>
        source(`../data/notices/${name}`),
    );
    const licences = [...bundled].sort().flatMap((folder) =>
        readdirSync(folder)
            .filter((file) => /^LICEN[SC]E/i.test(file))
            .map((file) => join(folder, file)),
    );
    return [...[source("../LICENSE"), ...own, ...licences].map(read), ...comments].join("\n\n");
}
