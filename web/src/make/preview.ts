// The pages: one at a time on the screen, and all of them on paper.
import type { Advice } from "../advice.ts";
import { button, element, part, setAvailable } from "../dom.ts";

const pages = part("pages");
let current = 0;

/** The engine's SVG writer has escaped all of the user's text. */
function pageOf(svg: string, index: number): HTMLElement {
    const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    drawing.setAttribute("role", "img");
    drawing.setAttribute("aria-label", `Page ${index + 1}`);
    return element("div", { class: "page" }, drawing);
}

function turnTo(index: number): void {
    const count = pages.children.length;
    current = Math.max(0, Math.min(index, count - 1));
    [...pages.children].forEach((page, i) => page.classList.toggle("current", i === current));
    part("page-number").textContent = count ? `Page ${current + 1} of ${count}` : "No pages";
    setAvailable(button("page-back"), current > 0);
    setAvailable(button("page-on"), current < count - 1);
}

export const currentPage = (): number => current;

export function showPages(svgs: string[], notes: Advice[]): void {
    const boxes = notes.map(({ text }) => element("p", { class: "message" }, text));
    part("sheet-notes").replaceChildren(...boxes);
    const made = svgs.map(pageOf);
    const [width, height] = ["width", "height"].map((side) =>
        made[0]?.firstElementChild?.getAttribute(side),
    );
    part("paper-size").textContent = `@page { size: ${width} ${height}; margin: 0 }`;
    pages.style.setProperty("--paper-height", height ?? "");
    pages.replaceChildren(...made);
    turnTo(current);
}

export function setBusy(busy: boolean): void {
    part("preview").setAttribute("aria-busy", String(busy));
}

/** Pages that no longer match the form stay in view, dimmed, but can't be handed out. */
export function setObstacle(text: string | undefined, ...fixes: HTMLElement[]): void {
    if (part("obstacle").contains(document.activeElement)) button("print").focus();
    part("preview").classList.toggle("stale", text !== undefined);
    part("obstacle").hidden = text === undefined;
    part("obstacle-text").textContent = text ?? "";
    part("obstacle-fixes").replaceChildren(...fixes);
    for (const each of part("preview").querySelectorAll<HTMLElement>("[data-needs-sheets]"))
        setAvailable(each, text === undefined);
}

button("page-back").onclick = (): void => turnTo(current - 1);
button("page-on").onclick = (): void => turnTo(current + 1);
