// Lines and rings over a grid of letters, whose cells are one unit apart.
import { svgElement } from "../dom.ts";
import type { Cell } from "../../module/protocol.ts";

export function stroke(cells: Cell[], style: string): SVGElement {
    const points = [...cells.slice(0, 1), ...cells].map(({ row, col }) => `${col} ${row}`);
    return svgElement("path", { d: `M${points.join("L")}`, class: style });
}

export const ring = ({ row, col }: Cell, style: string): SVGElement =>
    svgElement("circle", { cx: col, cy: row, r: 0.42, class: style });

/** A line that winds is thin, so each of its letters gets a bead. */
export const beads = (cells: Cell[], style: string): SVGElement =>
    svgElement(
        "g",
        { class: `beads ${style}` },
        stroke(cells, ""),
        ...cells.map((cell) => ring(cell, "")),
    );
