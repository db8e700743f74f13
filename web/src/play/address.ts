// Going to a game. It goes by way of the address, so that Back, reloading and bookmarks work.
import { Engine } from "../engine/client.ts";
import type { Order } from "../../module/protocol.ts";
import { say } from "../wording.ts";

/** How to begin a game, beyond what its code says. */
export interface Manner {
    /** The codes of the sheets that it is one of. */
    set?: string[];
    watch?: boolean;
    /** The date whose puzzle it may be, if that is not today. */
    day?: string;
}

const dealer = new Engine();
let requested: Manner = {};
let isDealing = false;

export function goToGame(code: string, manner: Manner = {}): void {
    requested = manner;
    if (location.hash === `#${code}`) dispatchEvent(new HashChangeEvent("hashchange"));
    else location.hash = code;
}

export function takeManner(): Manner {
    const manner = requested;
    requested = {};
    return manner;
}

/** Makes a puzzle and goes to it. Meanwhile its button says so, and no other is dealt. */
export async function deal(control: HTMLElement, order: Order, manner: Manner = {}): Promise<void> {
    if (isDealing) return;
    const [label, from] = [control.textContent, location.hash];
    isDealing = true;
    control.textContent = say("play.dealing");
    control.setAttribute("aria-busy", "true");
    try {
        const { puzzles } = await dealer.ask("make", order);
        if (location.hash === from) goToGame(puzzles[0]?.code ?? "", manner);
    } finally {
        isDealing = false;
        control.textContent = label;
        control.removeAttribute("aria-busy");
    }
}

export const unscrambler = (options: Record<string, string>): Order => ({
    parts: [{}],
    options: [["kind", "scramble"], ...Object.entries(options)],
});
