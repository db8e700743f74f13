// What the engine has to say of a book, as notes whose buttons put things right.
import { advise } from "../advice.ts";
import { bookDesk as desk } from "../documents/desk.ts";
import type { Row } from "../documents/records.ts";
import { smallButton } from "../dom.ts";
import type { Fix, Notice } from "../../module/notice.ts";
import type { SettingsForm } from "../form.ts";
import type { Note } from "../notice.ts";
import { say } from "../wording.ts";
import { isGradedEvenly, regraded, titleOf, withWords } from "./contents.ts";
import type { Editor } from "./editor.ts";
import { changeRows, removeRows } from "./rows.ts";

/** A book's rows are its lists, so to cut one short it picks from it, and doesn't split it. */
const forBook = (fix: Fix): Fix =>
    fix.option === "split"
        ? { ...fix, option: "pick", label: say("book.pick", { count: fix.value }) }
        : fix;

export class Report {
    constructor(
        private readonly form: SettingsForm,
        private readonly editor: Editor,
    ) {}

    onBook(notice: Notice): Note {
        const fixes = notice.fixes
            .map(forBook)
            .filter(({ option }) => this.form.controlFor(option));
        return this.form.noteOn({ ...notice, fixes });
    }

    /** Its fixes are for that row alone, but for those that only a whole book can have. */
    inRow(notice: Notice, { id, words }: Row): Note {
        const { form } = this.editor;
        const fixes = notice.fixes.map(forBook);
        const own = fixes.filter(({ option }) => form.has(option) || !this.form.has(option));
        const buttons = own.map(({ label, option, value }) =>
            smallButton(label, () => changeRows(new Set([id]), { [option]: value })),
        );
        const word = notice.severity === "error" ? words[notice.line - 1] : undefined;
        const leaveOut = (): void =>
            desk.change({
                rows: withWords(
                    desk.record.rows,
                    id,
                    words.filter((each) => each !== word),
                ),
            });
        if (word)
            buttons.push(
                smallButton(
                    say("book.leave-out", { word: word.text || (word.clue ?? "") }),
                    leaveOut,
                ),
            );
        const shared = this.onBook({ ...notice, fixes: fixes.filter((fix) => !own.includes(fix)) });
        return {
            text: advise({ ...notice, line: 0, list: "" }, form.labelFor(notice.option)).text,
            buttons: [...buttons, ...shared.buttons],
        };
    }

    /** Likewise, with its name and a way to it. */
    onRow(notice: Notice, row: Row): Note {
        const { text, buttons } = this.inRow(notice, row);
        const number = desk.record.rows.findIndex(({ id }) => id === row.id) + 1;
        const remove = smallButton(say("book.remove-it"), () => removeRows(new Set([row.id])));
        return {
            text: say("book.on-list", { number, title: titleOf(row), cause: text }),
            buttons: [
                ...buttons,
                smallButton(say("book.edit-it"), () => this.editor.open(row.id, notice.line)),
                ...(notice.severity === "error" ? [remove] : []),
            ],
        };
    }
}

/** Where the book's settings no longer hold for some of its rows. */
export function notesOnRows(): Note[] {
    const { rows, settings } = desk.record;
    const saved = rows.flatMap((row) => row.saved ?? []).length;
    const regrade = (): void =>
        desk.change({ rows: regraded(desk.record.rows, desk.record.settings.level) });
    const redraw = (): void =>
        desk.change({ rows: desk.record.rows.map((row) => ({ ...row, saved: undefined })) });
    const uneven = {
        text: say("book.uneven"),
        buttons: [smallButton(say("book.regrade"), regrade)],
    };
    const asSaved = {
        text: say("book.saved-grids", { count: saved }),
        buttons: [smallButton(say("book.redraw-them"), redraw)],
    };
    return [...(isGradedEvenly(rows, settings.level) ? [] : [uneven]), ...(saved ? [asSaved] : [])];
}
