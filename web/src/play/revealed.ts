// The puzzles whose solutions the player has seen, in any game or in Solve. No later win is a best.
import type { Game } from "../../module/protocol.ts";
import type { Fields } from "../fields.ts";
import { Shelf } from "../storage/shelf.ts";

const shelf = new Shelf("revealed", (record): record is Fields => Boolean(record));

/** One board has many codes, which differ in their titles and their solutions. */
export const nameOfBoard = (start: string[][], goal: string[][]): string =>
    [start, goal]
        .map((board) =>
            board
                .flat()
                .map((cell) => cell || " ")
                .join("")
                .toLowerCase(),
        )
        .join("/");

export const nameOfPuzzle = (game: Game): string =>
    game.kind === "scramble" ? nameOfBoard(game.start, game.goal) : game.code;

export const isRevealed = (name: string): boolean => shelf.read(name) !== undefined;

export function reveal(name: string): void {
    if (!isRevealed(name)) shelf.write(name, {});
}
