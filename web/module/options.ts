// From the package's options to the engine's. Their types and their places are checked here, by the
// engine's table, and the engine checks their values.
import { ask } from "./direct.ts";
import { plainNotice, WordgridError } from "./notice.ts";
import type { Catalogue, OptionRow, Options as Pairs } from "./protocol.ts";

/** A command of the command line, whose flags a call takes. */
export type Command = "make" | "trail" | "scramble" | "render" | "find" | "unscramble";

/** The types of the options that are not the engine's. */
const OWN: Record<string, string[]> = {
    topic: ["string", "object"],
    name: ["string"],
    encoding: ["string"],
    sheet: ["string", "number"],
    onNotice: ["function"],
};

/** The table lists these under `make`, and each other kind takes them in a sense of its own. */
const OF_EVERY_KIND = ["size", "level"];

/** The engine takes the items of these one to a line, and those of others with commas between. */
const IN_LINES = ["block", "label", "mask"];

let catalogue: Promise<Catalogue> | undefined;

/** The engine leaves out the other controls, but would stop at this one. */
export const withoutNuls = (text: string): string => text.replaceAll("\0", "");

export function valueOf(name: string, value: unknown, isSwitch = false): string {
    if (Array.isArray(value))
        return value.map((item) => valueOf(name, item)).join(IN_LINES.includes(name) ? "\n" : ",");
    if (typeof value === "boolean" && isSwitch) return value ? "yes" : "no";
    if (typeof value === "string") return withoutNuls(value);
    if (typeof value === "number" || typeof value === "bigint") return String(value);
    throw new TypeError(`the option ${name} can't be of the type ${typeof value}`);
}

function takes(command: Command, name: string, { commands }: OptionRow): boolean {
    const isOwnSense = OF_EVERY_KIND.includes(name) && ["trail", "scramble"].includes(command);
    return !commands || isOwnSense || commands.split(" ").includes(command);
}

export async function pairsOf(command: Command, options: object): Promise<Pairs> {
    const table = (await (catalogue ??= ask("catalogue", { paperLocale: "" }, {}))).options;
    return Object.entries(options).flatMap(([name, value]): Pairs => {
        const [own, row] = [
            Object.hasOwn(OWN, name) && OWN[name],
            Object.hasOwn(table, name) && table[name],
        ];
        if (value == null || (own && own.includes(typeof value))) return [];
        if (own) throw new TypeError(`the option ${name} can't be of the type ${typeof value}`);
        if (row && takes(command, name, row))
            return [[name, valueOf(name, value, row.input === "switch")]];
        const text = row
            ? `the option ${name} doesn't apply here; it is for ${row.commands.replaceAll(" ", ", ")}`
            : `there is no option ${name}`;
        throw new WordgridError({ ...plainNotice("bad-option", text), option: name }, []);
    });
}
