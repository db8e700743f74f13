// The Unscrambler's board: tiles that slide and wrap, with a button at each end of each line.
//
// The grid always shows the engine's position. While a line is in motion, a strip lies over it with
// three copies of its tiles, clipped to the board, so what leaves one edge comes in at the other.
import { element, icon } from "../dom.ts";
import type { Cell, Line, Move } from "../../module/protocol.ts";
import { say } from "../wording.ts";
import { moveInWords } from "../words.ts";
import { onDrag, type Drag } from "./drag.ts";
import { LetterGrid, type Look } from "./grid.ts";

const SLIDE_MILLISECONDS = 220;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** `lag` is how far the line was drawn from where the move leaves it, in cells. */
export type Turn = (move: Move, lag: number) => void;

export class SlidingBoard {
    readonly element: HTMLElement;
    readonly grid: LetterGrid;
    private readonly size: number;
    private readonly tiles: HTMLElement;
    private readonly edges: { move: Move; control: HTMLElement }[] = [];
    private strip: HTMLElement | undefined;

    constructor(
        private readonly goal: string[][],
        look: Look,
        private readonly turn: Turn,
        private readonly mayDrag: () => boolean,
    ) {
        this.size = goal.length;
        this.grid = new LetterGrid(goal, look);
        this.tiles = element("div", { class: "tiles", lang: look.language }, this.grid.element);
        const sides = [true, false].flatMap((isColumn) =>
            [-1, 1].map((distance) => this.side(isColumn, distance, look.rtl)),
        );
        const dir = look.rtl ? "rtl" : "ltr";
        this.element = element("div", { class: "slider", dir }, this.tiles, ...sides);
        onDrag(this.grid, 0.08, (start, travel) => this.dragFrom(start, travel));
    }

    /** The arrow keys do what these do, so they are no tab stops. */
    private side(isColumn: boolean, distance: number, rtl: boolean): HTMLElement {
        const controls = this.goal.map((_, line) => {
            const move = { isColumn, line, distance };
            const label = moveInWords(move, rtl);
            const control = element("button", { "aria-label": label, tabindex: -1 }, icon("on"));
            control.onclick = (): void => this.turn(move, -distance);
            this.edges.push({ move, control });
            return control;
        });
        const name = `${isColumn ? "columns" : "rows"}-${distance > 0 ? "on" : "back"}`;
        return element("div", { class: `edge ${name}` }, ...controls);
    }

    private dragFrom(start: Cell, first: Cell): Drag | undefined {
        if (!this.mayDrag()) return undefined;
        const isColumn = Math.abs(first.row) > Math.abs(first.col);
        const line = { isColumn, line: isColumn ? start.col : start.row };
        const strip = this.lift(line);
        let offset = 0;
        return {
            move: (travel): void => {
                offset = (isColumn ? travel.row : travel.col) % this.size;
                strip.style.transform = this.shifted(line, offset);
            },
            end: (): void => {
                const steps = Math.trunc(offset + 0.65 * Math.sign(offset)); // a third will do
                if (steps % this.size) this.turn({ ...line, distance: steps }, offset - steps);
                else this.glide(line, offset - steps);
            },
            cancel: () => this.glide(line, offset),
        };
    }

    private tilesOf({ isColumn, line }: Line): HTMLElement[] {
        const place = (i: number): Cell =>
            isColumn ? { row: i, col: line } : { row: line, col: i };
        return this.goal.flatMap((_, i) => this.grid.at(place(i)) ?? []);
    }

    private lift(line: Line): HTMLElement {
        const tiles = this.tilesOf(line);
        const strip = element(
            "div",
            { class: `strip ${line.isColumn ? "down" : "across"}`, "aria-hidden": "true" },
            ...[...tiles, ...tiles, ...tiles].map((tile) =>
                element("div", { class: tile.className }, tile.textContent),
            ),
        );
        strip.style.setProperty("--line", String(line.line));
        this.strip?.remove();
        return (this.strip = this.tiles.appendChild(strip));
    }

    private shifted({ isColumn }: Line, offset: number): string {
        const share = (100 * (offset - this.size)) / (3 * this.size);
        return isColumn ? `translateY(${share}%)` : `translateX(${this.grid.across * share}%)`;
    }

    /** Slides a line into its place from `lag` cells away. */
    glide(line: Line, lag: number): void {
        const strip = this.lift(line);
        const frames = [lag, 0].map((offset) => ({ transform: this.shifted(line, offset) }));
        const duration = calm.matches ? 0 : SLIDE_MILLISECONDS * Math.sqrt(Math.abs(lag));
        const slide = strip.animate(frames, { duration, easing: "ease-out", fill: "forwards" });
        slide.onfinish = (): void => strip.remove();
    }

    /** With no `lit`, every tile is. */
    paint(letters: string[][], lit?: string[][]): void {
        this.strip?.remove();
        this.grid.forEach((tile, { row, col }) => {
            const letter = letters[row]?.[col]?.trim() ?? "";
            const isHome = lit?.[row]?.[col] !== "";
            tile.textContent = letter;
            tile.className = `tile${letter ? "" : " blank"}${isHome ? " home" : ""}`;
            const name = letter || say("game.blank");
            tile.setAttribute("aria-label", isHome ? say("game.in-place", { tile: name }) : name);
        });
    }

    /** Marks the line of a move, and the button that turns it that way. */
    pointOut(hint: Move | undefined): void {
        for (const tile of hint ? this.tilesOf(hint) : []) tile.classList.add("hinted");
        for (const { move, control } of this.edges) {
            const isIt =
                move.isColumn === hint?.isColumn &&
                move.line === hint.line &&
                move.distance === Math.sign(hint.distance);
            control.classList.toggle("hinted", isIt);
        }
    }
}
