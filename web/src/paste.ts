// From the ways that people write a board down to the one line that the engine reads.

const LEAST_SIDE = 4;

const lettersOf = (text: string): string[] =>
    Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** Each way of setting a row's cells apart. An empty cell is a blank. */
const ROW_FORMS: ((row: string) => string[])[] = [
    (row) => row.split("|").slice(1, -1),
    (row) => row.split(/[\t,;]/),
    (row) => row.trim().split(/ +/),
    (row) => lettersOf(row.trimEnd()),
    (row) => lettersOf(row.trim()),
];

function rowsOf(text: string): string[] {
    const lines = text.replace(/^\n+|\n+$/g, "").split(/\n| ?\/ ?/);
    const drawn = lines.filter((line) => line.includes("|"));
    if (lines.length > 1) return drawn.length ? drawn : lines;
    const pieces = text.trim().split(" ");
    return pieces.every((piece) => lettersOf(piece).length === pieces.length) ? pieces : lines;
}

/** Rows lose their last blanks unseen, so some may be short. */
function joined(rows: string[]): string | undefined {
    const side = Math.max(rows.length, LEAST_SIDE, lettersOf(rows[0]?.trim() ?? "").length);
    for (const cellsOf of ROW_FORMS) {
        const table = rows.map((row) => cellsOf(row).map((cell) => cell.trim() || " "));
        const width = Math.max(...table.map((row) => row.length));
        const isSquare = width === rows.length || (width === rows.length + 1 && width === side);
        if (width >= LEAST_SIDE && isSquare && table.flat().every((c) => lettersOf(c).length === 1))
            return table.map((row) => row.join("") + " ".repeat(width - row.length)).join("");
    }
    return undefined;
}

export function boardLine(text: string): string {
    const labelled = /^Board: (.*)$/m.exec(text)?.[1];
    const rows = rowsOf(text);
    const line = labelled ?? (rows.length === 1 ? rows[0] : joined(rows));
    if (line === undefined)
        throw new Error(
            `these ${rows.length} rows make no square of at least 4 × 4; check each one`,
        );
    return line;
}

/** A goal may also be a list of its words. */
export function goalLine(text: string, board: string): string {
    const rows = rowsOf(text);
    const line = rows.length > 1 ? joined(rows) : undefined;
    const hasBoardsSize = line && lettersOf(line).length <= lettersOf(board).length + 3;
    return hasBoardsSize ? line : text.replace(/^\n+|\n+$/g, "").replaceAll(/ *[\n,;] */g, " ");
}
