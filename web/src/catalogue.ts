// The engine's table of options, and the menus and rows of buttons that are filled from it.
import { buildFields } from "./controls.ts";
import { element } from "./dom.ts";
import { helper } from "./engine/client.ts";
import type { Catalogue, Choice } from "../module/protocol.ts";
import { compare, nameOfLanguage } from "./wording.ts";

let asked: Promise<Catalogue> | undefined;

export function catalogue(): Promise<Catalogue> {
    return (asked ??= helper.ask("catalogue", { paperLocale: navigator.language }));
}

/** What a form shows for an option until it is set. */
export const startOf = ({ options }: Catalogue, name: string): string =>
    options[name]?.start ?? options[name]?.preset ?? "";

function labelled(name: string, choices: Choice[]): Choice[] {
    if (!name.endsWith("language")) return choices;
    return choices
        .map((choice) => ({ ...choice, label: nameOfLanguage(choice.value) }))
        .sort((a, b) => compare(a.label, b.label));
}

function radio(name: string, { value, label, help }: Choice): HTMLElement {
    return element(
        "label",
        {},
        element("input", { type: "radio", name, value, "data-help": help }),
        label,
    );
}

/** Builds the fields, whose ids get a prefix, and fills whatever names an option in data-choices. A
 * menu with data-start begins on its option's gentle value. */
export async function offerChoices(root: HTMLElement, prefix = ""): Promise<Catalogue> {
    const { options } = await catalogue();
    buildFields(root, await catalogue(), prefix);
    for (const holder of root.querySelectorAll<HTMLElement>("[data-choices]")) {
        const { choices: name = "" } = holder.dataset;
        const start = "start" in holder.dataset ? options[name]?.start : undefined;
        const choices = labelled(name, options[name]?.choices ?? []);
        delete holder.dataset.choices;
        holder.dataset.preset = options[name]?.preset;
        if (holder instanceof HTMLSelectElement)
            holder.append(
                ...choices.map(
                    ({ label, value }) => new Option(label, value, false, value === start),
                ),
            );
        else holder.prepend(...choices.map((choice) => radio(name, choice)));
    }
    return catalogue();
}
