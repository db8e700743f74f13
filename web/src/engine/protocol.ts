// What the page asks of the engine, and what web/engine/*.c answers.

/** Names and values as for wg_options_set. */
export type Options = [name: string, value: string][];

export interface Fix {
    label: string;
    option: string;
    value: string;
}

/** A wg_notice. A text that doesn't apply is "", and a line 0. */
export interface Notice {
    id: string;
    severity: "note" | "warning" | "error";
    text: string;
    advice: string;
    line: number;
    option: string;
    fixes: Fix[];
}

/** Every reply has one of `result` and `error`, and the notes and warnings that came before it. */
export interface Reply {
    result?: object;
    error?: Notice;
    notices: Notice[];
}

/** A failure that the engine didn't report. */
export function errorNotice(text: string): Notice {
    return { id: "page", severity: "error", text, advice: "", line: 0, option: "", fixes: [] };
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

export interface Choice {
    value: string;
    label: string;
    help: string;
}

export interface Catalogue {
    paper: string;
    /** By the name of the option. */
    choices: Record<string, Choice[]>;
    themes: List[];
}

/** A share code and a line of JSON for each puzzle, and an SVG document for each page. */
export interface Sheets {
    codes: string[];
    json: string;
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

interface OpenGame {
    code: string;
    rtl: boolean;
    /** The most milliseconds that the clock may go on by at a time. */
    longestTick: number;
}

export interface SearchGame extends OpenGame {
    kind: "search";
    puzzle: List & { grid: (string | null)[][]; message_text?: string };
    state: SearchState;
}

export interface ScrambleState extends Progress {
    board: string[][];
    moves: number;
    allows: Record<ScrambleAction["action"], boolean>;
    /** The turn that the action made. */
    made?: Move;
    /** With a hint come the moves left, itself included, and whether those are the fewest. */
    hint?: Move;
    left?: number;
    optimal?: boolean;
}

export type ScrambleAction =
    { action: "undo" | "redo" | "reset" | "help" } | ({ action: "move" } & Move);

export interface ScrambleGame extends OpenGame {
    kind: "scramble";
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
    decode(request: { name: string; bytes: Uint8Array }): { text: string; isSaved: boolean };
    read(request: Source & { options: Options }): { lists: List[] };
    /** From saved puzzles, or else a text, or else the built-in words. */
    make(request: Partial<Source> & { saved?: unknown[]; options: Options }): Sheets;
    /** Starts the game that `search` or `scramble` then acts on. */
    open(request: { code: string }): Game;
    search(request: SearchAction): SearchState & { word: number; verdict?: Verdict };
    scramble(request: ScrambleAction): ScrambleState;
    solve(request: { board: string; goal?: string; options: Options }): Answer;
}
