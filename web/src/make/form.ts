// The form of the Make view. A control's name is that of its option in the engine.
import { byId, part, showPartsFor } from "../dom.ts";
import type { Options } from "../engine/protocol.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** What the sheets come from: the list, as either puzzle, or else a saved file. */
export type Mode = "search" | "scramble" | "saved";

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
        const isOption = value.trim() && controlFor(name) && name !== "words";
        const isLoneSheet = name === "count" && value === "1"; // which needs no number
        if (!isOption || isLoneSheet) return [];
        return [[name, name === "block" ? value.replaceAll(/[,;]/g, "\n") : value.trim()]];
    });
}

export function setMode(mode: Mode): void {
    if (mode === "scramble" && values().list === "clues") setValue("list", "words");
    showPartsFor(form, mode);
    showPartsFor(byId("preview", HTMLElement), mode);
    for (const choice of byId("list", HTMLSelectElement).options)
        choice.hidden = mode === "scramble" && choice.value === "clues";
    const level = form.querySelector<HTMLElement>("[name=level]:checked");
    part("level-hint").textContent = level?.dataset.help ?? "";
}

export function onEdit(listener: (name: string) => void): void {
    form.oninput = ({ target }): void => listener((target as Control).name);
    form.onsubmit = (event): void => event.preventDefault();
}
