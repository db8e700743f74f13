// The Play view: the games that were left unfinished, new puzzles, and the player's record.
import { offerChoices } from "../catalogue.ts";
import { button, byId, element, part } from "../dom.ts";
import { helper } from "../engine/client.ts";
import { freshSeed } from "../lists.ts";
import { attempt } from "../notice.ts";
import { onOtherTab } from "../storage/shelf.ts";
import { clock, counted, today } from "../words.ts";
import { deal, goToGame, unscrambler } from "./address.ts";
import { offerLesson } from "./lessons.ts";
import { allSaves, isUnfinished, type Save } from "./saves.ts";
import { adoptOldSaves, playersRecord, resultOf } from "./wins.ts";

const FIRST_LISTED = 4;
const CHECK_DIGITS = 4;

const chosen = (id: string): string => byId(id, HTMLSelectElement).value;

const dateOf = (time: number, dateStyle: "medium" | "long"): string =>
    new Date(time).toLocaleDateString("en", { dateStyle });

function onSubmit(id: string, work: (control: HTMLElement) => Promise<void> | void): void {
    const form = byId(id, HTMLFormElement);
    form.onsubmit = (event): void => {
        event.preventDefault();
        attempt(async () => work(form.querySelector("button") ?? form));
    };
}

async function offerTopics(topic: HTMLSelectElement): Promise<void> {
    const { topics } = await helper.ask("topics", { options: [] });
    for (const { name, title, pictures } of topics.sort((a, b) => a.title.localeCompare(b.title))) {
        const attributes = { value: name, "data-pictures": pictures ? "yes" : "no" };
        topic.append(element("option", attributes, pictures ? `${title}, with pictures` : title));
    }
}

export function startLobby(): void {
    const catalogue = offerChoices(part("play"));
    const topic = byId("new-topic", HTMLSelectElement);
    offerLesson(button("lesson"));
    button("daily").onclick = (): void => {
        const daily = today();
        attempt(() =>
            deal(button("daily"), unscrambler({ daily }), {
                title: dateOf(Date.now(), "long"),
            }),
        );
    };
    onSubmit("new-scramble", async (control) => {
        await catalogue;
        const size = chosen("new-size");
        const order = unscrambler({
            size,
            difficulty: chosen("new-difficulty"),
            seed: freshSeed(),
        });
        await deal(control, order, { title: `Unscrambler ${size} × ${size}` });
    });
    onSubmit("new-search", async (control) => {
        await catalogue;
        const pictures = topic.selectedOptions[0]?.dataset.pictures ?? "no";
        const options = Object.entries({
            pictures,
            level: chosen("new-level"),
            seed: freshSeed(),
            pick: "16",
        });
        await deal(control, { parts: [{ source: { topic: topic.value || "pets" } }], options });
    });
    onSubmit("open-code", async () => {
        const { code, state } = await helper.ask("open", {
            code: byId("code", HTMLInputElement).value,
        });
        goToGame(state.begun ? state.save : code);
    });
    onOtherTab(() => part("play").hidden || attempt(refreshLobby));
    attempt(() => offerTopics(topic));
}

const row = (name: string, facts: string): HTMLElement[] => [
    element("bdi", {}, name),
    element("span", {}, facts),
];

/** Fills a card's list. Those after the first few are folded away. */
function showRows(id: string, rows: HTMLElement[][]): void {
    const items = rows.map((parts) => element("li", {}, ...parts));
    const rest = items.slice(FIRST_LISTED);
    const summary = element("summary", {}, `${rest.length.toLocaleString("en")} more`);
    part(`${id}-list`).replaceChildren(
        element("ul", {}, ...items.slice(0, FIRST_LISTED)),
        rest.length ? element("details", {}, summary, element("ul", {}, ...rest)) : "",
    );
    part(id).hidden = items.length === 0;
}

const nameOf = ({ title, number }: Save): string => (number ? `${title}, puzzle ${number}` : title);

/** Games that would have the same name are told apart by the ends of their codes. */
function showUnfinished(): void {
    const open = allSaves().filter(([, save]) => isUnfinished(save));
    const rows = open.map(([code, save]) => {
        const hasTwin = open.some(([, other]) => other !== save && nameOf(other) === nameOf(save));
        const name = hasTwin ? `${nameOf(save)} (…${code.slice(-CHECK_DIGITS)})` : nameOf(save);
        const facts = `${save.standing} · ${clock(save.seconds)} · ${dateOf(save.played, "medium")}`;
        return [element("a", { href: `#${code}` }, ...row(name, facts))];
    });
    showRows("unfinished", rows);
}

export async function refreshLobby(): Promise<void> {
    part("daily-date").textContent = dateOf(Date.now(), "long");
    showUnfinished();
    await adoptOldSaves();
    showUnfinished();
    const { wins, bests, streak } = await playersRecord();
    const isDone = wins.some(({ daily }) => daily === today());
    part("streak").hidden = streak === 0;
    part("streak").textContent =
        `${isDone ? "Solved today. " : ""}Your streak is ${counted(streak, "day")}.`;
    bests.sort((a, b) => a.summary.localeCompare(b.summary, "en", { numeric: true }));
    showRows(
        "bests",
        bests.map((win) => row(win.summary, resultOf(win))),
    );
    showRows(
        "finished",
        wins.map((win) => row(win.title, `${resultOf(win)} · ${dateOf(win.when, "medium")}`)),
    );
}
