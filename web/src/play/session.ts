// The frame around either game: opening it, its clock, saving it, and the win.
import { button, byId, part, showPartsFor } from "../dom.ts";
import { Engine, EngineError } from "../engine/client.ts";
import type { Game, Progress } from "../engine/protocol.ts";
import { attempt } from "../notice.ts";
import { heldCodes, offerPuzzles, share } from "../share.ts";
import { clock } from "../words.ts";
import { forgetOldSaves, saves, type Save } from "./saves.ts";
import { ScramblePlay } from "./scramble.ts";
import { SearchPlay } from "./search.ts";
import type { Table } from "./table.ts";

/** How to begin a game, beyond what its code says. */
export interface Manner {
    title?: string;
    /** The sheets that it is one of. */
    set?: { title: string; codes: string[]; index: number };
    watch?: boolean;
}

const NAMES = { search: "Word search", scramble: "Unscrambler" };

const engine = new Engine();
let requested: Manner = {};

/** Goes by way of the address, so that Back, reloading and bookmarks work. */
export function goToGame(code: string, manner: Manner = {}): void {
    requested = manner;
    if (location.hash === `#${code}`) dispatchEvent(new HashChangeEvent("hashchange"));
    else location.hash = code;
}

class Session implements Table {
    readonly engine = engine;
    private lastTick = performance.now();

    constructor(
        private readonly code: string,
        private readonly longestTick: number,
        private readonly save: Required<Save>,
        readonly signal: AbortSignal,
    ) {
        const timer = setInterval(() => this.tick(), 250);
        signal.addEventListener("abort", () => clearInterval(timer));
        addEventListener("storage", () => this.heedOtherTab(), { signal });
        this.tick();
    }

    say(text: string): void {
        part("status").textContent = text;
    }

    record({ save: game, won, helped }: Progress, standing: string, result: string): void {
        if (game !== this.save.game)
            this.save.changed = Math.max(Date.now(), this.save.changed + 1);
        Object.assign(this.save, { game, won, standing });
        this.keep();
        part("game").classList.toggle("won", won);
        part("after-win").hidden = !won;
        const how = `in ${clock(this.save.seconds)}${helped ? ", with help" : ""}`;
        if (won) this.say(`Solved ${how}! ${result}`);
    }

    /** Tabs can't lock the storage, so whichever game was changed last wins. */
    private keep(): void {
        const { game = this.save.game, changed = 0 } = saves.read(this.code) ?? {};
        if (game !== this.save.game && changed >= this.save.changed) goToGame(this.code);
        else saves.write(this.code, { ...this.save, played: Date.now() });
    }

    private tick(): void {
        const now = performance.now();
        const before = Math.floor(this.save.seconds);
        if (!this.save.won && !document.hidden)
            this.save.seconds += Math.min(now - this.lastTick, this.longestTick) / 1000;
        this.lastTick = now;
        part("time").textContent = clock(this.save.seconds);
        if (Math.floor(this.save.seconds) > before) this.keep();
    }

    private heedOtherTab(): void {
        const theirs = saves.read(this.code)?.game;
        if (theirs && theirs !== this.save.game) this.keep();
    }
}

async function resume(fresh: Game): Promise<[Game, Save | undefined]> {
    const save = saves.read(fresh.code);
    if (!save) return [fresh, undefined];
    try {
        return [await engine.ask("open", { code: save.game }), save];
    } catch (cause) {
        if (!(cause instanceof EngineError)) throw cause;
        saves.setAside(fresh.code);
        return [await engine.ask("open", { code: fresh.code }), undefined];
    }
}

function connectFrame(code: string, title: string, set: Manner["set"]): void {
    const choice = byId("game-choice", HTMLSelectElement);
    offerPuzzles(choice, set?.codes ?? heldCodes);
    choice.value = code;
    choice.onchange = (): void => goToGame(choice.value, set && { set });
    part("game-title").textContent = document.title = title;
    part("status").textContent = "";
    part("hint-label").textContent = "Hint";
    button("game-share").onclick = (): void => share(title, [code]);
    button("again").onclick = (): void => {
        saves.remove(code);
        goToGame(code, { title, ...(set && { set }) });
    };
}

/** `reveal` is called once the code has proved sound. */
export async function openGame(
    code: string,
    signal: AbortSignal,
    reveal: () => void,
): Promise<void> {
    const manner = requested;
    requested = {};
    const fresh = await engine.ask("open", { code });
    if (signal.aborted) return;
    const [game, save] = await resume(fresh);
    if (signal.aborted) return;
    const title = game.puzzle.title ?? manner.title ?? save?.title ?? NAMES[game.kind];
    const { save: state, won } = game.state;
    const letters = game.puzzle.looks?.case ?? save?.letters ?? "";
    const seconds = save?.seconds ?? 0;
    showPartsFor(part("game"), game.kind);
    part("game").dataset.kind = game.kind;
    part("game").dataset.letters = letters;
    connectFrame(game.code, title, manner.set);
    forgetOldSaves();
    reveal();
    const changed = save ? (save.changed ?? 0) : Date.now();
    const record = { game: state, changed, seconds, won, title, letters, standing: "", played: 0 };
    const session = new Session(game.code, game.longestTick, record, signal);
    const play =
        game.kind === "search" ? new SearchPlay(game, session) : new ScramblePlay(game, session);
    if (manner.watch && play instanceof ScramblePlay) attempt(() => play.watch(true));
}
