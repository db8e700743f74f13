// What a tab has open, which outlasts a reload. A browser that forbids this starts afresh.

export function recall(name: string): string {
    try {
        return sessionStorage.getItem(`wordgrid.open.${name}`) ?? "";
    } catch {
        return "";
    }
}

export function remember(name: string, text: string): void {
    try {
        sessionStorage.setItem(`wordgrid.open.${name}`, text);
    } catch {
        // The work itself is stored elsewhere.
    }
}
