// A drag that starts on a cell, by mouse, pen or finger.
import type { Cell } from "../../module/protocol.ts";
import type { LetterGrid } from "./grid.ts";

export interface Drag {
    /** `travel` is in cells. */
    move(travel: Cell, event: PointerEvent): void;
    end(): void;
    cancel(): void;
}

/** A press becomes a drag once it has gone `slack` cells; until then it may still be a click. */
export function onDrag(
    grid: LetterGrid,
    slack: number,
    begin: (start: Cell, travel: Cell) => Drag | undefined,
): void {
    const surface = grid.element;
    let press: { event: PointerEvent; start: Cell; drag?: Drag | undefined } | undefined;
    surface.onpointerdown = (event): void => {
        const start = grid.cellOf(event.target);
        press?.drag?.cancel(); // a second finger means to pan
        press = start && event.isPrimary && event.button === 0 ? { event, start } : undefined;
    };
    surface.onpointermove = (event): void => {
        if (press?.event.pointerId !== event.pointerId || !event.buttons) return;
        const travel = grid.travel(press.event, event);
        if (!press.drag && Math.hypot(travel.row, travel.col) > slack) {
            press.drag = begin(press.start, travel);
            surface.setPointerCapture(event.pointerId); // so no click on a cell follows
        }
        press.drag?.move(travel, event);
    };
    const release = (event: PointerEvent): void => {
        if (press?.event.pointerId !== event.pointerId) return;
        press.drag?.[event.type === "pointerup" ? "end" : "cancel"]();
        press = undefined;
    };
    surface.onpointerup = surface.onpointercancel = release;
}
