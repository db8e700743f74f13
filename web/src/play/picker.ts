// How a player chooses the cells of a word. That is all in which a search and a trail differ.
import type { Cell, Verdict } from "../../module/protocol.ts";
import type { Drag } from "./drag.ts";
import type { LetterGrid } from "./grid.ts";
import type { Viewport } from "./viewport.ts";

/** What a picker gets from the game. */
export interface Field {
    grid: LetterGrid;
    viewport: Viewport;
    say(text: string): void;
    select(cells: Cell[]): void;
    /** Has the cells judged. `isTold` says which verdicts the player hears of. */
    offer(cells: Cell[], isTold?: (verdict: Verdict) => boolean): void;
}

export interface Picker {
    dragFrom(start: Cell): Drag;
    tap(cell: Cell): void;
    /** The keyboard's cursor has come to a cell. */
    hover?(cell: Cell): void;
    takeBack(): void;
    drop(): void;
    draw(cells: Cell[], style: string): SVGElement;
}
