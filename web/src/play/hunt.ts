// Playing a word search or a trail.
import {
    button,
    byId,
    element,
    keyOf,
    part,
    setAvailable,
    showPartsFor,
    svgElement,
} from "../dom.ts";
import type { Cell, Entry, HuntGame, HuntState, Verdict } from "../../module/protocol.ts";
import { attempt } from "../notice.ts";
import { fault, say } from "../wording.ts";
import { onDrag } from "./drag.ts";
import { colourOf, listEntries } from "./entries.ts";
import { LetterGrid } from "./grid.ts";
import { ring, stroke } from "./ink.ts";
import type { Field, Picker } from "./picker.ts";
import { EndPicker } from "./search.ts";
import { onKeys, type Table } from "./table.ts";
import { RoutePicker } from "./trail.ts";
import { Viewport } from "./viewport.ts";

const LARGEST_SIDE = 100;

export class HuntPlay implements Field {
    readonly grid: LetterGrid;
    readonly viewport: Viewport;
    private readonly picker: Picker;
    private readonly marks = svgElement("g", {});
    private readonly selection = svgElement("g", {});
    private readonly clueSwitch = byId("show-clues", HTMLInputElement);
    private state: HuntState;
    private selected: Cell[] = [];

    constructor(
        private readonly game: HuntGame,
        private readonly table: Table,
    ) {
        const {
            grid: letters,
            puzzle: { language, looks, turns },
        } = game;
        if (Math.max(letters.length, letters[0]?.length ?? 0) > LARGEST_SIDE)
            throw fault("game.too-large", { limit: LARGEST_SIDE });
        this.state = game.state;
        this.grid = new LetterGrid(letters, { label: say("game.letters"), language, rtl: false });
        this.grid.element.setAttribute("aria-multiselectable", "true");
        const viewBox = `-0.5 -0.5 ${this.grid.cols} ${this.grid.rows}`;
        const ink = svgElement(
            "svg",
            { viewBox, "aria-hidden": "true" },
            this.marks,
            this.selection,
        );
        const frame = element("div", { class: "letters" }, ink, this.grid.element);
        showPartsFor(part("game"), "hunt", game.kind);
        button("hint").hidden = !game.givesHints;
        this.clueSwitch.checked = false;
        part("clue-switch").hidden =
            looks?.list !== undefined || !game.state.entries.some(({ clue }) => clue);
        this.viewport = new Viewport(this.grid, frame, table.signal);
        if (this.viewport.isZoomed) part("rules").append(" ", say("game.pan-hint"));
        this.picker =
            game.kind === "trail" ? new RoutePicker(this, turns !== "square") : new EndPicker(this);
        this.listen();
        this.show(game.state);
    }

    private listen(): void {
        const { grid } = this;
        this.clueSwitch.onchange = (): void => this.listWords();
        button("hint").onclick = (): void => attempt(() => this.hint());
        onDrag(grid, 0.55, (start) =>
            this.viewport.isPanning || this.state.won ? undefined : this.picker.dragFrom(start),
        );
        grid.element.onclick = ({ target }): void => {
            const cell = grid.cellOf(target);
            if (cell) this.tap(cell);
        };
        onKeys(this.table, (event) => this.obey(event));
    }

    private obey(event: KeyboardEvent): boolean {
        const { grid } = this;
        const { key, ctrlKey, metaKey, target } = event;
        if ([" ", "Enter"].includes(key) && grid.cellOf(target)) this.tap(grid.cursor);
        else if (key === "Escape") this.picker.drop();
        else if (key === "Backspace") this.picker.takeBack();
        else if (keyOf(event) === "i" && !ctrlKey && !metaKey) button("hint").click();
        else if (grid.navigate(event)) this.picker.hover?.(grid.cursor);
        else return this.viewport.obey(event);
        return true;
    }

    private tap(cell: Cell): void {
        if (!this.state.won) this.picker.tap(cell);
    }

    say(text: string): void {
        this.table.say(text);
    }

    select(cells: Cell[]): void {
        for (const cell of this.selected) this.grid.at(cell)?.removeAttribute("aria-selected");
        this.viewport.creep();
        this.selected = cells;
        for (const cell of cells) this.grid.at(cell)?.setAttribute("aria-selected", "true");
        this.selection.replaceChildren(
            ...(cells.length ? [this.picker.draw(cells, "chosen")] : []),
        );
    }

    offer(cells: Cell[], isTold: (verdict: Verdict) => boolean = () => true): void {
        attempt(async () => {
            const { verdict, ...state } = await this.table.engine.ask("hunt", {
                action: "trace",
                cells,
            });
            if (this.table.signal.aborted || !verdict || !isTold(verdict)) return;
            if (cells === this.selected) this.picker.drop();
            this.table.say(state.remark);
            this.show(state);
        });
    }

    private async hint(): Promise<void> {
        if (this.state.won || !this.game.givesHints) return;
        const { word, ...state } = await this.table.engine.ask("hunt", { action: "hint" });
        const { cells = [], isInOrder } = state.words[word] ?? {};
        const winds = this.game.kind === "trail";
        const last = cells.at(winds ? 0 : -1);
        if (!last || this.table.signal.aborted) return;
        const { text, clue = "" } = this.entries()[word] ?? {};
        const name =
            text || clue ? say("game.quoted", { text: text || clue }) : say("game.some-word");
        const values = {
            name,
            row: last.row + 1,
            column: last.col + 1,
            rtl: String(this.game.rtl),
            letters: cells.map(({ letter }) => letter).join(" "),
        };
        if (winds) this.table.say(say(isInOrder ? "game.traced" : "game.lit", values));
        else this.table.say(say(cells.length > 1 ? "game.goes-on" : "game.starts-at", values));
        this.show(state);
        this.grid.at(last)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }

    /** Where the sheet has the words, the player may have their clues instead. */
    private entries(): Entry[] {
        const { entries, words } = this.state;
        if (part("clue-switch").hidden) return entries;
        return entries.map((entry, index) => {
            if (!this.clueSwitch.checked) return { ...entry, clue: "" };
            return entry.clue && !words[index]?.found ? { ...entry, text: "" } : entry;
        });
    }

    private listWords(): void {
        listEntries(
            this.game,
            this.entries(),
            this.state.words.map(({ found }) => found),
        );
    }

    private show(state: HuntState): void {
        this.state = state;
        const marks = state.words.flatMap(({ found, isInOrder, cells }, index) => {
            if (found) return this.picker.draw(cells, colourOf(index));
            const rings = cells.map((cell) => ring(cell, "hinted"));
            return isInOrder && cells.length > 1 ? [stroke(cells, "hinted"), ...rings] : rings;
        });
        this.marks.replaceChildren(...marks);
        for (const place of state.words.flatMap(({ found, cells }) => (found ? cells : []))) {
            const cell = this.grid.at(place);
            cell?.replaceChildren(place.letter);
            cell?.setAttribute("aria-label", say("game.is-found", { text: place.letter }));
        }
        this.listWords();
        const found = say("game.score", {
            found: state.words.filter((word) => word.found).length,
            count: state.words.length,
        });
        const { message } = this.game;
        part("found").textContent = found;
        setAvailable(button("hint"), !state.won);
        const result = message ? say("game.message", { message }) : "";
        this.table.record(state, result);
    }
}
