// The list of the book's puzzles, and what can be done to one or to several.
import { bookDesk as desk } from "../documents/desk.ts";
import type { Row } from "../documents/records.ts";
import {
    button,
    byId,
    element,
    icon,
    iconButton,
    named,
    part,
    showOnly,
    singleClick,
    smallButton,
} from "../dom.ts";
import { say } from "../wording.ts";
import {
    chapterOf,
    isRising,
    moved,
    redrawn,
    titleOf,
    withChanges,
    type Changes,
} from "./contents.ts";

const list = part("contents");
const all = byId("rows-all", HTMLInputElement);
const chapter = byId("rows-chapter", HTMLInputElement);
const kinds = byId("rows-kind", HTMLSelectElement);
const levels = byId("rows-level", HTMLSelectElement);

/** In the menu of levels: it takes the rows' own back. */
const AS_THE_BOOK = "book";

export function removeRows(ids: Set<string>): void {
    desk.change({ rows: desk.record.rows.filter(({ id }) => !ids.has(id)) });
}

export function changeRows(ids: Set<string>, changes: Changes): void {
    desk.change({ rows: withChanges(desk.record.rows, ids, changes) });
}

const labelIn = (menu: HTMLSelectElement, wanted: string): string =>
    [...menu.options].find(({ value }) => value && value === wanted.toLowerCase())?.text ?? wanted;

function factsOf(row: Row): string {
    const { kind = "search", level: own } = row.settings;
    const { level = part("rows-level").dataset.preset } = desk.record.settings;
    const grade = own ?? (isRising(level) ? row.grade : level);
    const told = row.saved && !own ? say("book.as-saved") : labelIn(levels, grade ?? "");

    const hasLevel = kind !== "scramble" || row.saved || own || desk.record.settings.level;
    return [chapterOf(row), labelIn(kinds, kind), hasLevel && told].filter(Boolean).join(" · ");
}

function turned(degrees: number): SVGElement {
    const arrow = icon("on");
    arrow.style.rotate = `${degrees}deg`;
    return arrow;
}

export class RowList {
    private readonly chosen = new Set<string>();
    /** By the row's id. One whose `look` is the same is left alone, with its focus. */
    private drawn = new Map<string, { look: string; item: HTMLElement }>();
    private faulty = new Set<string>();
    private dragged: number | undefined;

    constructor(
        private readonly turnTo: (id: string) => void,
        private readonly edit: (id: string) => void,
    ) {
        const change = (changes: Changes): void => changeRows(this.chosen, changes);
        const putInChapter = (): void => change({ chapter: chapter.value.trim() || undefined });
        all.onchange = (): void => this.choose(desk.record.rows, all.checked);
        chapter.onkeydown = ({ key }): void => void (key === "Enter" && putInChapter());
        kinds.onchange = (): void => change({ kind: kinds.value });
        levels.onchange = (): void =>
            change({ level: levels.value === AS_THE_BOOK ? undefined : levels.value });
        button("rows-put").onclick = putInChapter;
        button("rows-redraw").onclick = (): void =>
            desk.change({ rows: redrawn(desk.record.rows, this.chosen) });
        singleClick(button("rows-remove")).onclick = (): void => removeRows(this.chosen);
    }

    /** Those that keep the book from being made. */
    mark(ids: string[]): void {
        this.faulty = new Set(ids);
        this.show();
    }

    reveal(id: string): void {
        this.drawn.get(id)?.item.scrollIntoView({ block: "nearest" });
    }

    show(): void {
        const { rows } = desk.record;
        const focus = this.focusKeeper();
        const drawn = rows.map((row, index) => {
            const look = [index, titleOf(row), factsOf(row), this.troubleOf(row)].join("\n");
            const old = this.drawn.get(row.id);
            return [
                row.id,
                old?.look === look ? old : { look, item: this.item(row, index) },
            ] as const;
        });
        this.drawn = new Map(drawn);
        showOnly(
            list,
            drawn.map(([, { item }]) => item),
        );
        part("rows").hidden = rows.length === 0;
        part("chapters").replaceChildren(
            ...[...new Set(rows.map(chapterOf))].filter(Boolean).map((name) => new Option(name)),
        );
        this.showChosen();
        focus();
    }

    /** The focus stays on the same control of its row, or of the row that takes its place. */
    private focusKeeper(): () => void {
        const controlsOf = (item: Element | undefined): HTMLElement[] => [
            ...(item?.querySelectorAll<HTMLElement>("input, button") ?? []),
        ];
        const active = list.querySelector<HTMLElement>(":focus");
        const entries = [...this.drawn];
        const index = entries.findIndex(([, { item }]) => item.contains(active));
        const [id = "", old] = entries[index] ?? [];
        const place = active ? controlsOf(old?.item).indexOf(active) : -1;
        return () => {
            const item =
                this.drawn.get(id)?.item ??
                list.children[Math.min(index, list.children.length - 1)];
            controlsOf(item)[place]?.focus();
        };
    }

    private choose(rows: Row[], isChosen: boolean): void {
        for (const { id } of rows) this.chosen[isChosen ? "add" : "delete"](id);
        this.showChosen();
    }

    private showChosen(): void {
        const { chosen, drawn } = this;
        for (const id of chosen) if (!drawn.has(id)) chosen.delete(id);
        for (const [id, { item }] of drawn)
            Object.assign(item.querySelector("input") ?? {}, { checked: chosen.has(id) });
        all.checked = chosen.size === drawn.size;
        all.indeterminate = chosen.size > 0 && !all.checked;
        kinds.value = levels.value = "";
        part("rows-count").textContent = chosen.size
            ? say("book.chosen", { chosen: chosen.size, count: drawn.size })
            : say("book.choose-all", { count: drawn.size });
        part("rows-tools").hidden = chosen.size === 0;
    }

    private troubleOf({ id, words, typed }: Row): string {
        if (!words.length) return say("book.no-words");
        if (this.faulty.has(id)) return say("book.faulty");
        return typed ? say("book.not-added") : "";
    }

    private move(from: number, to: number): void {
        desk.change({ rows: moved(desk.record.rows, from, to) });
    }

    private buttons({ id }: Row, index: number, title: string): HTMLElement[] {
        const redraw = (): void => {
            desk.change({ rows: redrawn(desk.record.rows, new Set([id])) });
            this.turnTo(id);
        };
        return [
            singleClick(
                iconButton(say("book.move-up", { title }), turned(-90), () =>
                    this.move(index, index - 1),
                ),
            ),
            singleClick(
                iconButton(say("book.move-down", { title }), turned(90), () =>
                    this.move(index, index + 1),
                ),
            ),
            named(
                smallButton(say("book.edit"), () => this.edit(id)),
                title,
            ),
            named(smallButton(say("book.redraw"), redraw), title),
            singleClick(
                iconButton(say("book.remove", { title }), icon("close"), () =>
                    removeRows(new Set([id])),
                ),
            ),
        ];
    }

    private item(row: Row, index: number): HTMLElement {
        const [title, trouble] = [titleOf(row), this.troubleOf(row)];
        const tick = element("input", {
            type: "checkbox",
            "aria-label": say("book.choose", { title }),
        });
        const show = element(
            "button",
            { type: "button", class: "plain" },
            element("span", {}, `${index + 1}. `, element("bdi", {}, title)),
        );
        const item = element(
            "li",
            { draggable: "true", class: trouble ? "faulty" : "" },
            element("label", { class: "tick" }, tick),
            show,
            element("span", { class: "buttons" }, ...this.buttons(row, index, title)),
            element(
                "p",
                { class: "hint" },
                factsOf(row),
                trouble && element("b", {}, ` · ${trouble}`),
            ),
        );
        tick.onchange = (): void => this.choose([row], tick.checked);
        show.onclick = (): void => (trouble ? this.edit : this.turnTo)(row.id);
        item.ondragstart = (): void => void (this.dragged = index);
        item.ondragend = (): void => (this.dragged = undefined);
        item.ondragover = (event): void =>
            void (this.dragged !== undefined && event.preventDefault());
        item.ondrop = (): void => this.move(this.dragged ?? index, index);
        return item;
    }
}
