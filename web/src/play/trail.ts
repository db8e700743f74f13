// Tracing a winding word, a cell at a time.
import type { Cell } from "../../module/protocol.ts";
import type { Drag } from "./drag.ts";
import { isSameCell } from "./grid.ts";
import { beads } from "./ink.ts";
import type { Field, Picker } from "./picker.ts";

/** A drag takes a letter within this many cells of its middle. That leaves a wide gap at each
 * corner, through which a thumb can go diagonally. Without diagonals, no gap is needed. */
const REACH = 0.4;
const REACH_WITHOUT_DIAGONALS = 0.5;
const SAMPLES_PER_CELL = 8;

const distance = (a: Cell, b: Cell): number => Math.hypot(a.row - b.row, a.col - b.col);

export class RoutePicker implements Picker {
    readonly draw = beads;
    private route: Cell[] = [];

    constructor(
        private readonly field: Field,
        private readonly hasDiagonals: boolean,
    ) {}

    /** A quick stroke sends few events, so the way between two is walked. */
    dragFrom(start: Cell): Drag {
        let last = start;
        const isGoingOn = isSameCell(start, this.route.at(-1) ?? { row: -1, col: -1 });
        this.select(isGoingOn ? this.route : [start]);
        const move = (travel: Cell, at: PointerEvent): void => {
            const now = this.field.grid.placeOf(at);
            const samples = Math.ceil(SAMPLES_PER_CELL * distance(last, now));
            for (let i = 1; i <= samples; i++)
                this.passOver({
                    row: last.row + ((now.row - last.row) * i) / samples,
                    col: last.col + ((now.col - last.col) * i) / samples,
                });
            last = now;
            this.field.viewport.creep({ at, moved: () => move(travel, at) });
        };
        const end = (): void => {
            this.field.offer(this.route);
            this.drop();
        };
        return { move, end, cancel: () => this.drop() };
    }

    private touchesEnd(cell: Cell): boolean {
        const end = this.route.at(-1);
        return !!end && distance(end, cell) < (this.hasDiagonals ? 2 : Math.SQRT2);
    }

    private passOver(point: Cell): void {
        const cell = { row: Math.round(point.row), col: Math.round(point.col) };
        const reach = this.hasDiagonals ? REACH : REACH_WITHOUT_DIAGONALS;
        if (distance(point, cell) > reach || !this.field.grid.at(cell)?.textContent) return;
        const place = this.route.findIndex((each) => isSameCell(each, cell));
        if (place < 0 && this.touchesEnd(cell)) this.select([...this.route, cell]);
        else if (place >= 0 && place === this.route.length - 2) this.takeBack();
    }

    /** A cell of the route cuts it back to there, and one that is out of reach starts another. The
     * game drops the route as soon as it is a word. A second tap on its end asks why it isn't. */
    tap(cell: Cell): void {
        const { field, route } = this;
        const place = route.findIndex((each) => isSameCell(each, cell));
        if (!field.grid.at(cell)?.textContent) return;
        if (place >= 0 && place === route.length - 1) {
            field.offer(route);
            return this.drop();
        }
        const kept = place >= 0 ? route.slice(0, place) : this.touchesEnd(cell) ? route : [];
        this.select([...kept, cell]);
        field.offer(this.route, (verdict) => verdict === "found");
    }

    takeBack(): void {
        this.select(this.route.slice(0, -1));
    }

    drop(): void {
        this.select([]);
    }

    private select(route: Cell[]): void {
        this.field.select((this.route = route));
        if (route.length)
            this.field.say(route.map((cell) => this.field.grid.at(cell)?.textContent).join(""));
    }
}
