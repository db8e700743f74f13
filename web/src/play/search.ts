// Picking a straight word by its two ends.
import type { Cell } from "../../module/protocol.ts";
import { say } from "../wording.ts";
import type { Drag } from "./drag.ts";
import { isSameCell } from "./grid.ts";
import { stroke } from "./ink.ts";
import type { Field, Picker } from "./picker.ts";

/** The cells from one end to the other, or just those two if they aren't in line. */
function cellsBetween(from: Cell, to: Cell): Cell[] {
    const [down, across] = [to.row - from.row, to.col - from.col];
    if (down && across && Math.abs(down) !== Math.abs(across)) return [from, to];
    return Array.from({ length: 1 + Math.max(Math.abs(down), Math.abs(across)) }, (_, i) => ({
        row: from.row + i * Math.sign(down),
        col: from.col + i * Math.sign(across),
    }));
}

export class EndPicker implements Picker {
    readonly draw = stroke;
    private anchor: Cell | undefined;

    constructor(private readonly field: Field) {}

    /** The line keeps to the nearest of the eight directions, so a rough stroke will do. */
    dragFrom(start: Cell): Drag {
        let end = start;
        const move = (travel: Cell, at: PointerEvent): void => {
            const { row, col } = this.field.grid.placeOf(at);
            const [y, x] = [row - start.row, col - start.col];
            const angle = (Math.round(Math.atan2(y, x) / (Math.PI / 4)) * Math.PI) / 4;
            const [down, across] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
            let steps = Math.round((y * down + x * across) / (down * down + across * across));
            do end = { row: start.row + steps * down, col: start.col + steps * across };
            while (steps-- > 0 && !this.field.grid.at(end)?.textContent);
            this.select(start, end);
            this.field.viewport.creep({ at, moved: () => move(travel, at) });
        };
        return { move, end: () => this.pick(start, end), cancel: () => this.drop() };
    }

    tap(cell: Cell): void {
        const letter = this.field.grid.at(cell)?.textContent;
        if (this.anchor) {
            this.pick(this.anchor, cell);
        } else if (letter) {
            this.select(cell, cell);
            this.field.say(say("game.other-end", { letter }));
        }
    }

    hover(cell: Cell): void {
        if (this.anchor) this.select(this.anchor, cell);
    }

    takeBack(): void {
        this.drop();
    }

    drop(): void {
        this.anchor = undefined;
        this.field.select([]);
    }

    private select(anchor: Cell, end: Cell): void {
        this.field.select(cellsBetween((this.anchor = anchor), end));
    }

    private pick(from: Cell, to: Cell): void {
        const isOneCell = isSameCell(from, to);
        this.drop();
        if (isOneCell) this.field.say(say("game.dropped"));
        this.field.offer([from, to], (verdict) => !isOneCell || verdict !== "notAWord");
    }
}
