// A list or a book as plain lines, to search in and to show in its history.
import { isFields, parse } from "../fields.ts";
import type { Saved } from "../../module/protocol.ts";
import { capitalised, say } from "../wording.ts";
import type { BookRecord, ListRecord, Row, Settings } from "./records.ts";

const linesOf = (settings: Settings): string[] =>
    Object.entries(settings).map(
        ([name, value]) =>
            `${say(`option.${name}`) || say(`history.detail.${name}`) || capitalised(name.replaceAll("-", " "))}: ${value}`,
    );

export function describeList({ source, saved, settings, own }: ListRecord): string[] {
    const words = (saved?.split("\n") ?? []).map(parse).flatMap((puzzle) => {
        const { title = "", words, goal = "" } = (isFields(puzzle) ? puzzle : {}) as Partial<Saved>;
        return [
            title,
            Array.isArray(words) ? words.map((word) => word?.text).join(", ") : goal,
        ].map(String);
    });
    return [
        ...(source.text?.split("\n") ?? new Set(words)),
        "",
        ...linesOf({
            ...(source.name && { file: source.name }),
            ...(source.topic && { topic: source.topic }),
        }),
        ...[settings, ...Object.values(own)].flatMap(linesOf),
    ];
}

const describeRow = ({ words, settings, redraws, grade, typed }: Row): string[] => [
    "",
    ...linesOf({
        ...settings,
        ...(grade && { grade }),
        ...(redraws && { redrawn: String(redraws) }),
    }),
    ...words.map(({ text, clue }) => (clue ? `${text}: ${clue}` : text)),
    ...(typed?.split("\n") ?? []),
];

export const describeBook = ({ settings, rows }: BookRecord): string[] => [
    ...linesOf(settings),
    ...rows.flatMap(describeRow),
];
