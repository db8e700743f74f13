// Games between visits, each under the code of its puzzle.
import { Shelf, type Fields } from "../storage.ts";

export interface Save {
    /** The engine's code for the game. */
    game: string;
    /** When `game` last changed, in milliseconds since 1970. */
    changed?: number;
    seconds: number;
    won: boolean;
    letters?: string;
    /** For the list of games. `played` is in milliseconds since 1970. */
    title: string;
    standing: string;
    played: number;
}

const MOST_KEPT = 200;

function isSave(record: Fields): record is Fields & Save {
    const { game, changed = 0, seconds, won, letters = "", title, standing, played } = record;
    return (
        [game, letters, title, standing].every((text) => typeof text === "string") &&
        [changed, seconds, played].every((number) => typeof number === "number" && number >= 0) &&
        typeof won === "boolean"
    );
}

export const saves = new Shelf("game", isSave);

/** The latest first. */
export function allSaves(): [code: string, save: Save][] {
    return saves
        .names()
        .flatMap((code): [string, Save][] => {
            const save = saves.read(code);
            return save ? [[code, save]] : [];
        })
        .sort(([, a], [, b]) => b.played - a.played);
}

/** Finished games go before any that are still in play. */
export function forgetOldSaves(): void {
    if (saves.names().length <= MOST_KEPT) return;
    const ranked = allSaves().sort(([, a], [, b]) => Number(a.won) - Number(b.won));
    for (const [code] of ranked.slice(MOST_KEPT)) saves.remove(code);
}
