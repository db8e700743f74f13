// The page's own wording of numbers, times and moves.
import type { Move } from "./engine/protocol.ts";

export function counted(count: number, noun: string): string {
    return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
    return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Keeps a user's text from reordering the sentence around it. */
export function quoted(text: string): string {
    return `“\u2068${text}\u2069”`;
}

export function clock(seconds: number): string {
    return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** "row 2 left". For people, lines count from 1; on a right-to-left board, columns from the right. */
export function lineAndWay({ isColumn, line, distance }: Move, rtl: boolean): string {
    if (isColumn) return `column ${line + 1} ${distance > 0 ? "down" : "up"}`;
    return `row ${line + 1} ${distance > 0 !== rtl ? "right" : "left"}`;
}

export function moveInWords(move: Move, rtl: boolean): string {
    return `${lineAndWay(move, rtl)} by ${Math.abs(move.distance)}`;
}

/** The local date, as YYYY-MM-DD. */
export function today(): string {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
