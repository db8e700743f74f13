// How the list was read: its words cell by cell, and what the reader had to guess.
import type { Advice } from "../advice.ts";
import { element, part, smallButton } from "../dom.ts";
import type { Fix, List, Word } from "../engine/protocol.ts";
import { counted } from "../words.ts";

const MOST_SHOWN = 300;

function wordRow({ text, cells, clue }: Word, language: string): HTMLElement {
    return element(
        "li",
        { dir: "auto", lang: language },
        element("span", { class: "word" }, text),
        element("span", { class: "cells" }, ...cells.map((cell) => element("span", {}, cell))),
        clue ? element("span", { class: "clue" }, clue) : "",
    );
}

function summary(lists: List[]): string {
    const words = lists.flatMap((list) => list.words);
    const clues = words.filter((word) => word.clue).length;
    const within = lists.length > 1 ? ` in ${lists.length} lists` : "";
    const withClues = clues ? ` and ${counted(clues, "clue")}` : "";
    return `Read as ${counted(words.length, "word")}${withClues}${within}`;
}

export function showReading(lists: List[]): void {
    const rows: HTMLElement[] = [];
    let left = MOST_SHOWN;
    for (const { title, words, language } of lists) {
        if (title && left > 0) rows.push(element("li", { class: "title", dir: "auto" }, title));
        rows.push(...words.slice(0, Math.max(left, 0)).map((word) => wordRow(word, language)));
        left -= words.length;
    }
    if (left < 0) rows.push(element("li", {}, `and ${(-left).toLocaleString("en")} more`));
    part("reading").hidden = lists.length === 0;
    part("reading-summary").textContent = summary(lists);
    part("reading-words").replaceChildren(...rows);
}

export function showNotes(notes: Advice[], apply: (fix: Fix) => void): void {
    const boxes = notes.map(({ text, fixes }) => {
        const buttons = fixes.map((fix) => smallButton(fix.label, () => apply(fix)));
        return element("div", { class: "message" }, element("p", {}, text), ...buttons);
    });
    const place = part("notes");
    if (place.textContent === boxes.map((box) => box.textContent).join("")) return;
    if (place.contains(document.activeElement)) part("words").focus();
    place.replaceChildren(...boxes);
}
