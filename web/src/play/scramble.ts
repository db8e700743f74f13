// Playing an Unscrambler.
import { button, element, part, pause, setAvailable } from "../dom.ts";
import type { Move, ScrambleAction, ScrambleGame, ScrambleState } from "../engine/protocol.ts";
import { attempt } from "../notice.ts";
import { capitalised, counted, moveInWords } from "../words.ts";
import { SlidingBoard } from "./board.ts";
import type { Table } from "./table.ts";

const WATCH_STEP_MILLISECONDS = 450;

export class ScramblePlay {
    private readonly board: SlidingBoard;
    private state: ScrambleState;
    private showsGoal = false;
    /** The showing of the solution that is under way. Anything that the player does ends it. */
    private showing: symbol | undefined;

    constructor(
        private readonly game: ScrambleGame,
        private readonly table: Table,
    ) {
        const { goal, language, par } = game.puzzle;
        this.state = game.state;
        this.board = new SlidingBoard(
            game.goal,
            { label: "Board", language, rtl: game.rtl },
            (move, lag) => this.play({ action: "move", ...move }, lag),
            () => this.prepareToDrag(),
        );
        part("board").replaceChildren(this.board.element);
        const words = goal.split(" ").filter(Boolean);
        part("word-list").replaceChildren(
            ...words.map((w) => element("li", { lang: language }, w)),
        );
        part("word-list").dir = game.rtl ? "rtl" : "ltr";
        part("word-list").classList.remove("clues");
        part("par").textContent = String(par);
        this.listen();
        this.show(game.state);
    }

    private listen(): void {
        const actions: Record<string, () => void> = {
            undo: () => this.play({ action: "undo" }),
            redo: () => this.play({ action: "redo" }),
            reset: () => this.play({ action: "reset" }),
            hint: () => this.play({ action: "help" }),
            goal: () => this.toggleGoal(),
            watch: () => (this.showing ? this.stopShowing() : attempt(() => this.watch())),
        };
        for (const [id, act] of Object.entries(actions)) button(id).onclick = act;
        const letters: Record<string, string> = { u: "undo", y: "redo", i: "hint", g: "goal" };
        const { grid } = this.board;
        grid.element.onkeydown = (event): void => {
            const key = event.key.toLowerCase();
            const step = event.shiftKey ? grid.stepOf(event) : undefined;
            const withControl =
                key === "z" ? (event.shiftKey ? "redo" : "undo") : key === "y" && "redo";
            const name = event.ctrlKey || event.metaKey ? withControl : letters[key];
            if (step) this.push(step.row, step.col);
            else if (name && !event.altKey) actions[name]?.();
            else if (!grid.navigate(event)) return;
            event.preventDefault();
        };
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
        this.stopShowing();
        if (this.showsGoal) this.toggleGoal();
        return this.state.allows.move;
    }

    private play(action: ScrambleAction, lag?: number): void {
        this.stopShowing();
        attempt(() => this.act(action, lag));
    }

    private async act(action: ScrambleAction, lag?: number): Promise<void> {
        const state = await this.table.engine.ask("scramble", action);
        if (this.table.signal.aborted) return;
        const { made, hint } = state;
        if (made) this.table.say(`${capitalised(moveInWords(made, this.game.rtl))}.`);
        else if (hint && !this.showing) this.table.say(this.hintInWords(hint, state));
        else if (action.action === "reset")
            this.table.say("Back at the start. Your moves are gone.");
        this.show(state);
        if (made) this.board.glide(made, lag ?? -made.distance);
    }

    private hintInWords(hint: Move, { left = 1, optimal }: ScrambleState): string {
        const rest = `Then ${optimal ? "" : "at most "}${counted(left - 1, "more move")}.`;
        return `Move ${moveInWords(hint, this.game.rtl)}. ${left > 1 ? rest : "That solves it."}`;
    }

    /** Plays the hints out, from where the player stands or else from the start. */
    async watch(fromStart = this.state.won): Promise<void> {
        const mine = (this.showing = Symbol());
        button("watch").setAttribute("aria-pressed", "true");
        if (fromStart) await this.act({ action: "reset" });
        while (this.showing === mine && this.state.allows.help && !this.table.signal.aborted) {
            await this.act({ action: "help" });
            await pause(WATCH_STEP_MILLISECONDS);
        }
        if (this.showing === mine && !this.table.signal.aborted) this.stopShowing();
    }

    private stopShowing(): void {
        this.showing = undefined;
        button("watch").setAttribute("aria-pressed", "false");
    }

    private toggleGoal(): void {
        this.stopShowing();
        this.table.say(this.showsGoal ? "This is your board." : "This is the goal.");
        this.paint(!this.showsGoal);
    }

    private paint(showsGoal: boolean): void {
        this.showsGoal = showsGoal;
        this.board.paint(showsGoal ? this.game.goal : this.state.board);
        this.board.pointOut(showsGoal ? undefined : this.state.hint);
        this.board.element.classList.toggle("goal", showsGoal);
        button("goal").setAttribute("aria-pressed", String(showsGoal));
    }

    private show(state: ScrambleState): void {
        this.state = state;
        this.paint(false);
        part("moves").textContent = String(state.moves);
        part("hint-label").textContent = state.hint ? "Do it" : "Hint";
        button("watch").setAttribute("aria-pressed", String(this.showing !== undefined));
        setAvailable(button("undo"), state.allows.undo);
        setAvailable(button("redo"), state.allows.redo);
        setAvailable(button("hint"), state.allows.help);
        const moves = counted(state.moves, "move");
        this.table.record(state, moves, `You took ${moves}, and par is ${this.game.puzzle.par}.`);
    }
}
