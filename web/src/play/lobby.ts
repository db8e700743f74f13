// The Play view: today's board, new puzzles, and the games that were left unfinished.
import { offerChoices } from "../catalogue.ts";
import { button, byId, element, part } from "../dom.ts";
import { Engine } from "../engine/client.ts";
import type { Options } from "../engine/protocol.ts";
import { freshSeed } from "../lists.ts";
import { attempt } from "../notice.ts";
import { clock } from "../words.ts";
import { allSaves } from "./saves.ts";
import { goToGame } from "./session.ts";

const MOST_LISTED = 12;
const engine = new Engine();

const chosen = (id: string): string => byId(id, HTMLSelectElement).value;

/** The local date, as YYYY-MM-DD. */
function today(): string {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function longDate(): string {
    return new Date().toLocaleDateString("en", { dateStyle: "long" });
}

async function deal(options: Options, title: string): Promise<void> {
    const { puzzles } = await engine.ask("make", {
        parts: [{}],
        options: [["kind", "scramble"], ...options],
    });
    goToGame(puzzles[0]?.code ?? "", { title });
}

function onSubmit(id: string, work: () => Promise<void> | void): void {
    byId(id, HTMLFormElement).onsubmit = (event): void => {
        event.preventDefault();
        attempt(async () => work());
    };
}

export async function startLobby(): Promise<void> {
    button("daily").onclick = (): void => attempt(() => deal([["daily", today()]], longDate()));
    const catalogue = offerChoices(part("play"));
    onSubmit("new-scramble", async () => {
        await catalogue;
        const size = chosen("new-size");
        const options = { size, difficulty: chosen("new-difficulty"), seed: freshSeed() };
        return deal(Object.entries(options), `Unscrambler ${size} × ${size}`);
    });
    onSubmit("open-code", () => {
        const typed = byId("code", HTMLInputElement).value;
        goToGame(encodeURIComponent(typed.slice(typed.lastIndexOf("#") + 1).trim()));
    });
    const theme = byId("new-theme", HTMLSelectElement);
    onSubmit("new-search", async () => {
        await catalogue;
        const options = Object.entries({
            level: chosen("new-level"),
            seed: freshSeed(),
            pick: "16",
        });
        const { puzzles } = await engine.ask("make", {
            sources: [{ topic: theme.value || "pets" }],
            parts: [{ source: 0 }],
            options,
        });
        goToGame(puzzles[0]?.code ?? "");
    });
    const { topics } = await engine.ask("topics", { options: [] });
    theme.append(
        ...topics
            .sort((a, b) => a.title.localeCompare(b.title))
            .map(({ name, title }) => new Option(title, name)),
    );
}

export function refreshLobby(): void {
    const open = allSaves().filter(([, save]) => !save.won);
    const items = open.slice(0, MOST_LISTED).map(([code, { title, standing, seconds }]) => {
        const facts = element("span", {}, `${standing} · ${clock(seconds)}`);
        return element(
            "li",
            {},
            element("a", { href: `#${code}` }, element("bdi", {}, title), facts),
        );
    });
    part("unfinished-list").replaceChildren(...items);
    part("unfinished").hidden = items.length === 0;
    part("daily-date").textContent = longDate();
}
