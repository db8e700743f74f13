// The list of the book's puzzles, with what can be done to each.
import type { Item } from "../documents/records.ts";
import { element, icon, iconButton, part, smallButton } from "../dom.ts";

export interface RowActions {
    show(index: number): void;
    move(from: number, to: number): void;
    edit(index: number): void;
    redraw(index: number): void;
    remove(index: number): void;
}

function turned(degrees: number): SVGElement {
    const arrow = icon("on");
    arrow.style.rotate = `${degrees}deg`;
    return arrow;
}

function named(control: HTMLElement, title: string): HTMLElement {
    control.setAttribute("aria-label", `${control.textContent} ${title}`);
    return control;
}

let dragged: number | undefined;

function row({ title }: Item, index: number, actions: RowActions): HTMLElement {
    const show = element(
        "button",
        { type: "button", class: "plain" },
        element("span", {}, `${index + 1}. `, element("bdi", {}, title)),
    );
    show.onclick = (): void => actions.show(index);
    const made = element(
        "li",
        { draggable: "true" },
        show,
        element(
            "span",
            { class: "buttons" },
            iconButton(`Move ${title} up`, turned(-90), () => actions.move(index, index - 1)),
            iconButton(`Move ${title} down`, turned(90), () => actions.move(index, index + 1)),
            named(
                smallButton("Edit", () => actions.edit(index)),
                title,
            ),
            named(
                smallButton("Redraw", () => actions.redraw(index)),
                title,
            ),
            iconButton(`Remove ${title}`, icon("close"), () => actions.remove(index)),
        ),
    );
    made.ondragstart = (): void => void (dragged = index);
    made.ondragend = (): void => (dragged = undefined);
    made.ondragover = (event): void => void (dragged !== undefined && event.preventDefault());
    made.ondrop = (): void => void (dragged !== undefined && actions.move(dragged, index));
    return made;
}

/** The focus stays on the same button of the row at `focused`. */
export function showRows(items: Item[], actions: RowActions, focused = 0): void {
    const list = part("contents");
    const buttonsOf = (each: Element | null | undefined): HTMLElement[] => [
        ...(each?.querySelectorAll("button") ?? []),
    ];
    const active = list.querySelector<HTMLElement>(":focus");
    const place = active ? buttonsOf(active.closest("li")).indexOf(active) : -1;
    list.replaceChildren(...items.map((item, index) => row(item, index, actions)));
    list.hidden = items.length === 0;
    buttonsOf(list.children[Math.min(focused, items.length - 1)])[place]?.focus();
}
