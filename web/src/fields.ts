// Checking JSON that comes from a file or from storage.

export type Fields = Record<string, unknown>;

export function parse(text: string): unknown {
    try {
        return JSON.parse(text);
    } catch {
        return undefined;
    }
}

export const isFields = (value: unknown): value is Fields =>
    typeof value === "object" && value !== null;

export const isText = (value: unknown): value is string => typeof value === "string";

export const isCount = (value: unknown): value is number =>
    Number.isSafeInteger(value) && Number(value) >= 0;

export const isTexts = (value: unknown): value is Record<string, string> =>
    isFields(value) && Object.values(value).every(isText);

export const isAll = (array: unknown, test: (each: unknown) => boolean): boolean =>
    Array.isArray(array) && array.every(test);

/** A copy of some texts with changes, in which `undefined` removes one. */
export function patched(
    texts: Record<string, string>,
    changes: Record<string, string | undefined>,
): Record<string, string> {
    const entries = Object.entries({ ...texts, ...changes });
    return Object.fromEntries(
        entries.filter((entry): entry is [string, string] => isText(entry[1])),
    );
}

/** Those of some texts that have one of the names. */
export const picked = (texts: Record<string, string>, names: string[]): Record<string, string> =>
    Object.fromEntries(Object.entries(texts).filter(([name]) => names.includes(name)));

export const omitted = (texts: Record<string, string>, names: string[]): Record<string, string> =>
    Object.fromEntries(Object.entries(texts).filter(([name]) => !names.includes(name)));
