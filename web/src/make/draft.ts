// What the Make view keeps between visits.
import { isFields, Shelf, type Fields } from "../storage.ts";

export interface Draft {
    /** The form's controls, by name. */
    fields: Record<string, string>;
    /** The file that the words came from. Its ending tells the reader what to expect. */
    source?: string;
    /** A file of saved puzzles that is open in place of the words. */
    saved?: { name: string; text: string };
}

function areTexts(values: unknown[]): boolean {
    return values.every((value) => typeof value === "string");
}

function isDraft(record: Fields): record is Fields & Draft {
    const { fields, source = "", saved = { name: "", text: "" } } = record;
    return (
        isFields(fields) &&
        isFields(saved) &&
        areTexts([...Object.values(fields), source, saved.name, saved.text])
    );
}

const shelf = new Shelf("draft", isDraft);

export const readDraft = (): Draft | undefined => shelf.read("make");
export const writeDraft = (draft: Draft): void => shelf.write("make", draft);
