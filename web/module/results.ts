// Puzzles and answers, as the command line writes them in JSON. Rows and columns count from 0.

export type Direction = "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";

export interface Place {
    row: number;
    col: number;
    direction: Direction;
}

export interface HiddenWord {
    text: string;
    /** Each is one letter as a reader sees it. */
    cells: string[];
    /** The part of the text that the cells spell, if that is not all of it. */
    headword?: string;
    clue?: string;
    /** The user's own, as a data URI. */
    picture?: string;
    /** It is not listed. */
    bonus?: true;
}

interface SavedPuzzle {
    format: "wordgrid";
    version: number;
    title?: string;
    language: string;
    seed: string;
    number: number;
    /** The options for printing that it was made with. */
    looks?: Record<string, string>;
}

export interface Search extends SavedPuzzle {
    kind: "search";
    directions: Direction[];
    /** A cell outside the shape is null. */
    grid: (string | null)[][];
    words: (HiddenWord & Place)[];
    message?: string[];
    message_text?: string;
    message_fit?: "first";
    missing?: "vowels";
    filler?: "own";
}

export interface Trail extends SavedPuzzle {
    kind: "trail";
    turns: "any" | "square" | "one";
    grid: (string | null)[][];
    words: (HiddenWord & { path: [row: number, col: number][] })[];
    span?: "yes";
    filler?: "own";
}

export interface Scramble extends SavedPuzzle {
    kind: "scramble";
    size: number;
    /** The cells in reading order, with a space for a blank. */
    board: string;
    goal: string;
    par: number;
    par_proven: boolean;
    /** Such as "R 0 -1": a row or a column, its number, and how far it turns. */
    moves: string[];
    code: string;
    daily?: string;
    mystery?: true;
}

export type Puzzle = Search | Trail | Scramble;

export interface Finds {
    words: { text: string; found: Place[] }[];
    /** The letters that no word uses, in reading order. */
    leftover: string;
}

export interface Solutions {
    board: string;
    /** No other goal exists. */
    complete: boolean;
    /** A solution is optimal if no shorter way to its goal exists. */
    solutions: { goal: string; moves: string[]; optimal: boolean }[];
}
