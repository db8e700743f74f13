// The games that were won. Each is a record that never changes, so two tabs can't lose one.
import { helper } from "../engine/client.ts";
import type { Game, Progress, Win } from "../../module/protocol.ts";
import type { Fields } from "../fields.ts";
import { newName } from "../storage/database.ts";
import { Shelf } from "../storage/shelf.ts";
import { say } from "../wording.ts";
import { clock, today } from "../words.ts";
import { allSaves, glanceAt, saves, type Save } from "./saves.ts";

export interface KeptWin extends Win {
    /** The puzzle's own. */
    title?: string;
    /** In milliseconds since 1970. */
    when: number;
}

function isWin(record: Fields): record is Fields & KeptWin {
    const { category, daily = "", title = "", seconds, moves, when, helped } = record;
    return (
        [category, daily, title].every((text) => typeof text === "string") &&
        [seconds, moves, when].every((each) => Number.isSafeInteger(each) && Number(each) >= 0) &&
        typeof helped === "boolean"
    );
}

export const winShelf = new Shelf("win", isWin);

export function keepWin(game: Game, state: Progress & { moves?: number }, save: Save): KeptWin {
    const {
        category,
        puzzle: { title },
    } = game;
    const { moves = 0, helped } = state;
    const { daily, seconds, played } = save;
    const win = {
        category,
        ...(title && { title }),
        moves,
        helped,
        seconds: Math.floor(seconds),
        when: Math.floor(played),
        ...(daily && { daily }),
    };
    winShelf.write(newName(), win);
    return win;
}

export function resultOf({ seconds, moves, helped }: Win): string {
    return say("play.result", { moves, time: clock(seconds), helped: String(helped) });
}

type Told = KeptWin & { summary: string };

/** The wins come with the latest first. */
export async function playersRecord(): Promise<{
    wins: Told[];
    bests: Told[];
    streak: number;
}> {
    const wins = winShelf
        .all()
        .map(([, win]) => win)
        .sort((a, b) => a.when - b.when);
    const { streak, areBests, summaries } = await helper.ask("record", { wins, today: today() });
    const told = wins.map((win, i) => ({ ...win, summary: summaries[i] ?? "" }));
    return { bests: told.filter((_, i) => areBests[i]), wins: told.reverse(), streak };
}

/** Release 1.0 kept no wins, and didn't note whether a game was begun. Its codes tell both. */
export async function adoptOldSaves(): Promise<void> {
    for (const [code, old] of allSaves().filter(([, save]) => save.begun === undefined)) {
        const game = await glanceAt(old);
        if (!game || saves.read(code)?.begun !== undefined) continue;
        if (old.won) keepWin(game, game.state, old);
        saves.write(code, { ...old, begun: game.state.begun, counted: old.won });
    }
}
