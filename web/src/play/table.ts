// What a game gets from the frame around it.
import type { Engine } from "../engine/client.ts";
import type { Progress } from "../engine/protocol.ts";

export interface Table {
    engine: Engine;
    /** Aborts when the player leaves the game. */
    signal: AbortSignal;
    /** Shows a line under the board, and announces it. */
    say(text: string): void;
    /** Call with each new state. `standing` is for the list of games, and `result` for a win. */
    record(progress: Progress, standing: string, result: string): void;
}
