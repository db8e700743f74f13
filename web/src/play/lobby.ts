// The Play view: the games that were left unfinished, new puzzles, and the player's record.
import { offerChoices } from "../catalogue.ts";
import { button, byId, element, part } from "../dom.ts";
import { helper } from "../engine/client.ts";
import { tongue } from "../language.ts";
import { freshSeed } from "../lists.ts";
import { attempt } from "../notice.ts";
import { onOtherTab } from "../storage/shelf.ts";
import { recall, remember } from "../storage/tab.ts";
import { compare, dateOf, say } from "../wording.ts";
import { clock } from "../words.ts";
import { deal, goToGame, unscrambler } from "./address.ts";
import { Days } from "./days.ts";
import { offerLesson } from "./lessons.ts";
import { allSaves, glanceAt, isUnfinished, nameOfDay, titleOf } from "./saves.ts";
import { adoptOldSaves, playersRecord, resultOf } from "./wins.ts";

const FIRST_LISTED = 4;
const CHECK_DIGITS = 4;

let days: Days | undefined;

const chosen = (id: string): string => byId(id, HTMLSelectElement).value;

function onSubmit(id: string, work: (control: HTMLButtonElement) => Promise<void> | void): void {
    const form = byId(id, HTMLFormElement);
    form.onsubmit = (event): void => {
        event.preventDefault();
        attempt(async () => work(event.submitter as HTMLButtonElement));
    };
}

async function offerTopics(menu: HTMLSelectElement, language: string): Promise<void> {
    const { topics } = await helper.ask("topics", { options: [["language", language]] });
    const options = topics
        .sort((a, b) => Number(a.sums) - Number(b.sums) || compare(a.title, b.title))
        .map(({ name, title, pictures }) => {
            const attributes = { value: name, "data-pictures": pictures ? "yes" : "no" };
            return element(
                "option",
                attributes,
                pictures ? say("play.with-pictures", { title }) : title,
            );
        });
    menu.replaceChildren(...options);
}

export function startLobby(): void {
    const [topic, language] = ["new-topic", "new-language"].map((id) =>
        byId(id, HTMLSelectElement),
    ) as [HTMLSelectElement, HTMLSelectElement];
    days = new Days(() => recall("language") || tongue);
    let offered = offerChoices(part("play")).then(() =>
        offerTopics(topic, (language.value = recall("language") || tongue)),
    );
    language.onchange = (): void => {
        remember("language", language.value);
        attempt(() => (offered = offerTopics(topic, language.value)));
        attempt(async () => days?.show());
    };
    offerLesson(button("lesson"));
    onSubmit("new-scramble", async (control) => {
        await offered;
        await deal(
            control,
            unscrambler({
                language: language.value,
                size: chosen("new-size"),
                difficulty: chosen("new-difficulty"),
                mystery: byId("new-mystery", HTMLInputElement).checked ? "yes" : "no",
                seed: freshSeed(),
            }),
        );
    });
    onSubmit("new-search", async (control) => {
        await offered;
        const options = Object.entries({
            kind: control.value,
            language: language.value,
            pictures: topic.selectedOptions[0]?.dataset.pictures ?? "no",
            level: chosen("new-level"),
            seed: freshSeed(),
            ...(control.value === "search" && { pick: "16" }),
        });
        await deal(control, { parts: [{ source: { topic: topic.value } }], options });
    });
    onSubmit("open-code", async () => {
        const { code, state } = await helper.ask("open", {
            code: byId("code", HTMLInputElement).value,
        });
        goToGame(state.begun ? state.save : code);
    });
    onOtherTab(() => part("play").hidden || attempt(refreshLobby));
    attempt(() => offered);
}

const row = (name: string, facts: string): HTMLElement[] => [
    element("bdi", {}, name),
    element("span", {}, facts),
];

/** Fills a card's list. Those after the first few are folded away. */
function showRows(id: string, rows: HTMLElement[][]): void {
    const items = rows.map((parts) => element("li", {}, ...parts));
    const rest = items.slice(FIRST_LISTED);
    const summary = element("summary", {}, say("play.more", { count: rest.length }));
    part(`${id}-list`).replaceChildren(
        element("ul", {}, ...items.slice(0, FIRST_LISTED)),
        rest.length ? element("details", {}, summary, element("ul", {}, ...rest)) : "",
    );
    part(id).hidden = items.length === 0;
}

/** Games that would have the same name are told apart by the ends of their codes. */
async function showUnfinished(): Promise<void> {
    const open = await Promise.all(
        allSaves()
            .filter(([, save]) => isUnfinished(save))
            .map(async ([code, save]) => {
                const game = await glanceAt(save);
                const { number, daily } = save;
                const title = game ? titleOf(game, daily) : "";
                const name = number ? say("play.of-set", { title, number }) : title;
                return { code, save, name, standing: game?.state.standing };
            }),
    );
    const rows = open.map(({ code, save, name, standing }) => {
        const hasTwin = open.some((other) => other.save !== save && other.name === name);
        const facts = [standing, clock(save.seconds), dateOf(save.played, { dateStyle: "medium" })];
        const label = hasTwin || !name ? `${name} (…${code.slice(-CHECK_DIGITS)})` : name;
        return [
            element("a", { href: `#${code}` }, ...row(label, facts.filter(Boolean).join(" · "))),
        ];
    });
    showRows("unfinished", rows);
}

export async function refreshLobby(): Promise<void> {
    await adoptOldSaves();
    await showUnfinished();
    const { wins, bests, streak } = await playersRecord();
    await days?.show(wins);
    part("streak").hidden = streak === 0;
    part("streak").textContent = say("play.streak", { count: streak });
    bests.sort((a, b) => compare(a.summary, b.summary));
    showRows(
        "bests",
        bests.map((win) => row(win.summary, resultOf(win))),
    );
    showRows(
        "finished",
        wins.map((win) =>
            row(
                win.title ?? (win.daily ? nameOfDay(win.daily) : win.summary),
                `${resultOf(win)} · ${dateOf(win.when, { dateStyle: "medium" })}`,
            ),
        ),
    );
}
