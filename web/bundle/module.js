// Writes dist/: the npm package's code with all that it needs inside it, its types and its notices.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compile, gzip, notices, read, require, source, withoutIdleTables } from "./tools.js";

/** The command line has these in a sense of its own. */
const UNFLAGGED = ["daily", "deal", "mask"];

const TYPES = {
    switch: "boolean",
    number: "number",
    seed: "number | bigint | string",
    size: "number | string",
    pick: "number | readonly number[]",
    column: "number | string",
    "clue-column": "number | string",
    "per-page": 'number | "auto"',
};
const TAKE_SEVERAL = ["level", "directions", "graphemes", "support", "block", "label", "mask"];

/** A language may have any region, so its choices are only examples. */
function typeOf(name, { input, choices }) {
    const isClosed = choices.length > 0 && !name.endsWith("language");
    const one = isClosed ? choices.map(({ value }) => `"${value}"`).join(" | ") : "string";
    const several = TAKE_SEVERAL.includes(name) ? ` | ReadonlyArray<${one}>` : "";
    return TYPES[name] ?? TYPES[input] ?? one + several;
}

/** Asks the engine itself for its table of options. */
async function declareFlags(settings) {
    writeFileSync("direct.mjs", compile("module/direct.ts", settings)[0].text);
    const { ask } = await import(pathToFileURL("direct.mjs"));
    const { options } = await ask("catalogue", {}, {});
    const members = Object.entries(options)
        .filter(
            ([name, { commands }]) =>
                /make|trail|scramble/.test(commands) || UNFLAGGED.includes(name),
        )
        .map(
            ([name, row]) =>
                `    /** ${row.help} */\n    "${name}"?: ${typeOf(name, row)} | undefined;\n`,
        );
    return `export interface Flags {\n${members.join("")}}\n`;
}

const declare = (name) =>
    require("typescript")
        .transpileDeclaration(read(source(`module/${name}.ts`)), {
            compilerOptions: { stripInternal: true },
        })
        .outputText.replaceAll('.ts";', '.js";');

writeFileSync("engine.wasm.gz", gzip(readFileSync("engine.wasm")));
const settings = {
    format: "esm",
    minify: false, // since Node prints the line that an error came from
    alias: { "engine.wasm.gz": resolve("engine.wasm.gz") },
    loader: { ".gz": "binary" },
};
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const { path, text } of compile("module/index.ts", { ...settings, splitting: true }))
    writeFileSync(path, await withoutIdleTables(text));
writeFileSync("dist/NOTICES.txt", notices());
for (const name of ["index", "notice", "results"])
    writeFileSync(`dist/${name}.d.ts`, declare(name));
writeFileSync("dist/flags.d.ts", await declareFlags(settings));
