// The page's own wording of times and moves.
import type { Move } from "../module/protocol.ts";
import { say } from "./wording.ts";

export function clock(seconds: number): string {
    return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** For people, lines count from 1; on a right-to-left board, columns from the right. */
export function moveInWords({ isColumn, line, distance }: Move, rtl: boolean): string {
    const across = distance > 0 !== rtl ? "move.right" : "move.left";
    const id = isColumn ? (distance > 0 ? "move.down" : "move.up") : across;
    return say(id, { line: line + 1, count: Math.abs(distance) });
}

/** The local date, as YYYY-MM-DD. */
export function dayOf(date: Date): string {
    return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const today = (): string => dayOf(new Date());
