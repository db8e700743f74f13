// Shows the view that the address names: #make, #book, #play, #solve, or a share code.
import { advise, noticeOf } from "./advice.ts";
import { startBook } from "./book/view.ts";
import { adoptOldRecords } from "./documents/adopt.ts";
import { watchSafety } from "./documents/safety.ts";
import { part } from "./dom.ts";
import { helper } from "./engine/client.ts";
import { startMake } from "./make/view.ts";
import { attempt, dismissNotice, notify } from "./notice.ts";
import { refreshLobby, startLobby } from "./play/lobby.ts";
import { latestHeld, openGame } from "./play/session.ts";
import { heldCodes } from "./share.ts";
import { keepOffline } from "./site.ts";
import { startSolve } from "./solve/view.ts";
import { openShelves } from "./storage/shelf.ts";
import { say, wordPage } from "./wording.ts";

const TITLE = document.title;
const storage = openShelves().then(adoptOldRecords).then(watchSafety);

/** A view starts on its first visit. */
const unstarted = new Map<string, () => Promise<void> | void>([
    ["make", startMake],
    ["book", startBook],
    ["play", startLobby],
    ["solve", startSolve],
]);
const VIEWS = [...unstarted.keys()];

let visit = new AbortController();
let hasMoved = false;

function focusOn(view: string): void {
    if (hasMoved) part(view).querySelector("h1")?.focus({ preventScroll: true });
}

function reveal(view: string): void {
    for (const id of [...VIEWS, "game"]) part(id).hidden = id !== view;
    document.body.classList.toggle("playing", view === "game");
    const tab = view === "game" ? "#play" : `#${view}`;
    for (const link of part("tabs").querySelectorAll("a"))
        link.setAttribute("aria-current", link.hash === tab ? "page" : "false");
    focusOn(view);
    scrollTo(0, 0);
}

async function showView(view: string): Promise<void> {
    const start = unstarted.get(view);
    unstarted.delete(view);
    document.title = TITLE;
    if (view === "play") attempt(refreshLobby);
    reveal(view);
    if (!start) return;
    part(view).inert = true; // or stored work would replace whatever was typed meanwhile
    await start();
    part(view).inert = false;
    focusOn(view);
}

async function route(): Promise<void> {
    await storage;
    visit.abort();
    const current = (visit = new AbortController());
    const fragment = location.hash.slice(1);
    const named = fragment.replace(/[?&].*|[^a-z]+$/, "");
    const view = fragment ? VIEWS.find((each) => each === named) : "make";
    const held = latestHeld();
    if (view && !held) return showView(view);
    try {
        await openGame(view && held ? held : fragment, current.signal, () => reveal("game"));
    } catch (cause) {
        if (current.signal.aborted) return;
        current.abort();
        part("game").hidden = true;
        notify(say("game.unopened", { cause: advise(noticeOf(cause)).text }));
        if (!held) await showView("play");
    }
}

helper.start(); // which every view waits for
wordPage();
document.body.classList.toggle("playable", heldCodes.length > 0);
addEventListener("hashchange", () => {
    hasMoved = true;
    dismissNotice();
    attempt(route);
});
attempt(route);
keepOffline();
