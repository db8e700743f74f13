// A form of settings. A control's name is that of its option in the engine.
import { advise } from "./advice.ts";
import type { Settings } from "./documents/records.ts";
import { element, icon, iconButton, isTyping, singleClick, smallButton } from "./dom.ts";
import type { Notice } from "../module/notice.ts";
import type { Catalogue, Options } from "../module/protocol.ts";
import { attempt, type Note } from "./notice.ts";
import { ART, keepImage, namesOfImages, OWN_PICTURES, withImage } from "./storage/images.ts";
import { capitalised, say } from "./wording.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** With no value, it takes a setting back. */
export type Setter = (name: string, value: string | undefined, isTyped?: boolean) => void;

const LONGEST_SHOWN = 24;

/** A field that has just been emptied doesn't fill up again with its usual value. */
const isBeingTyped = (control: Control, value = ""): boolean =>
    control === document.activeElement && control.value.trim() === value.trim();

export class SettingsForm {
    private readonly controls: Control[];
    private settings: Settings = {};

    constructor(
        form: HTMLFormElement,
        private readonly chips: HTMLElement,
        private readonly catalogue: Catalogue,
        private readonly set: Setter,
    ) {
        this.controls = [...form.querySelectorAll<Control>("[name]")];
        for (const control of this.controls)
            control.oninput = (event): void => this.take(control, event);
        form.onsubmit = (event): void => event.preventDefault();
    }

    private take(control: Control, event: Event): void {
        const { name, type, value } = control;
        const { checked, files } = control as HTMLInputElement;
        const chosen = [...(files ?? [])];
        if (chosen.length) attempt(() => this.takeImages(name, chosen));
        else if ("among" in control.dataset)
            this.set(
                name,
                this.ticked(name)
                    .map((each) => each.value)
                    .join() || undefined,
            );
        else if (type === "checkbox") this.set(name, checked ? "yes" : "no");
        else if (type !== "file") this.set(name, value.trim() ? value : undefined, isTyping(event));
        if (chosen.length) control.value = "";
    }

    private async takeImages(name: string, files: File[]): Promise<void> {
        const images = [];
        for (const file of files) images.push([file.name, await keepImage(name, file)] as const);
        const all = images.reduce(
            (lines, image) => withImage(lines, ...image),
            this.settings[name],
        );
        this.set(name, name === ART ? all : images[0]?.[1]);
    }

    private ticked(name: string): Control[] {
        return this.controls.filter(
            (each) => each.name === name && (each as HTMLInputElement).checked,
        );
    }

    /** The one that is in use, if the form has one. */
    controlFor(name: string): Control | undefined {
        return this.controls.find((each) => each.name === name && !each.closest(".field[hidden]"));
    }

    has(name: string): boolean {
        return this.controls.some((each) => each.name === name);
    }

    labelFor(name: string): string {
        const label = this.controlFor(name)?.closest(".field")?.querySelector("label, legend");
        return (
            label?.textContent.trim() ??
            (say(`option.${name}`) || capitalised(name.replaceAll("-", " ")))
        );
    }

    /** Without those whose controls are hidden. */
    options(settings: Settings): Options {
        return Object.entries(settings)
            .filter(([name]) => this.controlFor(name) ?? !this.has(name))
            .map(([name, value]) => [
                name,
                name === "block" ? value.replaceAll(/[,;،؛，；、]/g, "\n") : value.trim(),
            ]);
    }

    /** `usual` has what holds wherever the settings say nothing. */
    show(settings: Settings, usual: Settings): void {
        const presetOf = (name: string): string => {
            const { preset = "", follows = "" } = this.catalogue.options[name] ?? {};
            return settings[follows] ?? preset;
        };
        this.settings = settings;
        for (const control of this.controls) {
            const given = settings[control.name] ?? usual[control.name];
            const chosen = given ?? presetOf(control.name);
            if (control instanceof HTMLSelectElement) control.value = chosen;
            else if ("among" in control.dataset)
                (control as HTMLInputElement).checked = chosen.split(",").includes(control.value);
            else if (control.type === "checkbox" || control.type === "radio")
                (control as HTMLInputElement).checked =
                    chosen === (control.type === "radio" ? control.value : "yes");
            else if (control.type === "color") {
                control.classList.toggle("unset", !given);
                if (given) control.value = given.replace(/^#?/, "#");
            } else if (control.type !== "file" && !isBeingTyped(control, settings[control.name]))
                control.value = given ?? "";
        }
        const unusual = this.options(settings).filter(
            ([name, value]) => value !== (usual[name] ?? presetOf(name)),
        );
        const hadFocus = this.chips.contains(document.activeElement);
        this.chips.replaceChildren(...unusual.flatMap(([name, value]) => this.chip(name, value)));
        if (hadFocus) this.chips.parentElement?.querySelector("button")?.focus();
    }

    /** A setting that the open form doesn't show gets a chip, with a button to take it back. The seed needs none. */
    private chip(name: string, value: string): HTMLElement[] {
        const control = this.controlFor(name);
        if (control && (!control.closest("details") || name === "seed")) return [];
        const label = name === "roles" ? say("form.corrected") : this.labelFor(name);
        const shown =
            control instanceof HTMLSelectElement
                ? (control.selectedOptions[0]?.text ?? value)
                : value;
        const isBare =
            ["roles", OWN_PICTURES].includes(name) ||
            (["file", "checkbox"].includes(control?.type ?? "") && value !== "no") ||
            value === "yes";
        const short = shown.length > LONGEST_SHOWN ? `${shown.slice(0, LONGEST_SHOWN)}…` : shown;

        if (name === ART)
            return namesOfImages(value).map((file) =>
                this.chipOf(file, file, () => this.set(name, withImage(value, file))),
            );
        return [
            this.chipOf(isBare ? label : say("form.chip", { label, value: short }), label, () =>
                this.set(name, undefined),
            ),
        ];
    }

    private chipOf(text: string, label: string, takeBack: () => void): HTMLElement {
        return element(
            "li",
            {},
            element("span", {}, text),
            singleClick(iconButton(say("form.take-back", { label }), icon("close"), takeBack)),
        );
    }

    /** A notice in the page's words, with its fixes as buttons. */
    noteOn(notice: Notice): Note {
        const { text, fixes } = advise(notice, this.labelFor(notice.option));
        const known = fixes.filter(({ option }) => option in this.catalogue.options);
        return {
            text,
            buttons: known.map(({ label, option, value }) =>
                smallButton(label, () => this.set(option, value)),
            ),
        };
    }
}
