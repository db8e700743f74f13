// The frame around either game: opening it, its clock, saving it, and the win.
import { button, byId, part } from "../dom.ts";
import { WordgridError } from "../../module/notice.ts";
import { Engine } from "../engine/client.ts";
import type { Game, Progress } from "../../module/protocol.ts";
import { attempt } from "../notice.ts";
import { copy, heldCodes, offerPuzzles, share } from "../share.ts";
import { onOtherTab } from "../storage/shelf.ts";
import { recall, remember } from "../storage/tab.ts";
import { say } from "../wording.ts";
import { clock, today } from "../words.ts";
import { goToGame, takeManner } from "./address.ts";
import { HuntPlay } from "./hunt.ts";
import { offerLesson } from "./lessons.ts";
import { isRevealed, nameOfPuzzle, reveal } from "./revealed.ts";
import { forgetOldSaves, glanceAt, saves, titleOf, type Save } from "./saves.ts";
import { ScramblePlay } from "./scramble.ts";
import type { Table } from "./table.ts";
import { keepWin, playersRecord, resultOf, type KeptWin } from "./wins.ts";

const engine = new Engine();

/** The picker of a set tells how far each of its puzzles has got. */
async function markProgress(picker: HTMLSelectElement): Promise<void> {
    for (const option of picker.length > 1 ? [...picker.options] : []) {
        const [save, number] = [saves.read(option.value), option.index + 1];
        const standing = save?.begun && !save.won && (await glanceAt(save))?.state.standing;
        option.text = standing
            ? say("game.puzzle-begun", { number, standing })
            : say(save?.won ? "game.puzzle-solved" : "game.puzzle", { number });
    }
}

class Session implements Table {
    readonly engine = engine;
    private readonly picker = byId("game-choice", HTMLSelectElement);
    private isWaiting = false;
    private lastTick = performance.now();

    constructor(
        private readonly game: Game,
        private readonly save: Save & { changed: number },
        private readonly set: string[],
        readonly signal: AbortSignal,
    ) {
        const timer = setInterval(() => this.tick(), 250);
        signal.addEventListener("abort", () => clearInterval(timer));
        onOtherTab(() => this.heedOtherTab(), signal);
        this.connectFrame();
        this.tick();
    }

    private connectFrame(): void {
        const { picker, set } = this;
        const { code, puzzle, rules, kind } = this.game;
        const { daily, letters = "" } = this.save;
        const title = titleOf(this.game, daily);
        const lesson = puzzle.looks?.lesson;
        offerPuzzles(picker, set);
        picker.value = code;
        picker.onchange = (): void => goToGame(picker.value, { set });
        Object.assign(part("game").dataset, { kind, letters });
        part("game").classList.toggle("lesson", lesson !== undefined);
        part("game-title").textContent = document.title = title;
        part("rules").textContent = rules;
        part("status").textContent = part("best").textContent = "";
        button("share-result").hidden = !daily;
        button("share-result").textContent = say("game.share-result");
        button("share-result").onclick = (): void => attempt(() => this.boast());
        part("hint-label").textContent = say("game.hint");
        offerLesson(button("next-lesson"), lesson);
        offerLesson(button("game-lesson"));
        button("game-help").onclick = (): void => this.say("");
        button("game-share").onclick = (): void => share(title, [code]);
        button("again").onclick = (): void => {
            saves.remove(code);
            goToGame(code, { set });
        };
    }

    say(text: string): void {
        part("status").textContent = text;
    }

    record(state: Progress & { moves?: number }, result: string | undefined): void {
        const { save: game, begun, won, moves = 0 } = state;
        const { save } = this;
        const name = nameOfPuzzle(this.game);
        this.catchUpClock();
        if (game !== save.game) save.changed = Math.max(Date.now(), save.changed + 1);
        if (won && save.won && save.counted) save.fewest ??= moves;
        if (won && !save.won) save.helped = state.helped || isRevealed(name);
        if (state.revealed) reveal(name);
        Object.assign(save, { game, begun, won, played: Date.now() });
        const helped = save.helped ?? state.helped;
        if (won && moves < (save.fewest ?? Infinity) && this.game.category) {
            Object.assign(save, { counted: true, fewest: moves });
            attempt(() => this.compare(keepWin(this.game, { ...state, helped }, save)));
        }
        this.keep();
        attempt(() => markProgress(this.picker));
        this.isWaiting = result === undefined;
        const showsWin = won && !this.isWaiting;
        part("game").classList.toggle("won", showsWin);
        part("after-win").hidden = !showsWin;
        if (showsWin)
            this.say(
                `${say(helped ? "game.solved-with-help" : "game.solved", { time: clock(save.seconds) })} ${result}`,
            );
    }

    /** It says how the game went, and nothing of its words or its moves. */
    private async boast(): Promise<void> {
        const { daily = "", seconds, fewest: moves = 0, helped = false } = this.save;
        const { summary, category } = this.game;
        const line = `wordgrid ${daily} · ${summary} · ${resultOf({ category, seconds, moves, helped })}`;
        part("best").textContent = line;
        getSelection()?.selectAllChildren(part("best"));
        button("share-result").textContent = await copy(line);
    }

    private async compare(win: KeptWin): Promise<void> {
        const { bests, streak } = await playersRecord();
        const best = bests.find(({ category }) => category === win.category);
        const standing =
            best &&
            (best.when === win.when
                ? say("game.is-best")
                : say("game.best", { result: resultOf(best) }));
        const run = win.daily && streak ? say("play.streak", { count: streak }) : "";
        if (!this.signal.aborted) part("best").textContent = `${standing ?? ""} ${run}`.trim();
    }

    /** The same game may have been open for longer in another tab. */
    private catchUpClock(): void {
        const theirs = saves.read(this.game.code);
        if (theirs?.game === this.save.game)
            this.save.seconds = Math.max(this.save.seconds, theirs.seconds);
    }

    /** Tabs can't lock the storage, so whichever game was changed last wins. */
    private keep(): void {
        const { code } = this.game;
        const { game = this.save.game, changed = 0 } = saves.read(code) ?? {};
        if (game !== this.save.game && changed >= this.save.changed)
            goToGame(code, { set: this.set });
        else saves.write(code, { ...this.save, played: Date.now() });
    }

    private tick(): void {
        const now = performance.now();
        const before = Math.floor(this.save.seconds);
        if (!this.save.won && !this.isWaiting && !document.hidden)
            this.save.seconds += Math.min(now - this.lastTick, this.game.longestTick) / 1000;
        this.lastTick = now;
        if (Math.floor(this.save.seconds) > before) {
            this.catchUpClock();
            this.keep();
        }
        part("time").textContent = clock(this.save.seconds);
    }

    private heedOtherTab(): void {
        const theirs = saves.read(this.game.code)?.game;
        this.catchUpClock();
        if (theirs && theirs !== this.save.game) this.keep();
    }
}

async function resume(fresh: Game): Promise<[Game, Save | undefined]> {
    const save = saves.read(fresh.code);
    if (!save || (save.won && fresh.puzzle.looks?.lesson)) {
        if (save) saves.remove(fresh.code);
        return [fresh, undefined];
    }
    try {
        return [await engine.ask("open", { code: save.game }), save];
    } catch (cause) {
        if (!(cause instanceof WordgridError)) throw cause;
        saves.setAside(fresh.code);
        return [await engine.ask("open", { code: fresh.code }), undefined];
    }
}

/** Of the puzzles that this copy of the page holds, the one that was played last, or else looked at. */
export function latestHeld(): string | undefined {
    const playedAt = (code: string): number => {
        const { begun, won, played = 0 } = saves.read(code) ?? {};
        return played + (begun && !won ? Date.now() : 0);
    };
    return [...heldCodes].sort((a, b) => playedAt(b) - playedAt(a))[0];
}

/** `show` is called once the code has proved sound. */
export async function openGame(code: string, signal: AbortSignal, show: () => void): Promise<void> {
    const before = recall("set").split(" ");
    const {
        set = before.includes(code) ? before : heldCodes,
        watch,
        day: date = today(),
    } = takeManner();
    if (set.length > 1) remember("set", set.join(" "));
    const fresh = await engine.ask("open", { code, today: date });
    if (signal.aborted) return;
    const [game, kept] = await resume(fresh);
    if (signal.aborted) return;
    const save = {
        seconds: 0,

        played: 0,
        ...(fresh.isDaily && { daily: date }),
        ...kept,
        ...(set.length > 1 && set.includes(game.code) && { number: set.indexOf(game.code) + 1 }),

        game: game.state.save,
        won: game.state.won,
        changed: kept ? (kept.changed ?? 0) : Date.now(),
    };
    forgetOldSaves();
    show();
    const session = new Session(game, save, set, signal);
    const play =
        game.kind === "scramble" ? new ScramblePlay(game, session) : new HuntPlay(game, session);
    if (watch && play instanceof ScramblePlay) play.watch();
}
