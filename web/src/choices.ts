// Fills the menus and rows of buttons that name an option in data-choices, from the engine's table.
import { element } from "./dom.ts";
import type { Catalogue, Choice } from "./engine/protocol.ts";
import { capitalised } from "./words.ts";

function labelled(name: string, choices: Choice[]): Choice[] {
    if (name !== "language") return choices.map((c) => ({ ...c, label: capitalised(c.label) }));
    const names = new Intl.DisplayNames("en", { type: "language" });
    return choices
        .map((choice) => ({ ...choice, label: names.of(choice.value) ?? choice.label }))
        .sort((a, b) => a.label.localeCompare(b.label));
}

function radio(name: string, { value, label, help }: Choice, checked: boolean): HTMLElement {
    const input = element("input", { type: "radio", name, value, "data-help": help });
    input.checked = checked;
    return element("label", {}, input, label);
}

/**
 * The first choice is taken, unless data-preset names another. With data-optional, the first choice
 * leaves the option out.
 */
export function offerChoices(root: HTMLElement, { choices }: Catalogue): void {
    for (const holder of root.querySelectorAll<HTMLElement>("[data-choices]")) {
        const { choices: name = "", preset, optional } = holder.dataset;
        for (const choice of labelled(name, choices[name] ?? [])) {
            const isTaken = preset ? choice.value === preset : !holder.childElementCount;
            const value = isTaken && optional !== undefined ? "" : choice.value;
            holder.append(
                holder instanceof HTMLSelectElement
                    ? new Option(choice.label, value, false, isTaken)
                    : radio(name, choice, isTaken),
            );
        }
    }
}
