// How the list was read: the roles of its fields, and the words' cells.
import { element, part } from "../dom.ts";
import type { List, Word } from "../../module/protocol.ts";
import { showRoles, summaryOf, type Correct } from "../roles.ts";

const MOST_SHOWN = 300;

function wordRow({ text, cells }: Word, language: string): HTMLElement {
    return element(
        "li",
        { dir: "auto", lang: language },
        element("span", { class: "word" }, text),
        element("span", { class: "cells" }, ...cells.map((cell) => element("span", {}, cell))),
    );
}

export function showReading(lists: List[], correct: Correct): void {
    const words = lists.flatMap(({ words, language }) => words.map((word) => ({ word, language })));
    part("reading").hidden = lists.length === 0;
    part("reading-summary").textContent = summaryOf(lists);
    part("reading-words").replaceChildren(
        ...words.slice(0, MOST_SHOWN).map(({ word, language }) => wordRow(word, language)),
    );
    showRoles(part("reading-roles"), lists[0]?.fields ?? [], correct);
}
