// The engine's table of options, and the menus and rows of buttons that are filled from it.
import { element } from "./dom.ts";
import { helper } from "./engine/client.ts";
import type { Catalogue, Choice } from "./engine/protocol.ts";
import { capitalised } from "./words.ts";

let asked: Promise<Catalogue> | undefined;

export function catalogue(): Promise<Catalogue> {
    return (asked ??= helper.ask("catalogue", { locale: navigator.language }));
}

function labelled(name: string, choices: Choice[]): Choice[] {
    if (!name.endsWith("language"))
        return choices.map((c) => ({ ...c, label: capitalised(c.label) }));
    const names = new Intl.DisplayNames("en", { type: "language" });
    return choices
        .map((choice) => ({ ...choice, label: names.of(choice.value) ?? choice.label }))
        .sort((a, b) => a.label.localeCompare(b.label));
}

function radio(name: string, { value, label, help }: Choice): HTMLElement {
    return element(
        "label",
        {},
        element("input", { type: "radio", name, value, "data-help": help }),
        label,
    );
}

/** Fills whatever names an option in data-choices. A menu starts on its data-preset, if it has one. */
export async function offerChoices(root: HTMLElement): Promise<Catalogue> {
    const { options } = await catalogue();
    for (const holder of root.querySelectorAll<HTMLElement>("[data-choices]")) {
        const { choices: name = "", preset } = holder.dataset;
        const choices = labelled(name, options[name]?.choices ?? []);
        delete holder.dataset.choices;
        if (holder instanceof HTMLSelectElement)
            holder.append(
                ...choices.map(
                    ({ label, value }) => new Option(label, value, false, value === preset),
                ),
            );
        else holder.prepend(...choices.map((choice) => radio(name, choice)));
    }
    return catalogue();
}
