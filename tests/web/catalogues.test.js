// The catalogues of data/wording/, against the source and against each other.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { IntlMessageFormat } from "intl-messageformat";
import ts from "typescript";

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (path) => readFileSync(join(root, path), "utf8");
const filesIn = (folder, ending) =>
    readdirSync(join(root, folder), { recursive: true })
        .filter((name) => name.endsWith(ending))
        .map((name) => join(folder, name));

function catalogueOf(language) {
    const lines = read(`data/wording/${language}.properties`).match(/^[^#\n].*/gm);
    const pairs = lines.map(
        (line) => /^(\S+) = (\S|\S.*\S)$/.exec(line)?.slice(1) ?? assert.fail(line),
    );
    assert.equal(new Map(pairs).size, pairs.length, `${language} has an id twice`);
    return new Map(pairs);
}

const english = catalogueOf("en");
const languages = filesIn("data/wording", ".properties").map((path) => /([\w-]+)\./.exec(path)[1]);

const isLabel = (id) => id.startsWith("label.");
const isForCommandLine = (id) => /^line\.|\.flag$/.test(id);
const stemOf = (id) => id.replace(/\.(fix|flag|also)$/, "");

/** Every argument, plural, select and text of a pattern. */
function partsOf(pattern) {
    const walk = (parts) =>
        parts.flatMap((part) => [
            part,
            ...walk(part.children ?? []),
            ...Object.values(part.options ?? {}).flatMap(({ value }) => walk(value)),
        ]);
    return walk(new IntlMessageFormat(pattern, "en").getAst());
}

const isArgument = ({ type, value, children }) => type !== 0 && value && !children;
const argumentsOf = (pattern) => [
    ...new Set(
        partsOf(pattern)
            .filter(isArgument)
            .map(({ value }) => value),
    ),
];

/** Each is an id, and the names of the arguments that it is given if those are known. */
function usesInC() {
    const text = ["src", "web/engine"]
        .flatMap((folder) => [...filesIn(folder, ".c"), ...filesIn(folder, ".h")])
        .map(read)
        .join("\n");
    const code = text.replaceAll(/\/\*.*?\*\/|^#include.*?$|"\s*\n\s*"/gms, "");
    return [...code.matchAll(/"([a-z-]+(?:\.[a-z\d-]+)+)((?: \w+=[^ "]+)*)"/g)]
        .filter(([, id]) => !/\.(xml|txt)$/.test(id))
        .map(([, id, rest]) => ({
            id,
            given: isLabel(id) ? ["number", "rtl"] : (rest.match(/\w+(?==)/g) ?? []),
        }));
}

function usesInPage() {
    const sources = filesIn("web/src", ".ts").map((path) => join(root, path));
    const program = ts.createProgram(sources, {
        strict: true,
        noResolve: true,
        target: ts.ScriptTarget.ES2022,
    });
    const checker = program.getTypeChecker();
    const groups = new Set([...english.keys()].map((id) => /^page\.(\w+)/.exec(id)?.[1]));
    const uses = [];
    const visit = (node) => {
        if (ts.isStringLiteral(node) && groups.has(/^(\w+)\.[\w.-]+$/.exec(node.text)?.[1] ?? ""))
            uses.push({ id: node.text });
        if (ts.isCallExpression(node) && /^(say|fault)$/.test(node.expression.getText())) {
            const [ids, values] = node.arguments.map((each) => checker.getTypeAtLocation(each));
            const given = values?.getProperties().map(({ name }) => name) ?? [];
            for (const { value: id } of ids.types ?? [ids]) if (id) uses.push({ id, given });
        }
        ts.forEachChild(node, visit);
    };
    for (const path of sources) visit(program.getSourceFile(path));
    for (const [, id] of filesIn("web/html", ".html")
        .map(read)
        .join()
        .matchAll(/\{([\w.-]+)\}/g))
        uses.push({ id, given: [] });
    return uses.map((use) => ({ ...use, id: `page.${use.id}` }));
}

const usesInData = () =>
    (read("data/sums.txt") + read("data/pictures/topics.txt"))
        .match(/label\.[\w-]+/g)
        .map((id) => ({ id }));

const uses = [...usesInC(), ...usesInPage(), ...usesInData()];

/** The page makes these ids of the engine's names. tests/edition/test_options.c checks the choices. */
function isMadeOfName(id) {
    const [, family, name] = /^page\.(option|role|history\.detail)\.([\w-]+)/.exec(id) ?? [];
    const homes = {
        option: ["src/edition/options/table.c"],
        role: ["src/words/write.c"],
        "history.detail": ["web/src/documents/describe.ts", "web/src/book/order.ts"],
    };
    const pattern = new RegExp(`\\b${name?.replace("-", "[- ]")}\\b`);
    return id.startsWith("choice.") || homes[family]?.some((path) => pattern.test(read(path)));
}

function faultsOfArguments(id, pattern) {
    return uses
        .filter((use) => use.id === stemOf(id) && use.given)
        .flatMap(({ given }) => argumentsOf(pattern).filter((name) => !given.includes(name)))
        .map((name) => `is not given {${name}}`);
}

function faultsOfPlurals(language, pattern) {
    const rules = new Intl.PluralRules(language);
    const counts = Array.from({ length: 200 }, (_, i) => i + 1);
    return partsOf(pattern)
        .filter(({ pluralType }) => pluralType)
        .flatMap(({ options }) =>
            [
                ...new Set(counts.filter((n) => !options[`=${n}`]).map((n) => rules.select(n))),
            ].filter((form) => !options[form]),
        )
        .map((form) => `lacks the plural form ${form}`);
}

/** data/wording/README.md gives these rules. */
function faultsOfForm(id, pattern) {
    const names = argumentsOf(pattern);
    const longest =
        id.endsWith(".fix") && !pattern.includes("select") && !pattern.includes("plural")
            ? 120
            : names.length && !id.startsWith("page.")
              ? 1000
              : Infinity;
    return [
        /'['{}#<]|\\/.test(pattern) && "has an escape; use ’",
        /\{\s*\w+\s*,\s*(plural|select)/.test(
            pattern.replaceAll(/\{\w+, (plural|select), /g, ""),
        ) && "is not spaced as {name, plural, …}",
        partsOf(pattern).some(({ options = {} }) =>
            Object.values(options).some(
                ({ value: [first] }) =>
                    first?.type === 0 && names.includes(first.value.split(",")[0]),
            ),
        ) && "has an argument's name for a text",
        Buffer.byteLength(pattern) > longest && `is longer than ${longest} bytes`,
    ].filter(Boolean);
}

function faultsOfTranslation(id, pattern) {
    const original = english.get(id.replace(/\.also$/, ""));
    if (original === undefined || isForCommandLine(id)) return ["is no id to translate"];
    const casesOf = (text) =>
        partsOf(text).flatMap(({ options = {}, pluralType, value }) =>
            pluralType ? [] : Object.keys(options).map((key) => `${value}=${key}`),
        );
    const own = [...argumentsOf(pattern), ...casesOf(pattern)];
    return [...new Set([...argumentsOf(original), ...casesOf(original)])]
        .filter((name) => !own.includes(name))
        .map((name) => `lacks ${name}`);
}

test("the source has no id that English lacks", () => {
    const stems = new Set([...english.keys()].map(stemOf));
    assert.ok(uses.length > 800);
    assert.deepEqual(
        uses.filter(({ id }) => !stems.has(id)),
        [],
    );
});

test("English has no id that the source lacks", () => {
    const used = new Set(uses.map(({ id }) => id));
    assert.deepEqual(
        [...english.keys()].filter((id) => !used.has(stemOf(id)) && !isMadeOfName(id)),
        [],
    );
});

test("every language that has topics has a catalogue", () => {
    const tags = readdirSync(join(root, "data/pictures/names")).map((name) => name.slice(0, -4));
    assert.deepEqual(
        tags.filter((tag) => !languages.includes(tag)),
        [],
    );
});

for (const language of languages)
    test(`the catalogue ${language} is whole, and its patterns are sound`, () => {
        const own = catalogueOf(language);
        const isFull = [...own.keys()].some((id) => !isLabel(id));
        const needs = (id) =>
            !language.includes("-") && (isLabel(id) || (isFull && !isForCommandLine(id)));
        const faults = [...own].flatMap(([id, pattern]) =>
            [
                ...faultsOfArguments(id, pattern),
                ...faultsOfPlurals(language, pattern),
                ...faultsOfForm(id, pattern),
                ...(language === "en" ? [] : faultsOfTranslation(id, pattern)),
            ].map((fault) => `${id} ${fault}`),
        );
        const missing = [...english.keys()].filter((id) => needs(id) && !own.has(id));
        assert.deepEqual([...faults, ...missing.map((id) => `${id} is missing`)], []);
    });
