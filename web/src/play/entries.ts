// The list beside a board, with as much of each word as the engine shows.
import { drawing, element, part } from "../dom.ts";
import type { Entry, Game } from "../../module/protocol.ts";
import { say } from "../wording.ts";

const COLOURS = 8;

export const colourOf = (index: number): string => `colour-${index % COLOURS}`;

function item(
    { text, parts, clue, picture, lengths }: Entry,
    language: string,
    found: boolean,
): HTMLElement {
    const marked = parts.map((each, i) => (i % 2 ? element("u", {}, each) : each));
    const words = parts.length ? marked : [text];
    return element(
        "li",
        {},
        picture && drawing(picture, text ? undefined : say("game.picture")),
        text && element(found ? "s" : "span", { lang: language, class: "word" }, ...words),
        clue && element("bdi", { class: "clue" }, clue),
        text ? "" : element("b", {}, `(${lengths})`),
        found ? element("span", { class: "unseen" }, say("game.is-found", { text: "" })) : "",
    );
}

export function listEntries({ puzzle, rtl }: Game, entries: Entry[], found: boolean[] = []): void {
    const items = entries.flatMap((entry, index) => {
        const made = item(entry, puzzle.language, found[index] ?? false);
        if (found[index]) made.className = `found ${colourOf(index)}`;
        return entry.lengths ? [made] : [];
    });
    const list = part("word-list");
    list.replaceChildren(...items);
    list.dir = rtl ? "rtl" : "ltr";
    list.classList.toggle(
        "clues",
        puzzle.looks?.list !== "anagrams" && entries.some(({ clue }) => clue),
    );
    part("no-list").hidden = items.length === entries.length || puzzle.looks?.list !== "none";
}
