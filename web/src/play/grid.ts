// A grid of letters in the ARIA grid pattern: one tab stop, and arrow keys within it.
import { element } from "../dom.ts";
import type { Cell } from "../../module/protocol.ts";
import { say } from "../wording.ts";

const ARROWS: Record<string, Cell> = {
    ArrowUp: { row: -1, col: 0 },
    ArrowDown: { row: 1, col: 0 },
    ArrowLeft: { row: 0, col: -1 },
    ArrowRight: { row: 0, col: 1 },
};

const clamp = (value: number, count: number): number => Math.max(0, Math.min(value, count - 1));

export const isSameCell = (a: Cell, b: Cell): boolean => a.row === b.row && a.col === b.col;

export interface Look {
    label: string;
    language: string;
    /** Whether the first column is on the right. */
    rtl: boolean;
}

export class LetterGrid {
    readonly element: HTMLElement;
    readonly rows: number;
    readonly cols: number;
    /** 1 if columns count rightward on the screen, and -1 if leftward. */
    readonly across: number;
    cursor: Cell = { row: 0, col: 0 };
    private readonly cells: HTMLElement[][];

    constructor(letters: string[][], { label, language, rtl }: Look) {
        this.rows = letters.length;
        this.cols = letters[0]?.length ?? 0;
        this.across = rtl ? -1 : 1;
        this.cells = letters.map((row) =>
            row.map((letter) => {
                const cell = element("div", { role: "gridcell", tabindex: -1 }, letter);
                if (!letter) cell.setAttribute("aria-label", say("game.outside"));
                return cell;
            }),
        );
        this.element = element(
            "div",
            {
                role: "grid",
                "aria-label": label,
                "aria-describedby": "rules keys",
                dir: rtl ? "rtl" : "ltr",
            },
            ...this.cells.map((row) => element("div", { role: "row", lang: language }, ...row)),
        );
        this.element.addEventListener("focusin", ({ target }) => {
            this.setCursor(this.cellOf(target) ?? this.cursor);
        });
        this.setCursor({ row: 0, col: Math.max(letters[0]?.findIndex(Boolean) ?? 0, 0) });
    }

    /** Lets the style sheet size what is around this grid. */
    fit(frame: HTMLElement): void {
        const hasWideLetters = this.cells.some((row) => row.some((c) => c.textContent.length > 1));
        frame.style.setProperty("--rows", String(this.rows));
        frame.style.setProperty("--cols", String(this.cols));
        frame.style.setProperty("--letter", hasWideLetters ? "0.44" : "0.58");
    }

    at({ row, col }: Cell): HTMLElement | undefined {
        return this.cells[row]?.[col];
    }

    forEach(visit: (cell: HTMLElement, place: Cell) => void): void {
        this.cells.forEach((cells, row) => cells.forEach((cell, col) => visit(cell, { row, col })));
    }

    cellOf(target: EventTarget | null): Cell | undefined {
        for (const [row, cells] of this.cells.entries()) {
            const col = cells.indexOf(target as HTMLElement);
            if (col >= 0) return { row, col };
        }
        return undefined;
    }

    /** How far a pointer has gone, in rows and columns, fractions included. */
    travel(from: PointerEvent, to: PointerEvent): Cell {
        const side = this.element.getBoundingClientRect().width / this.cols;
        return {
            row: (to.clientY - from.clientY) / side,
            col: (this.across * (to.clientX - from.clientX)) / side,
        };
    }

    /** Where a pointer is, with whole numbers at the middles of cells. */
    placeOf({ clientX, clientY }: PointerEvent): Cell {
        const { left, top, width, height } = this.element.getBoundingClientRect();
        return {
            row: ((clientY - top) * this.rows) / height - 0.5,
            col: ((clientX - left) * this.cols) / width - 0.5,
        };
    }

    /** The way that an arrow key points. */
    stepOf({ key }: KeyboardEvent): Cell | undefined {
        const step = ARROWS[key];
        return step && { row: step.row, col: this.across * step.col };
    }

    /** Moves the focus if the key is one for that. */
    navigate(event: KeyboardEvent): boolean {
        const { row, col } = this.cursor;
        const step = this.stepOf(event);
        const jumps: Record<string, Cell> = {
            Home: { row: event.ctrlKey ? 0 : row, col: 0 },
            End: { row: event.ctrlKey ? this.rows : row, col: this.cols },
            PageUp: { row: 0, col },
            PageDown: { row: this.rows, col },
        };
        const goal = step ? { row: row + step.row, col: col + step.col } : jumps[event.key];
        if (!goal || event.altKey || event.metaKey) return false;
        this.focus({ row: clamp(goal.row, this.rows), col: clamp(goal.col, this.cols) });
        return true;
    }

    focus(cell: Cell = this.cursor): void {
        this.setCursor(cell);
        this.at(cell)?.focus();
    }

    private setCursor(cell: Cell): void {
        this.at(this.cursor)?.setAttribute("tabindex", "-1");
        this.at((this.cursor = cell))?.setAttribute("tabindex", "0");
    }
}
