// Gathers the puzzles of the command `write`. web/engine/host_batch.c is the other side of this file.
import type { Memory } from "./memory.ts";
import type { Direction, Puzzle, Search } from "./results.ts";

/** As in wg_direction. */
const DIRECTIONS: Direction[] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** The numbers of a wg_place. */
const PER_PLACE = 3;

type Letters = (string | null)[];

function rowOf(letters: Letters, cells: Uint16Array, first: number, width: number): Letters {
    const row = new Array<string | null>(width);
    for (let col = 0; col < width; col++) row[col] = letters[cells[first + col] ?? 0] ?? null;
    return row;
}

export function batchReader(memory: Memory): {
    imports: WebAssembly.ModuleImports;
    take(): Puzzle[];
} {
    const puzzles: Puzzle[] = [];
    let last: { puzzle: Puzzle; letters: Letters };
    const imports = {
        takePuzzle(json: number, size: number): void {
            last = JSON.parse(memory.text(json, size)) as typeof last;
            puzzles.push(last.puzzle);
        },
        takeSibling(number: number, first: number, stride: number, start: number): void {
            const model = last.puzzle as Search;
            const { buffer } = memory.exports.memory;
            const cells = new Uint16Array(buffer, first, stride * model.grid.length);
            const places = new Int32Array(buffer, start, PER_PLACE * model.words.length);
            const sibling = { ...model };
            sibling.number = number;
            sibling.directions = [...model.directions];
            sibling.looks &&= { ...sibling.looks };
            sibling.grid = model.grid.map(({ length }, row) =>
                rowOf(last.letters, cells, row * stride, length),
            );
            sibling.words = model.words.map((each, i) => {
                const word = { ...each };
                word.cells = [...each.cells];
                word.row = places[PER_PLACE * i] ?? 0;
                word.col = places[PER_PLACE * i + 1] ?? 0;
                word.direction = DIRECTIONS[places[PER_PLACE * i + 2] ?? 0] ?? "N";
                return word;
            });
            puzzles.push(sibling);
        },
    };
    return { imports, take: () => puzzles.splice(0) };
}
