// Printing. The pages go into the document only while the browser prints them.
import { drawing, element, part } from "../dom.ts";

/** By the id of a view: what to print while it shows. */
const printable = new Map<string, string[]>();
let chosen: string[] | undefined;

export function setPrintable(view: string, pages: string[]): void {
    printable.set(view, pages);
    chosen = undefined;
}

function lay(): void {
    const own = [...printable].find(([view]) => !part(view).hidden)?.[1];
    const drawings = (own ? (chosen ?? own) : []).map((svg) => drawing(svg));
    const [width, height] = ["width", "height"].map((side) => drawings[0]?.getAttribute(side));
    part("paper-size").textContent = width ? `@page { size: ${width} ${height}; margin: 0 }` : "";
    part("printout").style.setProperty("--paper-height", height ?? "");
    part("printout").replaceChildren(...drawings.map((each) => element("div", {}, each)));
}

/** Some browsers print after print() has returned, so the pages stay until others are chosen. */
export function printPages(pages: string[]): void {
    chosen = pages;
    lay();
    print();
}

addEventListener("beforeprint", lay);
