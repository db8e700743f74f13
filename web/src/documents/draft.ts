// Release 1.0 kept one draft. It becomes the first of My lists.
import { isTexts, Shelf, type Fields } from "../storage.ts";
import { listShelf, newName, type ListRecord, type Settings } from "./records.ts";

interface Draft {
    fields: Settings;
    source?: string;
    saved?: { name: string; text: string };
}

function isDraft(record: Fields): record is Fields & Draft {
    const { fields, source = "", saved = { name: "", text: "" } } = record;
    return isTexts(fields) && typeof source === "string" && isTexts(saved) && "text" in saved;
}

const drafts = new Shelf("draft", isDraft);

/** `isOwn` tells the settings that each kind of puzzle has for itself. */
export function adoptDraft(isOwn: (name: string) => boolean): void {
    const draft = drafts.read("make");
    if (!draft) return;
    const { words = "", ...fields } = draft.fields;
    const given = Object.entries(fields).filter(([, value]) => value);
    const settings = Object.fromEntries(given.filter(([name]) => !isOwn(name)));
    const own = Object.fromEntries(given.filter(([name]) => isOwn(name)));
    const { source: name, saved } = draft;
    const records: ListRecord[] = [
        {
            title: fields.title || (words.trim().split("\n")[0] ?? ""),
            changed: Date.now(),
            source: { text: words, ...(name && { name }) },
            settings,
            own: { [fields.kind || "search"]: own },
        },
    ];
    if (saved)
        records.push({
            title: saved.name,
            changed: Date.now() + 1,
            source: { name: saved.name },
            saved: saved.text,
            settings,
            own: { saved: own },
        });
    const results = records.map((record) => listShelf.write(newName(), record));
    if (results.every(Boolean)) drafts.remove("make");
}
