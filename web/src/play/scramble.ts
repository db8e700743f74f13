// Playing an Unscrambler, and watching its solution.
import { button, keyOf, onClicks, part, setAvailable, showPartsFor } from "../dom.ts";
import type { Move, ScrambleAction, ScrambleGame, ScrambleState } from "../../module/protocol.ts";
import { announce, attempt } from "../notice.ts";
import { say } from "../wording.ts";
import { moveInWords } from "../words.ts";
import { SlidingBoard } from "./board.ts";
import { listEntries } from "./entries.ts";
import { onKeys, type Table } from "./table.ts";
import { Viewport } from "./viewport.ts";

const STEP_MILLISECONDS = 1100;

/** The buttons that keys press, in play and while the solution is watched. */
const PLAY_KEYS: Record<string, string> = {
    u: "undo",
    y: "redo",
    b: "reset",
    i: "hint",
    g: "goal",
    s: "watch",
};
const WATCH_KEYS: Record<string, string> = {
    arrowleft: "step-back",
    arrowright: "step-on",
    p: "pause",
    s: "stop",
    escape: "stop",
};

export class ScramblePlay {
    private readonly board: SlidingBoard;
    private readonly viewport: Viewport;
    private state: ScrambleState;
    private showsGoal = false;
    /** Whether the solution goes on by itself. */
    private isRunning = false;
    private timer = 0;

    constructor(
        private readonly game: ScrambleGame,
        private readonly table: Table,
    ) {
        this.state = game.state;
        this.board = new SlidingBoard(
            game.goal,
            { label: say("play.board"), language: game.puzzle.language, rtl: game.rtl },
            (move, lag) => this.play({ action: "move", ...move }, lag),
            () => this.prepareToDrag(),
        );
        this.viewport = new Viewport(this.board.grid, this.board.element, table.signal);
        part("par").textContent = String(game.par);
        part("unproved").hidden = game.isProved;
        this.listen();
        this.show(game.state);
    }

    private get isWatching(): boolean {
        return this.state.step !== undefined;
    }

    private listen(): void {
        onClicks({
            undo: () => this.play({ action: "undo" }),
            redo: () => this.play({ action: "redo" }),
            reset: () => this.play({ action: "reset" }),
            hint: () => this.play({ action: "help" }),
            goal: () => this.toggleGoal(),
            watch: () => this.watch(),
            "step-back": () => this.play({ action: "undo" }),
            "step-on": () => this.play({ action: "redo" }),
            pause: () => this.toggleRunning(),
            stop: () => this.play({ action: "watch" }),
        });
        onKeys(this.table, (event) => this.obey(event));
        this.table.signal.addEventListener("abort", () => clearTimeout(this.timer));
    }

    private obey(event: KeyboardEvent): boolean {
        const { grid } = this.board;
        const key = keyOf(event);
        const step = event.shiftKey ? grid.stepOf(event) : undefined;
        const withControl =
            key === "z" ? (event.shiftKey ? "redo" : "undo") : key === "y" && "redo";
        const id =
            event.ctrlKey || event.metaKey
                ? withControl
                : (this.isWatching ? WATCH_KEYS : PLAY_KEYS)[key];
        if (step) this.push(step.row, step.col);
        else if (id && !button(id).hidden) button(id).click();
        else return this.viewport.obey(event) || grid.navigate(event);
        return true;
    }

    /** Turns the cursor's line, and takes the cursor along. */
    private push(down: number, across: number): void {
        if (!this.state.allows.move) return;
        const { grid } = this.board;
        const { row, col } = grid.cursor;
        const move = { isColumn: down !== 0, line: down ? col : row, distance: down + across };
        this.play({ action: "move", ...move });
        grid.focus({
            row: (row + down + grid.rows) % grid.rows,
            col: (col + across + grid.cols) % grid.cols,
        });
    }

    private prepareToDrag(): boolean {
        if (this.showsGoal) this.toggleGoal();
        return this.state.allows.move && !this.viewport.isPanning;
    }

    watch(): void {
        this.play({ action: "watch" }, undefined, true);
    }

    private toggleRunning(): void {
        this.isRunning = !this.isRunning;
        if (this.state.allows.redo) this.show(this.state);
        else this.play({ action: "reset" }, undefined, true);
    }

    private play(action: ScrambleAction, lag?: number, runsOn = false): void {
        clearTimeout(this.timer);
        this.isRunning = runsOn;
        attempt(async () => {
            const state = await this.table.engine.ask("scramble", action);
            if (this.table.signal.aborted) return;
            const { made, allows, step } = state;
            this.show(state);
            if (action.action === "reset" && step === undefined && allows.undo)
                this.table.say(say("game.was-reset"));
            if (!made) return;
            this.board.glide(made, lag ?? -made.distance);
            if (step === undefined) announce(moveInWords(made, this.game.rtl));
        });
    }

    private hintInWords(hint: Move, { left = 1, optimal, remark }: ScrambleState): string {
        const values = { move: moveInWords(hint, this.game.rtl), count: left - 1 };
        return `${say(optimal ? "game.hint-move" : "game.hint-move-at-most", values)} ${remark}`;
    }

    private caption(state: ScrambleState): string {
        const { step, hint, remark } = state;
        const { par, rtl } = this.game;
        if (step === undefined) return hint ? this.hintInWords(hint, state) : remark;
        return hint
            ? say("game.step", { step: step + 1, par, move: moveInWords(hint, rtl) })
            : say("game.last-step", { count: par });
    }

    private toggleGoal(): void {
        this.table.say(this.showsGoal ? "" : say("game.is-goal"));
        this.paint(!this.showsGoal);
    }

    private paint(showsGoal: boolean): void {
        this.showsGoal = showsGoal;
        if (showsGoal) this.board.paint(this.game.goal);
        else this.board.paint(this.state.board, this.state.lit);
        this.board.pointOut(showsGoal ? undefined : this.state.hint);
        this.board.element.classList.toggle("goal", showsGoal);
        button("goal").setAttribute("aria-pressed", String(showsGoal));
    }

    private showTools({ allows, hint }: ScrambleState): void {
        const focused = part("tools").querySelector<HTMLElement>(":focus");
        showPartsFor(part("game"), "board", this.isWatching ? "watching" : "scramble");
        button("goal").hidden ||= !this.game.givesWords;
        button("hint").hidden ||= !this.game.givesHints;
        button("watch").hidden ||= !allows.watch;
        part("hint-label").textContent = say(hint ? "game.do-it" : "game.hint");
        part("pause-label").textContent = say(this.isRunning ? "game.pause" : "game.run");
        part("pause")
            .querySelector("use")
            ?.setAttribute("href", this.isRunning ? "#icon-pause" : "#icon-play");
        for (const id of ["undo", "step-back"]) setAvailable(button(id), allows.undo);
        for (const id of ["redo", "step-on"]) setAvailable(button(id), allows.redo);
        setAvailable(button("hint"), allows.help);
        if (focused?.hidden) button(this.isWatching ? "pause" : "watch").focus();
    }

    private show(state: ScrambleState): void {
        this.state = state;
        this.isRunning &&= this.isWatching && state.allows.redo;
        clearTimeout(this.timer);
        if (this.isRunning)
            this.timer = setTimeout(
                () => this.play({ action: "redo" }, undefined, true),
                STEP_MILLISECONDS,
            );
        this.paint(false);
        this.showTools(state);
        listEntries(this.game, state.entries);
        part("moves").textContent = String(state.moves);
        this.table.say(this.caption(state));
        const result = say("game.took", { count: state.moves, par: this.game.par });
        this.table.record(state, this.isWatching ? undefined : result);
    }
}
