// Derives shapes.txt, topics.txt, names/ and two notices from two packages and own/.
// README.md beside this script states the rules.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DOMParser } from "@xmldom/xmldom";
import svgpath from "svgpath";

const ART = "node_modules/@iconify-json/fluent-emoji-high-contrast";
const CLDR = "node_modules/cldr-annotations-full";
const LANGUAGES =
    "ar bn cs cy da de el en es fi fr he hi hu hy it ja ka ko nb nl pl pt ru sv ta th tr uk vi " +
    "zh zh-TW";
// Each has its language's names, but for those of its own file.
const VARIETIES = "en-GB es-MX pt-PT";
const CLDR_LOCALES = { nb: "no", "zh-TW": "zh-Hant" };
const SIDE = 512;
const MOST_LETTERS = 12;
const FEWEST_NAMED = 8;
const TOPIC_SIZE = { least: 10, most: 18 };
const LINE_WIDTH = 100;

const here = (path) => join(import.meta.dirname, path);
const read = (path) => readFileSync(here(path), "utf8");
const readJson = (path) => JSON.parse(read(path));
const writeLines = (path, lines) => writeFileSync(here(path), lines.join("\n") + "\n");

function check(condition, message) {
    if (!condition) throw new Error(message);
}

// The lines "key=value" of a file as a map. A line without "=" is its own value.
function readPairs(path) {
    const rows = read(path).split("\n").filter(Boolean);
    const pairs = new Map(rows.map((row) => row.split("=")).map((row) => [row[0], row.at(-1)]));
    check(pairs.size === rows.length, `${path} repeats a key`);
    return pairs;
}

// An attribute of an element, or else of its nearest ancestor that has it.
function inherited(node, name) {
    return node?.getAttribute ? node.getAttribute(name) || inherited(node.parentNode, name) : null;
}

// One absolute segment as M, L, C or Z, given the point (x, y) at which it starts.
function plainSegment([command, ...numbers], x, y) {
    if (command === "H") return ["L", numbers[0], y];
    if (command === "V") return ["L", x, numbers[0]];
    if (command !== "Q") return [command.toUpperCase(), ...numbers];
    const [controlX, controlY, endX, endY] = numbers;
    const pull = (endpointX, endpointY) => [
        (endpointX + 2 * controlX) / 3,
        (endpointY + 2 * controlY) / 3,
    ];
    return ["C", ...pull(x, y), ...pull(endX, endY), endX, endY];
}

// Each point is written as the step from the one before, which compresses to three fifths.
function plainPath(data, scale) {
    const onSquare = (number) => Math.min(SIDE, Math.max(0, Math.round(number * scale)));
    const pen = [0, 0];
    const stepTo = (number, i) => -pen[i % 2] + (pen[i % 2] = number);
    let text = "";
    const path = svgpath(data).abs().unshort().unarc();
    path.iterate((segment, _index, x, y) => {
        const [command, ...numbers] = plainSegment(segment, x, y);
        const points = numbers.map(onSquare);
        const start = [x, y].map(onSquare);
        const stays = "LC".includes(command) && points.every((n, i) => n === start[i % 2]);
        if (!stays) text += command + points.map(stepTo).join(" ").replaceAll(" -", "-");
    });
    return text;
}

// The drawn elements of an icon. A clip path is allowed only if it is the whole square.
function drawnElements(id, body) {
    const drawing = body.replace(/<defs><clipPath [^>]*><path [^>]*h32v32H0z"\/>.*<\/defs>/, "");
    check(!/stroke|transform|opacity|<defs/.test(drawing), `${id} needs more than fills`);
    const svg = new DOMParser().parseFromString(`<svg>${drawing}</svg>`, "text/xml");
    const elements = [...svg.documentElement.getElementsByTagName("*")];
    return elements.filter((element) => element.tagName !== "g");
}

function shapeLine(id, icon, art) {
    check(art.icons[icon], `there is no icon ${icon}`);
    const paths = drawnElements(id, art.icons[icon].body).map((element) => {
        const isBlack = inherited(element, "fill") === "currentColor";
        check(element.tagName === "path" && isBlack, `${id} needs more than black paths`);
        const rule = inherited(element, "fill-rule") === "evenodd" ? "e" : "n";
        return rule + plainPath(element.getAttribute("d"), SIDE / art.width);
    });
    return [id, ...paths].join("\t");
}

// Maps each icon to its emoji as CLDR writes it, without the variation selector.
function emojiByIcon() {
    const emoji = (codes) => String.fromCodePoint(...codes.split("-").map((c) => parseInt(c, 16)));
    const entries = Object.entries(readJson(`${ART}/chars.json`));
    return new Map(entries.map(([codes, icon]) => [icon, emoji(codes).replaceAll("\ufe0f", "")]));
}

// Only the first name goes into a grid. The others are matched against a user's words.
function isUsable(line) {
    const [name, ...others] = line.split("|");
    if (!others.every((other) => /^[\p{L}\p{M}]+([ -][\p{L}\p{M}]+)*$/u.test(other))) return false;
    const letters = name.match(/\p{L}/gu) ?? [];
    return /^[\p{L}\p{M}]+( [\p{L}\p{M}]+)?$/u.test(name) && letters.length <= MOST_LETTERS;
}

// CLDR's name of each picture, up to any comma. In English the id is the name.
function defaultNames(language, pictures, emoji) {
    const path = `${CLDR}/annotations/${CLDR_LOCALES[language] ?? language}/annotations.json`;
    const { annotations } = readJson(path).annotations;
    const spoken = (icon) => annotations[emoji.get(icon)]?.tts?.[0].split(",")[0].trim() ?? "";
    const nameOf = (id, icon) => (language === "en" ? id.replace("-", " ") : spoken(icon));
    return new Map([...pictures].map(([id, icons]) => [id, nameOf(id, icons.at(-1))]));
}

function checkDistinct(language, names) {
    const owners = new Map();
    for (const [id, line] of names) {
        for (const name of line.toLowerCase().split("|")) {
            check(!owners.has(name), `${language}: ${id} and ${owners.get(name)} are both ${name}`);
            owners.set(name, id);
        }
    }
}

function chooseNames(language, defaults, own) {
    for (const [id, line] of own) {
        if (id.startsWith("@")) continue;
        check(defaults.has(id), `${language}: there is no picture ${id}`);
        check(!line || isUsable(line), `${language}: ${line} is not usable`);
    }
    const all = [...defaults].map(([id, name]) => [id, (own.get(id) ?? name).normalize()]);
    const names = new Map(all.filter(([, line]) => isUsable(line)));
    checkDistinct(language, names);
    return names;
}

function titleLine(language, topic, names, own) {
    const named = topic.ids.filter((id) => names.has(id)).length;
    check(named >= FEWEST_NAMED, `${language}: ${topic.name} has only ${named} names`);
    const title = language === "en" ? topic.title : own.get(`@${topic.name}`);
    check(title, `${language}: ${topic.name} has no title`);
    return `@${topic.name}=${title.normalize()}`;
}

function nameLines(language, defaults, topics, variety = language) {
    const own = new Map([language, variety].flatMap((tag) => [...readPairs(`own/names/${tag}.txt`)]));
    const names = chooseNames(language, defaults, own);
    const titles = topics.map((topic) => titleLine(language, topic, names, own));
    return [...titles, ...[...names].map((pair) => pair.join("="))];
}

function parseTopic(block, pictures) {
    const [heading, ...rows] = block.split("\n");
    const [name, title] = heading.slice("@ ".length).split(" | ");
    const ids = [...new Set(rows.join(",").split(/[, ]+/))];
    const fits = ids.length >= TOPIC_SIZE.least && ids.length <= TOPIC_SIZE.most;
    check(fits, `${name} has ${ids.length} pictures`);
    for (const id of ids) check(pictures.has(id), `${name}: there is no picture ${id}`);
    return { heading, name, title, ids };
}

function topicBlock({ heading, ids }) {
    const rows = [ids[0]];
    for (const id of ids.slice(1)) {
        const longer = `${rows.at(-1)}, ${id}`;
        if (longer.length <= LINE_WIDTH) rows[rows.length - 1] = longer;
        else rows.push(id);
    }
    return [heading, ...rows].join("\n");
}

// Everything is checked before anything is written.
function derive() {
    const chosen = [...readPairs("own/pictures.txt")];
    const pictures = new Map(chosen.map(([id, icons]) => [id, icons.split(" ")]));
    const blocks = read("own/topics.txt").trim().split("\n\n");
    const isSubject = (block) => block.startsWith("@ =");
    const topics = blocks.filter((each) => !isSubject(each)).map((b) => parseTopic(b, pictures));
    const written = (block) => (isSubject(block) ? block : topicBlock(parseTopic(block, pictures)));
    const art = readJson(`${ART}/icons.json`);
    for (const [icon, path] of readPairs("own/drawings.txt"))
        art.icons[icon] = { body: `<path fill="currentColor" d="${path}"/>` };
    const emoji = emojiByIcon();
    return [
        ["shapes.txt", [...pictures].map(([id, [icon]]) => shapeLine(id, icon, art))],
        ["topics.txt", [blocks.map(written).join("\n\n")]],
        ["../notices/fluent-emoji.txt", [read("own/fluent-emoji-licence.txt").trimEnd()]],
        ["../notices/cldr.txt", [read(`${CLDR}/LICENSE`).trimEnd()]],
        ...LANGUAGES.split(" ").map((language) => [
            `names/${language}.txt`,
            nameLines(language, defaultNames(language, pictures, emoji), topics),
        ]),
        ...VARIETIES.split(" ").map((variety) => {
            const [language] = variety.split("-");
            const defaults = defaultNames(language, pictures, emoji);
            return [`names/${variety}.txt`, nameLines(language, defaults, topics, variety)];
        }),
    ];
}

mkdirSync(here("names"), { recursive: true });
for (const [path, lines] of derive()) writeLines(path, lines);
