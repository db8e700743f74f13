// The games that were won. Each is a record that never changes, so two tabs can't lose one.
import { helper } from "../engine/client.ts";
import type { Game, Progress, Win } from "../engine/protocol.ts";
import type { Fields } from "../fields.ts";
import { newName } from "../storage/database.ts";
import { Shelf } from "../storage/shelf.ts";
import { clock, counted, today } from "../words.ts";
import { allSaves, saves, type Save } from "./saves.ts";

export interface KeptWin extends Win {
    title: string;
    summary: string;
    /** In milliseconds since 1970. */
    when: number;
}

function isWin(record: Fields): record is Fields & KeptWin {
    const { category, daily = "", title, summary, seconds, moves, when, helped } = record;
    return (
        [category, daily, title, summary].every((text) => typeof text === "string") &&
        [seconds, moves, when].every((each) => Number.isSafeInteger(each) && Number(each) >= 0) &&
        typeof helped === "boolean"
    );
}

export const winShelf = new Shelf("win", isWin);

export function keepWin(game: Game, state: Progress & { moves?: number }, save: Save): KeptWin {
    const { category, summary } = game;
    const { moves = 0, helped } = state;
    const { title, daily, seconds, played } = save;
    const win = {
        category,
        summary,
        title,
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
    return [moves && counted(moves, "move"), clock(seconds), helped && "with help"]
        .filter(Boolean)
        .join(", ");
}

/** The wins come with the latest first. */
export async function playersRecord(): Promise<{
    wins: KeptWin[];
    bests: KeptWin[];
    streak: number;
}> {
    const wins = winShelf
        .all()
        .map(([, win]) => win)
        .sort((a, b) => a.when - b.when);
    const { streak, areBests } = await helper.ask("record", { wins, today: today() });
    return { bests: wins.filter((_, i) => areBests[i]), wins: wins.reverse(), streak };
}

/** Release 1.0 kept no wins, and didn't note whether a game was begun. Its codes tell both. */
export async function adoptOldSaves(): Promise<void> {
    for (const [code, old] of allSaves().filter(([, save]) => save.begun === undefined)) {
        const game = await helper.ask("open", { code: old.game }).catch(() => undefined);
        if (!game || saves.read(code)?.begun !== undefined) continue;
        if (old.won) keepWin(game, game.state, old);
        saves.write(code, { ...old, begun: game.state.begun, counted: old.won });
    }
}
