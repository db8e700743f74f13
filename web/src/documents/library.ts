// My lists: finding, opening and deleting what the page has kept.
import { advise, noticeOf } from "../advice.ts";
import { byId, element, named, onClicks, part, singleClick, smallButton } from "../dom.ts";
import { attempt } from "../notice.ts";
import { eraseHistory, everyVersion } from "../storage/history.ts";
import { eraseImagesBut } from "../storage/images.ts";
import { dateOf, say } from "../wording.ts";
import { downloadBackup, restoreBackup } from "./backup.ts";
import { describeBook, describeList } from "./describe.ts";
import { bookDesk, deskEvents, listDesk, type Desk } from "./desk.ts";
import { openHistory } from "./history.ts";
import { contentOf, type Kept } from "./records.ts";

interface Entry {
    record: Kept;
    row: HTMLElement;
}

const dialog = byId("library", HTMLDialogElement);
const query = byId("library-query", HTMLInputElement);
let searches = 0;

/** The lists, or the books. */
class Section<T extends Kept> {
    /** By name, since the dialog was opened. */
    readonly histories = new Map<string, Promise<T[]>>();

    constructor(
        private readonly desk: Desk<T>,
        private readonly describe: (record: T) => string[],
        private readonly words: { sort: string; untitled: string },
    ) {}

    private matches(record: T): boolean {
        const wanted = query.value.toLowerCase().match(/\S+/g) ?? [];
        const text = wanted.length
            ? [record.title, ...this.describe(record)].join("\n").toLowerCase()
            : "";
        return wanted.every((word) => text.includes(word));
    }

    private async matchedOnce(name: string): Promise<boolean> {
        const history = this.histories.get(name) ?? this.desk.history(name);
        this.histories.set(name, history);
        return (await history).some((state) => this.matches(state));
    }

    private setDeleted(name: string, isDeleted: boolean, status: string): void {
        const { desk } = this;
        const record = desk.shelf.read(name);
        if (record)
            desk.shelf.write(name, { ...record, deleted: isDeleted ? Date.now() : undefined });
        if (isDeleted && desk.name === name) desk.start();
        byId("library-bin", HTMLDetailsElement).open = true;
        deskEvents.dispatchEvent(new Event("kept"));
        refresh(status);
        query.focus();
    }

    private row(name: string, record: T, isPast: boolean): HTMLElement {
        const { desk, words } = this;
        const title = record.title || words.untitled;
        const date = dateOf(record.changed, {
            dateStyle: "medium",
            timeStyle: "short",
        });
        const facts = [words.sort, date, ...(isPast ? [say("library.in-history")] : [])].join(
            " · ",
        );
        const open = element(
            "button",
            { class: "plain", "aria-current": String(name === desk.name) },
            element("bdi", {}, title),
            element("span", { class: "hint" }, facts),
        );
        open.onclick = (): void => {
            desk.open(name);
            dialog.close();
            location.hash = desk.view;
            if (isPast)
                attempt(() => openHistory(desk, this.describe, (state) => this.matches(state)));
        };
        const [label, status] = record.deleted
            ? [say("library.put-back"), say("library.is-back", { title })]
            : [say("library.delete"), say("library.deleted", { title })];
        const toggle = smallButton(label, () => this.setDeleted(name, !record.deleted, status));
        return element("li", {}, open, singleClick(named(toggle, title)));
    }

    async entries(): Promise<Entry[]> {
        const entries: Entry[] = [];
        for (const [name, record] of this.desk.shelf.all()) {
            const isPast = !this.matches(record);
            if (!isPast || (await this.matchedOnce(name)))
                entries.push({ record, row: this.row(name, record, isPast) });
        }
        return entries;
    }

    /** `keep` is given the text of every state that stays. */
    async eraseDeleted(keep: (text: string) => void): Promise<void> {
        const { shelf, record: open } = this.desk;
        keep(contentOf(open));
        for (const [name, record] of shelf.all())
            if (record.deleted) {
                shelf.remove(name);
                await eraseHistory(shelf.key(name));
            } else {
                keep(contentOf(record));
                for (const { text } of await everyVersion(shelf.key(name))) keep(text);
            }
    }
}

const sections = [
    new Section(listDesk, describeList, {
        sort: say("library.list"),
        untitled: say("library.untitled-list"),
    }),
    new Section(bookDesk, describeBook, {
        sort: say("library.book"),
        untitled: say("library.untitled-book"),
    }),
];

async function list(status: string | undefined): Promise<void> {
    const mine = ++searches;
    const entries = (await Promise.all(sections.map((section) => section.entries()))).flat();
    if (mine !== searches) return;
    const rowsBy = (time: (record: Kept) => number): HTMLElement[] =>
        entries
            .filter(({ record }) => time(record) >= 0)
            .sort((a, b) => time(b.record) - time(a.record))
            .map(({ row }) => row);
    const deleted = rowsBy((record) => record.deleted ?? -1);
    part("library-list").replaceChildren(
        ...rowsBy((record) => (record.deleted ? -1 : record.changed)),
    );
    part("library-deleted").replaceChildren(...deleted);
    part("library-bin").hidden = deleted.length === 0;
    part("library-bin-title").textContent = say("library.bin", { count: deleted.length });
    part("library-erase").hidden = query.value !== "";
    const none = say(query.value ? "library.no-match" : "library.empty");
    part("library-status").textContent = status ?? (entries.length ? "" : none);
}

function refresh(status?: string): void {
    attempt(() => list(status));
}

async function erase(): Promise<void> {
    if (!confirm(say("library.confirm"))) return;
    await eraseImagesBut((keep) =>
        Promise.all(sections.map((section) => section.eraseDeleted(keep))),
    );
    refresh(say("library.erased"));
    query.focus();
}

async function restore(file: File): Promise<string> {
    try {
        return (await restoreBackup(file))?.summary ?? say("backup.is-none", { name: file.name });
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
        "library-erase": () => attempt(erase),
        "library-backup": () => attempt(downloadBackup),
        "library-restore": () => picker.click(),
    });
    query.value = "";
    byId("library-bin", HTMLDetailsElement).open = false;
    part("library-list").replaceChildren();
    part("library-status").textContent = "";
    for (const { histories } of sections) histories.clear();
    refresh();
    dialog.showModal();
}
