// The page's words, from the catalogue of its language. Their ids are those of data/wording/, without "page.".
import { byId, element } from "./dom.ts";
import { format, isRtl, type Values } from "../module/format.ts";
import { choose, language, languages } from "./language.ts";
import { unpack } from "./parts.ts";

const patterns = JSON.parse(new TextDecoder().decode(unpack(`words-${language}`))) as Record<
    string,
    string
>;

const TAGS = Object.fromEntries(
    (["code", "i", "kbd"] as const).map((tag) => [
        tag,
        (inside: (string | Node)[]): Node => element(tag, {}, ...inside),
    ]),
);

/** Where the HTML has "{make.title}" as a text or an attribute. */
const MARK = /^\s*\{([\w.-]+)\}\s*$/;

/** It is "" for an id that the catalogue lacks. */
export const say = (id: string, values: Values = {}): string =>
    format(language, patterns[id] ?? "", values).join("");

/** A failure of the page's own. */
export const fault = (id: string, values?: Values): Error => new Error(say(id, values));

export const nameOfLanguage = (tag: string, speaker = language): string =>
    capitalised(
        new Intl.DisplayNames(speaker, { type: "language", languageDisplay: "standard" }).of(tag) ??
            tag,
    );

export const capitalised = (text: string): string =>
    text.charAt(0).toLocaleUpperCase(language) + text.slice(1);

const collator = new Intl.Collator(language, { numeric: true });

export const compare = (one: string, other: string): number => collator.compare(one, other);

export const dateOf = (time: number | Date, options: Intl.DateTimeFormatOptions): string =>
    new Date(time).toLocaleString(`${language}-u-nu-latn`, options);

function fillMarks(): void {
    for (const holder of document.body.querySelectorAll(":not(script, pre, svg *)")) {
        for (const attribute of holder.attributes)
            attribute.value = attribute.value.replace(MARK, (_, id: string) => say(id));
        for (const text of [...holder.childNodes].filter((child) => child instanceof Text)) {
            const pattern = patterns[MARK.exec(text.data)?.[1] ?? ""];
            if (pattern)
                text.replaceWith(
                    ...format(language, pattern, {}, TAGS),
                    /\s$/.test(text.data) ? " " : "",
                );
        }
    }
}

/** Puts the HTML into words, and offers the other languages, each under its own name. */
export function wordPage(): void {
    const menu = byId("page-language", HTMLSelectElement);
    fillMarks();
    menu.append(
        ...languages.map((tag) =>
            element("option", { value: tag, lang: tag }, nameOfLanguage(tag, tag)),
        ),
    );
    menu.value = language;
    menu.onchange = (): void => choose(menu.value);
    Object.assign(document.documentElement, {
        lang: language,
        dir: isRtl(language) ? "rtl" : "ltr",
    });
}
