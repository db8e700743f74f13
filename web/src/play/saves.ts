// Games between visits, each under the code of its puzzle.
import { helper } from "../engine/client.ts";
import type { Game } from "../../module/protocol.ts";
import type { Fields } from "../fields.ts";
import { Shelf } from "../storage/shelf.ts";
import { dateOf, say } from "../wording.ts";

export interface Save {
    /** The engine's code for the game. */
    game: string;
    /** When `game` last changed, in milliseconds since 1970. */
    changed?: number;
    seconds: number;
    /** Release 1.0 didn't record this. */
    begun?: boolean;
    won: boolean;
    /** Whether it is among the wins already. */
    counted?: boolean;
    /** The moves of the best win that it has counted, and whether its last had help. */
    fewest?: number;
    helped?: boolean;
    /** The case of its letters, which release 1.0 kept here and not in the code. */
    letters?: string;
    /** The date of a day's puzzle. */
    daily?: string;
    /** For the list of games. `number` is its place in a set, and `played` a time like `changed`. */
    number?: number;
    played: number;
}

const MOST_IDLE = 200;

function isSave(record: Fields): record is Fields & Save {
    const { game, letters = "", daily = "" } = record;
    const {
        changed = 0,
        seconds,
        played,
        number = 0,
        begun = false,
        won,
        counted = false,
        fewest = 0,
        helped = false,
    } = record;
    return (
        [game, letters, daily].every((text) => typeof text === "string") &&
        [changed, seconds, played, number, fewest].every(
            (each) => typeof each === "number" && each >= 0,
        ) &&
        [begun, won, counted, helped].every((flag) => typeof flag === "boolean")
    );
}

export const saves = new Shelf("game", isSave);

export const isUnfinished = ({ begun = true, won }: Save): boolean => begun && !won;

/** A save holds no words, so the engine tells how it stands. One that is damaged gives nothing. */
export const glanceAt = ({ game }: Save): Promise<Game | undefined> =>
    helper.ask("open", { code: game }).catch(() => undefined);

export const nameOfDay = (daily: string): string =>
    dateOf(new Date(`${daily}T12:00`), { dateStyle: "long" });

export function titleOf(game: Game, daily: string | undefined): string {
    if (game.puzzle.title) return game.puzzle.title;
    if (daily) return nameOfDay(daily);
    if (game.kind === "scramble") return say("game.board-title", { size: game.goal.length });
    return game.kind === "search" ? say("solve.word-search") : game.summary;
}

/** The latest first. */
export function allSaves(): [code: string, save: Save][] {
    return saves.all().sort(([, a], [, b]) => b.played - a.played);
}

/** A game that is unfinished is never forgotten. */
export function forgetOldSaves(): void {
    if (saves.names().length <= MOST_IDLE) return;
    const idle = allSaves().filter(([, save]) => save.begun !== undefined && !isUnfinished(save));
    for (const [code] of idle.slice(MOST_IDLE)) saves.remove(code);
}
