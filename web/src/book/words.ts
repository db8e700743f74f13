// The table of a row's words and clues. It ends in an empty line, for the next word.
import { button, element, icon, iconButton, isTyping, part, singleClick } from "../dom.ts";
import type { ListEntry } from "../../module/protocol.ts";
import { say } from "../wording.ts";

const AT_A_TIME = 200;

const table = part("editor-words");

const fieldsOf = (line: Element | null | undefined): HTMLInputElement[] => [
    ...(line?.querySelectorAll("input") ?? []),
];

export class WordTable {
    private words: ListEntry[] = [];
    private limit = AT_A_TIME;

    /** `field` names what is being typed in. Lines that are pasted go to `paste` whole. */
    constructor(
        private readonly change: (words: ListEntry[], field?: string) => void,
        private readonly paste: (text: string) => void,
    ) {
        button("editor-more").onclick = (): void => {
            this.limit += AT_A_TIME;
            this.show(this.words);
        };
    }

    show(words: ListEntry[]): void {
        const count = Math.min(words.length + 1, this.limit);
        this.words = words;
        while (table.children.length > count) table.lastChild?.remove();
        while (table.children.length < count) table.append(this.line(table.children.length));
        for (const [index, line] of [...table.children].entries()) {
            const { text = "", clue = "" } = words[index] ?? {};
            for (const [column, field] of fieldsOf(line).entries())
                if (field.value !== [text, clue][column]) field.value = [text, clue][column] ?? "";
            line.classList.toggle("blank", index === words.length);
        }
        button("editor-more").hidden = count > words.length;
    }

    /** `number` counts from 1. */
    focus(number: number): void {
        this.limit = Math.max(this.limit, number);
        this.show(this.words);
        fieldsOf(table.children[number - 1])[0]?.focus();
    }

    private line(index: number): HTMLElement {
        const [word, clue] = ["editor.word-number", "editor.clue-number"].map((id) =>
            element("input", {
                "aria-label": say(id, { number: index + 1 }),
                dir: "auto",
                autocapitalize: "off",
            }),
        ) as [HTMLInputElement, HTMLInputElement];
        const remove = (): void => this.change(this.words.filter((_, i) => i !== index));
        const line = element(
            "li",
            {},
            word,
            clue,
            singleClick(
                iconButton(say("editor.remove", { number: index + 1 }), icon("close"), remove),
            ),
        );
        line.oninput = (event): void => {
            const words = [...this.words];
            words[index] = { text: word.value, ...(clue.value && { clue: clue.value }) };
            if (index === words.length - 1 && !word.value && !clue.value) words.pop();
            this.change(words, isTyping(event) ? `word ${index}` : undefined);
        };
        line.onkeydown = ({ key, target, isComposing }): void => {
            if (key === "Enter" && !isComposing && target instanceof HTMLInputElement)
                this.focus(index + 2);
        };
        word.onpaste = (event): void => {
            const text = event.clipboardData?.getData("text/plain") ?? "";
            if (!/[\n\t]/.test(text.trim())) return;
            event.preventDefault();
            this.paste(text);
        };
        return line;
    }
}
