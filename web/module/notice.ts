// What the engine has to tell: its guesses, its warnings and its failures.

/** A setting that answers a notice. The label suits a button. */
export interface Fix {
    label: string;
    option: string;
    value: string;
}

/** A text that doesn't apply is "", and a number 0. The wording may change, but an id doesn't. */
export interface Notice {
    id: string;
    severity: "note" | "warning" | "error";
    /** What happened. */
    text: string;
    /** What the user could do, apart from the fixes. */
    advice: string;
    /** All of it in one line, with options named as flags. */
    message: string;
    /** The name of the file that it is about, and a line of that, counted from 1. */
    source: string;
    line: number;
    /** The title of the list that it is about, where there are several. */
    list: string;
    /** The first puzzle that it is about, counted from 1. */
    puzzle: number;
    option: string;
    fixes: Fix[];
    /** @internal The part of an order that it is about, counted from 1. */
    part: number;
}

/** @internal A failure that the engine didn't report. */
export function plainNotice(id: string, text: string): Notice {
    return {
        id,
        severity: "error",
        text,
        advice: "",
        message: text,
        source: "",
        line: 0,
        list: "",
        puzzle: 0,
        option: "",
        fixes: [],
        part: 0,
    };
}

export class WordgridError extends Error {
    override readonly name = "WordgridError";
    /** Such as "wont-fit". */
    readonly id: string;
    readonly fixes: Fix[];
    readonly notice: Notice;
    /** @internal The notes and warnings that came before it. */
    readonly others: Notice[];

    /** @internal */
    constructor(notice: Notice, others: Notice[]) {
        super(notice.message);
        this.id = notice.id;
        this.fixes = notice.fixes;
        this.notice = notice;
        this.others = others;
    }
}
