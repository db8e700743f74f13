// Fills in a pattern of ICU's MessageFormat, for the page and for the engine.
import { IntlMessageFormat } from "intl-messageformat";

export type Values = Record<string, string | number>;

const LEFTWARD = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const RIGHTWARD = /(?![\p{sc=Arabic}\p{sc=Hebrew}])\p{L}/u;

const parsed = new Map<string, IntlMessageFormat>();

export const isRtl = (language: string): boolean => /^(ar|he)\b/.test(language);

/** Keeps a text that runs the other way from reordering the sentence around it. */
function isolated(text: string, language: string): string {
    const other = isRtl(language) ? RIGHTWARD : LEFTWARD;
    return other.test(text) || /\p{Bidi_C}/u.test(text) ? `\u2068${text}\u2069` : text;
}

/** Gives texts, and whatever `tags` make of the texts within the pattern's tags. */
export function format<Part = never>(
    language: string,
    pattern: string,
    values: Values,
    tags: Record<string, (inside: (string | Part)[]) => Part> = {},
): (string | Part)[] {
    const key = `${language} ${pattern}`;
    const message = parsed.get(key) ?? new IntlMessageFormat(pattern, `${language}-u-nu-latn`);
    parsed.set(key, message);
    const shown = Object.entries(values).map(([name, value]) => {
        const isText = typeof value === "string" && !pattern.includes(`{${name}, select`);
        return [name, isText ? isolated(value, language) : value] as const;
    });
    return [message.format<Part>({ ...Object.fromEntries(shown), ...tags })].flat() as (
        string | Part
    )[];
}
