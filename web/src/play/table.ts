// What a game gets from the frame around it.
import type { Engine } from "../engine/client.ts";
import type { Progress } from "../../module/protocol.ts";

export interface Table {
    engine: Engine;
    /** Aborts when the player leaves the game. */
    signal: AbortSignal;
    /** Shows a line under the board, and announces it. */
    say(text: string): void;
    /** Call with each new state. `result` is told for a win. With none, the game and its clock wait. */
    record(progress: Progress, result: string | undefined): void;
}

/** Hears the keys wherever the focus is, but for in a dialog. `take` says whether it used one. */
export function onKeys({ signal }: Table, take: (event: KeyboardEvent) => boolean): void {
    const hear = (event: KeyboardEvent): void => {
        const isForMenu =
            event.target instanceof HTMLSelectElement && event.key.length > 1 && !event.shiftKey;
        if (event.altKey || isForMenu || document.querySelector("dialog[open]")) return;
        if (take(event)) event.preventDefault();
    };
    document.addEventListener("keydown", hear, { signal });
}
