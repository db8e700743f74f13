// What the page asks of the engine, and what web/engine/*.c answers.

/** Names and values as for wg_options_set. */
export type Options = [name: string, value: string][];

/** A wg_error: `option` is the field at fault, and `value` one that would work. Either may be "". */
export interface Fault {
    message: string;
    option: string;
    value: string;
}

export interface Word {
    text: string;
    cells: string[];
    clue?: string;
}

export interface List {
    title?: string;
    language: string;
    words: Word[];
}

export interface Catalogue {
    paper: string;
    languages: string[];
    shapes: string[];
    themes: List[];
}

/** `notes` has a line for each guess. */
export interface Reading {
    notes: string;
    lists: List[];
}

/** A share code and a line of JSON for each puzzle, and an SVG document for each page. */
export interface Sheets {
    codes: string[];
    json: string;
    notes: string;
    pages: string[];
}

export interface Cell {
    row: number;
    col: number;
}

export interface Line {
    isColumn: boolean;
    line: number;
}

export interface Move extends Line {
    distance: number;
}

export interface Progress {
    won: boolean;
    helped: boolean;
    /** The code that takes the game up again. */
    save: string;
}

export interface SearchState extends Progress {
    /** For each word, its cells if it is found, and otherwise those that hints have shown. */
    words: { found: boolean; cells: Cell[] }[];
}

export type SearchAction =
    | { action: "hint" }
    | { action: "pick"; row: number; col: number; endRow: number; endCol: number };

export type Verdict = "found" | "foundBefore" | "insideAnother" | "notAWord" | "notALine";

export interface SearchGame {
    kind: "search";
    code: string;
    rtl: boolean;
    puzzle: List & { grid: (string | null)[][]; message_text?: string };
    state: SearchState;
}

export interface ScrambleState extends Progress {
    board: string[][];
    moves: number;
    canRedo: boolean;
    /** The turn that the action made. */
    made?: Move;
    /** With a hint come the moves left, itself included, and whether those are the fewest. */
    hint?: Move;
    left?: number;
    optimal?: boolean;
}

export type ScrambleAction =
    { action: "undo" | "redo" | "reset" | "hint" } | ({ action: "move" } & Move);

export interface ScrambleGame {
    kind: "scramble";
    code: string;
    rtl: boolean;
    puzzle: { title?: string; language: string; goal: string; par: number };
    goal: string[][];
    state: ScrambleState;
}

export type Game = SearchGame | ScrambleGame;

export interface Solution {
    goal: string;
    rtl: boolean;
    moves: Move[];
    optimal: boolean;
    /** Of the puzzle that starts from the board and has this goal. */
    code: string;
}

export interface Answer {
    solutions: Solution[];
    complete: boolean;
}

interface Source {
    name: string;
    text: string;
}

export interface Commands {
    catalogue(request: { locale: string }): Catalogue;
    decode(request: { name: string; bytes: Uint8Array }): { text: string; notes: string };
    read(request: Source & { options: Options }): Reading;
    make(request: Source & { options: Options; count: number }): Sheets;
    /** Without a text, it deals from the built-in dictionary. */
    deal(request: Partial<Source> & { options: Options; count: number }): Sheets;
    reprint(request: { saved: unknown[]; options: Options }): Sheets;
    /** Starts the game that `search` or `scramble` then acts on. */
    open(request: { code: string }): Game;
    search(request: SearchAction): SearchState & { word: number; verdict?: Verdict };
    scramble(request: ScrambleAction): ScrambleState;
    solve(request: { board: string; goal?: string; options: Options }): Answer;
}
