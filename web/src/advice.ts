// The engine words its messages for a command line: "CAUSE; use --flag VALUE, or …". Here the flags
// become buttons or the names of controls, and advice that the page can't follow is left out.
import type { Fault } from "./engine/protocol.ts";
import { capitalised } from "./words.ts";

export interface Fix {
    label: string;
    option: string;
    value: string;
}

export interface Advice {
    text: string;
    fixes: Fix[];
    /** The line of the list that it is about, from 1. */
    line?: number;
}

/** What the page calls an option's control, if it has one. */
export type Labels = (option: string) => string | undefined;

const READINGS: Fix[] = [
    { label: "Read everything as words", option: "read", value: "words" },
    { label: "Read one entry a line", option: "read", value: "lines" },
    { label: "Read words and clues", option: "read", value: "clues" },
    { label: "Keep the repeats", option: "repeats", value: "keep" },
];

const FLAG = /--([a-z]+(?:-[a-z]+)?)/;

function suggestion({ option, value }: Fault): Fix[] {
    if (!value) return [];
    const [width, height = width] = value.split("x");
    const label = option === "size" ? `Make it ${width} × ${height}` : `Use ${value}`;
    return [{ label, option, value }];
}

/** A user's text is always in quotes, so a last clause without any is the engine's own. */
function splitAdvice(message: string): [cause: string, ways: string[]] {
    const [, cause, advice] = /^(.*); (?:or )?([^;"]*--[^;"]*)$/s.exec(message) ?? [];
    return cause && advice ? [cause, advice.split(", or ")] : [message, []];
}

export function advise(fault: Fault, labels: Labels = () => undefined): Advice {
    const [cause, ways] = splitAdvice(fault.message);
    const fixes = [
        ...suggestion(fault),
        ...READINGS.filter((fix) =>
            ways.some((way) => way.includes(`--${fix.option} ${fix.value}`)),
        ),
    ];
    const kept = ways.flatMap((way) => {
        const option = FLAG.exec(way)?.[1];
        if (!option) return [way];
        const label = labels(option);
        if (!label || way.startsWith("--") || fixes.some((fix) => fix.option === option)) return [];
        return [way.replace(FLAG, `“${label}”`)];
    });
    const named = cause.replace(/^--([a-z-]+)/, (_, option: string) => labels(option) ?? option);
    const line = /^line (\d+):/.exec(cause)?.[1];
    return {
        text: [named, kept.join(", or ")]
            .filter(Boolean)
            .map((sentence) => `${capitalised(sentence)}.`)
            .join(" "),
        fixes,
        ...(line && { line: Number(line) }),
    };
}

export function faultOf(cause: unknown): Fault {
    const { option = "", value = "" } = cause as Partial<Fault>;
    return { message: cause instanceof Error ? cause.message : String(cause), option, value };
}
