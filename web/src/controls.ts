// A form's fields, built from the engine's table of options.
import { element } from "./dom.ts";
import type { Catalogue, OptionRow } from "../module/protocol.ts";
import { publicAddress } from "./site.ts";
import { say } from "./wording.ts";

const LONGEST_NARROW_LABEL = 20;

function controlOf(
    name: string,
    id: string,
    { input, choices }: OptionRow,
    blank: string,
): HTMLElement {
    const named = { id, name };
    const typed = { ...named, dir: "auto", ...(blank && { placeholder: blank }) };
    switch (input) {
        case "switch":
            return element("input", { ...named, type: "checkbox" });
        case "choice":
            return element(
                "select",
                { ...named, "data-choices": name },
                ...(blank ? [new Option(blank, "")] : []),
            );
        case "choices":
            return element(
                "div",
                { id, role: "group", "aria-labelledby": `${id}-label` },
                ...choices.map(({ value, label }) =>
                    element(
                        "label",
                        { class: "tick" },
                        element("input", { name, value, type: "checkbox", "data-among": "" }),
                        label,
                    ),
                ),
            );
        case "number":
            return element("input", { ...typed, type: "number", min: "1" });
        case "color":
            return element("input", { ...named, type: "color" });
        case "paragraphs":
        case "pages":
            return element("textarea", { ...typed, rows: "6" });
        case "image":
        case "images":
            return element("input", {
                ...named,
                type: "file",
                accept: "image/png,image/jpeg",
                ...(input === "images" && { multiple: "" }),
            });
        case "address":
            return publicAddress
                ? element("input", {
                      ...named,
                      type: "checkbox",
                      value: publicAddress,
                      "data-among": "",
                  })
                : element("input", { ...named, type: "url", dir: "ltr", placeholder: "https://" });
        case "text":
            return element("input", typed);
    }
}

/** The field's own data may give it other words, a datalist, and more choices as its children. */
function fill(field: HTMLElement, name: string, id: string, row: OptionRow, kinds: string): void {
    const {
        label = say(`option.${name}`),
        hint = say(`option.${name}.hint`),
        blank = say(`option.${name}.blank`),
        list,
    } = field.dataset;
    const control = controlOf(name, id, row, blank);
    control.append(...field.querySelectorAll("option"));
    if (list) control.setAttribute("list", list);
    field.dataset.for ??= (row.kinds ?? kinds) + (row.isLook ? " saved" : "");
    field.classList.add("field");
    if (
        label.length > LONGEST_NARROW_LABEL ||
        ["paragraphs", "pages", "image", "images", "choices", "address"].includes(row.input) ||
        (row.input === "text" && !blank)
    )
        field.classList.add("wide");
    if (control.matches("[type=checkbox]"))
        field.prepend(element("label", { class: "tick" }, control, label));
    else if (row.input === "choices")
        field.prepend(element("label", { id: `${id}-label` }, label), control);
    else field.prepend(element("label", { for: id }, label), control);
    if (hint && !control.matches("[data-among]"))
        field.append(element("p", { class: "hint" }, hint));
    const shown = field.querySelector(".hint");
    if (shown) control.setAttribute("aria-describedby", (shown.id = `${id}-hint`));
}

/** Fills whatever names an option in data-option. An element with data-rest gets the other options
 * that have a label in the catalogue and that the command in it takes, or with data-looks only those for printing. */
export function buildFields(root: HTMLElement, { options }: Catalogue, prefix: string): void {
    const rest = root.querySelector<HTMLElement>("[data-rest]");
    const kinds = options.kind?.choices.map(({ value }) => value).join(" ") ?? "";
    for (const [name, { commands, isLook }] of Object.entries(options)) {
        const isTaken = commands.split(" ").includes(rest?.dataset.rest ?? "none");
        const isPlaced = root.querySelector(`[data-option="${name}"], [data-choices="${name}"]`);
        if (
            rest &&
            say(`option.${name}`) &&
            isTaken &&
            !isPlaced &&
            (isLook || !("looks" in rest.dataset))
        )
            rest.append(element("div", { "data-option": name }));
    }
    for (const field of root.querySelectorAll<HTMLElement>("[data-option]")) {
        const { option: name = "" } = field.dataset;
        const row = options[name];
        if (row) fill(field, name, name.startsWith(prefix) ? name : prefix + name, row, kinds);
        delete field.dataset.option;
    }
}
