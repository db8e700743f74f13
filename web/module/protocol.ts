// What the page and the package ask of the engine, and what web/engine/*.c answers.
import type { Notice } from "./notice.ts";
import type { Finds, Place, Puzzle as SavedPuzzle, Solutions } from "./results.ts";

/** Names and values as for wg_options_set. */
export type Options = [name: string, value: string][];

/** It has a result or an error, and the notes and warnings that came before that. */
export interface Reply {
    result?: object;
    error?: Notice;
    notices: Notice[];
}

/** What is sent on the way to a reply. */
export interface Headway {
    done: number;
    count: number;
}

export interface ListEntry {
    text: string;
    clue?: string | undefined;
}

export interface Word extends ListEntry {
    /** The user's own, as a data URI. */
    picture?: string;
    cells: string[];
}

/** The little that the page reads of a saved puzzle by itself. */
export interface Saved {
    kind: string;
    language: string;
    title?: string | undefined;
    looks?: Record<string, string>;
    words?: Word[];
    message_text?: string;
    message_fit?: string;
    goal?: string;
    /** In the first puzzle of a book that the page has saved. */
    book?: unknown;
}

export interface Field {
    line: number;
    column: number;
    role: string;
    text: string;
}

export interface List {
    title?: string;
    language: string;
    chapter?: string;
    passage?: string;
    level?: string;
    size?: string;
    shape?: string;
    kind?: string;
    message?: string;
    note?: string;
    words: Word[];
    /** With the option explain, the first list has those of the whole text. */
    fields?: Field[];
}

export interface Choice {
    value: string;
    label: string;
    help: string;
}

/** As wg_option. */
export interface OptionRow {
    preset: string;
    commands: string;
    help: string;
    input:
        | "switch"
        | "choice"
        | "choices"
        | "number"
        | "color"
        | "text"
        | "address"
        | "paragraphs"
        | "pages"
        | "image"
        | "images";
    start?: string;
    kinds?: string;
    /** The switch whose value is its default. */
    follows?: string;
    /** It bears on printing, and so on a saved puzzle too. */
    isLook: boolean;
    /** A saved puzzle keeps it for its whole document. */
    isForAll: boolean;
    choices: Choice[];
}

export interface Catalogue {
    paper: string;
    options: Record<string, OptionRow>;
    /** By style: what it makes usual for other options. */
    styleDefaults: Record<string, Record<string, string>>;
}

export interface Topic {
    name: string;
    title: string;
    count: number;
    pictures: boolean;
    sums: boolean;
}

/** A word, with its picture as SVG or else "". */
export interface Pictured {
    text: string;
    picture: string;
}

/** Where some lists come from: a text or a file, the topics that it names, or words and their settings. */
export interface Source {
    name?: string;
    text?: string;
    bytes?: Uint8Array;
    /** Of a workbook. */
    sheet?: string | undefined;
    topic?: string;
    /** So many topics, in chapters. */
    assorted?: number;
    words?: ListEntry[];
    settings?: Options;
    /** Options that hold for reading it alone. */
    reading?: Options;
}

/** The JSON of a saved puzzle; the lists of a source; or with no field, the built-in words. */
export interface Part {
    saved?: string;
    source?: Source;
    /** For the last of its lists alone. */
    options?: Options;
    redraws?: number;
}

export interface Puzzle {
    code: string;
    /** One line. */
    json: string;
    /** Counted from 1, or 0 if it is not printed. */
    page: number;
    keyPage: number;
    /** Of its sheet, which may run on. */
    pageCount: number;
}

export interface Order {
    parts: Part[];
    options: Options;
    withCover?: boolean;
    withHtml?: boolean;
}

/** The pages and the cover are SVG documents. */
export interface Sheets {
    /** The index of each part's first puzzle. */
    firsts: number[];
    puzzles: Puzzle[];
    /** Whether a book of them is bound on the right. */
    rtl: boolean;
    pages: string[];
    cover?: string;
    html?: string;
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

/** What the list shows of a word. What is hidden is "". The picture is SVG. */
export interface Entry {
    text: string;
    /** Of the text, if only those at odd indices are in the grid. */
    parts: string[];
    clue: string;
    picture: string;
    /** Such as "5" or "5, 5". */
    lengths: string;
}

export interface Progress {
    entries: Entry[];
    begun: boolean;
    won: boolean;
    helped: boolean;
    /** Any later win of the puzzle is helped. */
    revealed: boolean;
    standing: string;
    remark: string;
    /** The code that takes the game up again. */
    save: string;
}

export interface HuntState extends Progress {
    /** For each word, its cells if it is found, and otherwise those that hints have shown. */
    words: { found: boolean; isInOrder: boolean; cells: (Cell & { letter: string })[] }[];
}

export type HuntAction = { action: "hint" } | { action: "trace"; cells: Cell[] };

export type Verdict = "found" | "foundBefore" | "insideAnother" | "notAWord" | "notALine";

interface OpenGame {
    code: string;
    puzzle: { title?: string; language: string; turns?: string; looks?: Record<string, string> };
    rtl: boolean;
    rules: string;
    summary: string;
    /** Wins compare within one. A lesson has none. */
    category: string;
    /** Whether it is the puzzle of the day that was named. */
    isDaily: boolean;
    givesHints: boolean;
    givesWords: boolean;
    /** The most milliseconds that the clock may go on by at a time. */
    longestTick: number;
}

export interface HuntGame extends OpenGame {
    kind: "search" | "trail";
    /** A gap in its shape is "". */
    grid: string[][];
    message: string;
    state: HuntState;
}

export interface ScrambleState extends Progress {
    board: string[][];
    /** For each cell, "" unless it is to be shown as right. */
    lit: string[][];
    moves: number;
    allows: Record<ScrambleAction["action"], boolean>;
    /** The turn that the action made. */
    made?: Move;
    /** While the solution is watched: how many of its moves are made. Its next is the hint. */
    step?: number;
    /** With a hint come the moves left, itself included, and whether those are the fewest. */
    hint?: Move;
    left?: number;
    optimal?: boolean;
}

export type ScrambleAction =
    { action: "undo" | "redo" | "reset" | "help" | "watch" } | ({ action: "move" } & Move);

export interface ScrambleGame extends OpenGame {
    kind: "scramble";
    par: number;
    isProved: boolean;
    start: string[][];
    goal: string[][];
    state: ScrambleState;
}

export type Game = HuntGame | ScrambleGame;

export interface Solution {
    goal: string;
    start: string[][];
    end: string[][];
    rtl: boolean;
    moves: Move[];
    optimal: boolean;
    /** The one that starts from the board and has this goal. */
    puzzle: { code: string };
}

export interface Answer {
    solutions: Solution[];
    report: Solutions;
}

export interface Findings {
    grid: string[][];
    /** The cells of each find of each word. */
    lengths: number[][];
    finds: Finds;
    audit: {
        missing: string[];
        stray: (Place & { text: string })[];
        blocked: (Place & { text: string })[];
    };
}

/** A wg_win. */
export interface Win {
    category: string;
    daily?: string;
    seconds: number;
    moves: number;
    helped: boolean;
}

export interface Commands {
    catalogue(request: { paperLocale: string }): Catalogue;
    topics(request: { query?: string; options: Options }): { topics: Topic[] };
    /** The first few words of each list. */
    previews(request: Source & { options: Options }): { previews: Pictured[][] };
    /** A workbook gives a text for each sheet. */
    decode(request: { name: string; bytes: Uint8Array }): {
        isSaved: boolean;
        texts: { text: string; sheet?: string }[];
    };
    /** For the lists of some files that have none of their own. */
    titles(request: { names: string[] }): { titles: string[] };
    read(request: { source: Source; options: Options }): { lists: List[] };
    /** What a text has, unchecked. A list with no title has "". */
    entries(request: { source: Source; options: Options }): {
        entries: {
            lists: { settings: Record<string, string>; words: ListEntry[] }[];
            fields: Field[];
        };
    };
    make(request: Order): Sheets;
    /** The pages alone, with the widths of their text estimated. */
    draw(request: Order): { pages: string[] };
    /** The saved puzzles alone. */
    write(request: Order): { written: SavedPuzzle[] };
    /** Those of a saved file. */
    puzzles(request: { text: string; mustBeSound?: boolean }): { puzzles: Saved[] };
    day(request: { options: Options }): { code: string; title: string };
    /** Starts the game that `hunt` or `scramble` then acts on. */
    open(request: { code: string; today?: string }): Game;
    hunt(request: HuntAction): HuntState & { word: number; verdict?: Verdict };
    scramble(request: ScrambleAction): ScrambleState;
    /** The source is that of a dictionary. */
    solve(request: {
        board: string;
        goal?: string | undefined;
        size?: number;
        source?: Source | undefined;
        options: Options;
    }): Answer;
    /** `name` stands for the grid in a notice. */
    find(request: {
        name: string;
        grid: string | Uint8Array;
        source?: Source | undefined;
        options?: Options;
    }): Findings;
    record(request: { wins: Win[]; today: string }): {
        streak: number;
        areBests: boolean[];
        summaries: string[];
    };
}
