// The command line that the page must agree with, and the tools that read the page's files back.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";

export const build = resolve(process.env.WORDGRID_BUILD ?? "build");
const leaks = fileURLToPath(new URL("../support/library-leaks.txt", import.meta.url));
process.env.LSAN_OPTIONS = `suppressions=${leaks}:print_suppressions=0`;
export const pagePath = join(build, "wordgrid.html");
export const scratch = mkdtempSync(join(tmpdir(), "wordgrid-"));
process.on("exit", () => rmSync(scratch, { recursive: true, maxRetries: 9 }));

export function run(program, args, input = "") {
    return execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe" });
}

/** It has the browser's locale. */
const PROGRAM = ["LC_ALL=en_GB", join(build, "wordgrid")];

export const wordgrid = (args, input) => run("env", [...PROGRAM, ...args], input);

/** The lines that a run which succeeds writes on stderr. */
export function complaintsOf(args, input) {
    const { status, stderr } = spawnSync("env", [...PROGRAM, ...args], { input, encoding: "utf8" });
    assert.equal(status, 0, stderr);
    return stderr.split("\n").filter(Boolean);
}

/** The JSON of a puzzle that the command line makes, with its share code. */
export function made(...args) {
    const [json, code] = ["json", "code"].map((f) =>
        wordgrid([...args, "--seed=5", "--format", f]),
    );
    return { ...JSON.parse(json), code: code.trim() };
}

/** `fonts` are those that are embedded. */
export function readPdf(path) {
    const sizes = run("pdfinfo", ["-l", "999", path]).matchAll(/size: +([\d.]+) x ([\d.]+)/g);
    const fonts = run("pdffonts", [path]).split("\n").slice(2, -1);
    assert.ok(
        fonts.every((line) => line.split(/ +/).at(-5) === "yes"),
        fonts.join("\n"),
    );
    return {
        sizes: [...new Set([...sizes].map(([, w, h]) => `${Math.round(w)}×${Math.round(h)}`))],
        pages: run("pdftotext", [path, "-"]).split("\f").slice(0, -1),
        fonts: fonts.map((line) => line.split(" ")[0]),
    };
}

/** Writes rows of cells, by the name of their sheet, and gives the path. */
export function workbook(sheets) {
    const names = Object.keys(sheets);
    const cell = (value) =>
        typeof value === "number"
            ? `<c><v>${value}</v></c>`
            : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
    const sheet = (rows) =>
        `<worksheet><sheetData>${rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("")}</sheetData></worksheet>`;
    const parts = {
        "xl/workbook.xml": `<workbook><sheets>${names.map((name, i) => `<sheet name="${name}" r:id="s${i}"/>`).join("")}</sheets></workbook>`,
        "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, i) => `<Relationship Id="s${i}" Type="x/worksheet" Target="${i}.xml"/>`).join("")}</Relationships>`,
        ...Object.fromEntries(names.map((name, i) => [`xl/${i}.xml`, sheet(sheets[name])])),
    };
    const path = join(scratch, "book.xlsx");
    writeFileSync(
        path,
        zipSync(
            Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
        ),
    );
    return path;
}
