// The three puzzles of a day, and the calendar that leads to the earlier ones.
import { catalogue } from "../catalogue.ts";
import { button, element, part, svgElement } from "../dom.ts";
import { helper } from "../engine/client.ts";
import type { Choice, Win } from "../../module/protocol.ts";
import { attempt } from "../notice.ts";
import { dateOf, say } from "../wording.ts";
import { dayOf, today } from "../words.ts";
import { goToGame } from "./address.ts";
import { nameOfDay } from "./saves.ts";

const WEEK = 7;

/** How the words of each kind run, in a grid of three by three. */
const EMBLEMS: Record<string, string> = {
    search: "M0 0L2 2M0 2H1M2 0V1",
    trail: "M0 0H2L1 1H0V2H2",
    scramble: "M0 1H2L1.3 .3M2 1L1.3 1.7M0 0V0M0 2V2",
};

const isOfKind = ({ category }: Win, kind: string): boolean => category.split(" ")[0] === kind;

export class Days {
    /** Unless an earlier one was chosen, it is whichever day it now is. */
    private chosen: string | undefined;
    private monthsBack = 0;
    private kinds: Choice[] = [];
    private wins: Win[] = [];
    private showings = 0;

    constructor(private readonly language: () => string) {
        for (const [id, step] of Object.entries({ "month-back": 1, "month-on": -1 }))
            button(id).onclick = (): void => {
                this.monthsBack += step;
                this.showMonth();
            };
        this.showMonth();
    }

    private get day(): string {
        return this.chosen ?? today();
    }

    async show(wins = this.wins): Promise<void> {
        const showing = ++this.showings;
        const { day } = this;
        this.wins = wins;
        this.kinds = (await catalogue()).options.kind?.choices ?? [];
        const cards = await Promise.all(this.kinds.map((kind) => this.card(kind, day)));
        if (showing !== this.showings) return;
        part("day-title").textContent = day === today() ? say("play.today") : nameOfDay(day);
        part("dailies").replaceChildren(...cards);
        this.showMonth();
    }

    private isWon(kind: string, day: string): boolean {
        return this.wins.some((win) => win.daily === day && isOfKind(win, kind));
    }

    private puzzle(kind: string, day: string): Promise<{ code: string; title: string }> {
        return helper.ask("day", {
            options: Object.entries({ kind, daily: day, language: this.language() }),
        });
    }

    /** Midnight may have passed since the card was made. */
    private async play(kind: string): Promise<void> {
        const { day } = this;
        goToGame((await this.puzzle(kind, day)).code, { day });
    }

    private async card({ value: kind, label }: Choice, day: string): Promise<HTMLElement> {
        const { title } = await this.puzzle(kind, day);
        const card = element(
            "button",
            { id: `daily-${kind}`, class: "daily" },
            svgElement(
                "svg",
                { viewBox: "-1 -1 4 4", "aria-hidden": "true" },
                svgElement("path", { d: EMBLEMS[kind] ?? "" }),
            ),
            element("small", {}, label),
            element("bdi", { lang: this.language() }, title),
            element("b", {}, say(this.isWon(kind, day) ? "play.solved" : "frame.play")),
        );
        card.classList.toggle("solved", this.isWon(kind, day));
        card.onclick = (): void => attempt(() => this.play(kind));
        return card;
    }

    private dayButton(date: Date): HTMLElement {
        const day = dayOf(date);
        const won = this.kinds.filter(({ value }) => this.isWon(value, day));
        const control = element(
            "button",
            {
                "data-day": day,
                "aria-label": say("play.day", { date: nameOfDay(day), count: won.length }),
                "aria-pressed": String(day === this.day),
            },
            dateOf(date, { day: "numeric" }),
            element("span", {}, "•".repeat(won.length)),
        );
        control.classList.toggle("solved", won.length > 0);
        control.toggleAttribute("disabled", day > today());
        control.onclick = (): void =>
            attempt(async () => {
                this.chosen = day === today() ? undefined : day;
                await this.show();
                button("daily-search").focus();
            });
        return control;
    }

    /** A week starts on Monday, as that of the puzzles does. */
    private showMonth(): void {
        const now = new Date();
        const at = (day: number, later = 0): Date =>
            new Date(now.getFullYear(), now.getMonth() - this.monthsBack + later, day, 12);
        const lead = (at(1).getDay() + WEEK - 1) % WEEK;
        const times = (length: number): number[] => Array.from({ length }, (_, i) => i);
        part("month").textContent = dateOf(at(1), { month: "long", year: "numeric" });
        button("month-on").disabled = this.monthsBack === 0;
        part("calendar").replaceChildren(
            ...times(WEEK).map((i) =>
                element(
                    "small",
                    { "aria-hidden": "true" },
                    dateOf(at(1 - lead + i), { weekday: "narrow" }),
                ),
            ),
            ...times(lead).map(() => element("span", {})),
            ...times(at(0, 1).getDate()).map((i) => this.dayButton(at(i + 1))),
        );
    }
}
