// The form of the Make view. A control's name is that of its option in the engine.
import { byId, showPartsFor } from "../dom.ts";
import type { Catalogue, Options } from "../engine/protocol.ts";
import { capitalised } from "../words.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** What the sheets come from: the list, as either puzzle, or else a saved file. */
export type Mode = "search" | "scramble" | "saved";

const NOT_OPTIONS = ["kind", "words", "count"];
const form = byId("make-form", HTMLFormElement);

function controls(): Control[] {
    return [...form.querySelectorAll<Control>("[name]")];
}

function isChoice(control: Control): control is HTMLInputElement {
    return control.type === "radio" || control.type === "checkbox";
}

export function controlFor(name: string): Control | undefined {
    return controls().find((control) => control.name === name && !control.closest("[hidden]"));
}

export function labelFor(name: string): string | undefined {
    const label = controlFor(name)?.closest(".field")?.querySelector("label, legend");
    return (label?.querySelector("span:not([hidden])") ?? label)?.textContent.trim();
}

export function values(): Record<string, string> {
    const all = Object.fromEntries(controls().map((control) => [control.name, ""]));
    for (const control of controls())
        if (!isChoice(control) || control.checked) all[control.name] = control.value;
    return all;
}

export function setValue(name: string, value: string): void {
    for (const control of controls().filter((each) => each.name === name))
        if (isChoice(control)) control.checked = control.value === value;
        else control.value = value;
}

/** Those that are filled in, of the controls that the mode shows. */
export function options(): Options {
    return Object.entries(values()).flatMap(([name, value]): Options => {
        const isOption = value.trim() && controlFor(name) && !NOT_OPTIONS.includes(name);
        if (!isOption) return [];
        return [[name, name === "block" ? value.replaceAll(/[,;]/g, "\n") : value.trim()]];
    });
}

export function setMode(mode: Mode): void {
    if (mode === "scramble" && values().list === "clues") setValue("list", "words");
    showPartsFor(form, mode);
    showPartsFor(byId("preview", HTMLElement), mode);
    for (const hint of form.querySelectorAll<HTMLElement>("[data-level]"))
        hint.hidden = hint.dataset.level !== values().level;
}

export function offerChoices({ languages, shapes, paper }: Catalogue): void {
    const names = new Intl.DisplayNames("en", { type: "language" });
    const named = languages.map((tag) => new Option(names.of(tag), tag));
    named.sort((a, b) => a.text.localeCompare(b.text));
    byId("language", HTMLSelectElement).append(...named);
    byId("shape", HTMLSelectElement).append(...shapes.map((s) => new Option(capitalised(s), s)));
    setValue("paper", paper);
}

export function onEdit(listener: (name: string) => void): void {
    form.oninput = ({ target }): void => listener((target as Control).name);
    form.onsubmit = (event): void => event.preventDefault();
}
