// My lists: finding, opening and deleting what the page has kept.
import { advise, noticeOf } from "../advice.ts";
import { button, byId, element, onClicks, part, smallButton } from "../dom.ts";
import { counted, quoted } from "../words.ts";
import { downloadBackup, restoreBackup } from "./backup.ts";
import { bookDesk, listDesk, type Desk } from "./desk.ts";
import type { Kept } from "./records.ts";

interface Entry {
    changed: number;
    /** In small letters. */
    searched: string;
    row(): HTMLElement;
}

const dialog = byId("library", HTMLDialogElement);
const query = byId("library-query", HTMLInputElement);
const undoings: (() => void)[] = [];

function remove<T extends Kept>(desk: Desk<T>, name: string, record: T, title: string): void {
    const wasOpen = desk.name === name;
    desk.shelf.remove(name);
    if (wasOpen) desk.start();
    undoings.push(() => {
        desk.shelf.write(name, record);
        if (wasOpen && !desk.isStored) desk.open(name);
        refresh(`${quoted(title)} is back.`);
    });
    refresh(`Deleted ${quoted(title)}.`);
    button("library-undo").focus();
}

function entriesOf<T extends Kept>(
    desk: Desk<T>,
    wordsOf: (record: T) => (string | undefined)[],
    sort: string,
): Entry[] {
    return desk.shelf.all().map(([name, record]) => ({
        changed: record.changed,
        searched: [record.title, ...wordsOf(record)].join("\n").toLowerCase(),
        row(): HTMLElement {
            const title = record.title || `Untitled ${sort.toLowerCase()}`;
            const date = new Date(record.changed).toLocaleString("en", {
                dateStyle: "medium",
                timeStyle: "short",
            });
            const open = element(
                "button",
                { class: "plain", "aria-current": String(name === desk.name) },
                element("bdi", {}, title),
                element("span", { class: "hint" }, `${sort} · ${date}`),
            );
            open.onclick = (): void => {
                desk.open(name);
                dialog.close();
                location.hash = desk.view;
            };
            const discard = smallButton("Delete", () => remove(desk, name, record, title));
            discard.setAttribute("aria-label", `Delete ${title}`);
            return element("li", {}, open, discard);
        },
    }));
}

function refresh(status?: string): void {
    const wanted = query.value.toLowerCase().split(/\s+/);
    const entries = [
        ...entriesOf(
            listDesk,
            ({ source, saved, settings }) => [
                source.name,
                source.text,
                source.topic,
                saved,
                settings.title,
            ],
            "List",
        ),
        ...entriesOf(
            bookDesk,
            ({ items, sources }) => [
                ...items.map(({ title }) => title),
                ...sources.map(({ text }) => text),
            ],
            "Book",
        ),
    ].filter(({ searched }) => wanted.every((word) => searched.includes(word)));
    part("library-list").replaceChildren(
        ...entries.sort((a, b) => b.changed - a.changed).map((entry) => entry.row()),
    );
    const none = query.value ? "Nothing matches." : "Each list that you type or open is kept here.";
    part("library-status").textContent = status ?? (entries.length ? "" : none);
    button("library-undo").hidden = undoings.length === 0;
}

async function restore(file: File): Promise<string> {
    try {
        const added = restoreBackup(await file.text());
        return added === undefined
            ? `${file.name} is not a backup.`
            : `Added ${counted(added, "list")} from the backup.`;
    } catch (cause) {
        return advise(noticeOf(cause)).text;
    }
}

export function openLibrary(): void {
    const picker = byId("library-file", HTMLInputElement);
    picker.onchange = (): void => {
        for (const file of picker.files ?? []) void restore(file).then(refresh);
        picker.value = "";
    };
    query.oninput = (): void => refresh();
    onClicks({
        "library-undo": () => {
            undoings.pop()?.();
            if (!undoings.length) query.focus();
        },
        "library-backup": downloadBackup,
        "library-restore": () => picker.click(),
    });
    query.value = "";
    refresh();
    dialog.showModal();
}
