// Telling the user how safe their work is: whether it is stored, and whether it has a backup.
import { button, part } from "../dom.ts";
import { attempt } from "../notice.ts";
import { databaseEvents, hasUnsaved, isBehind } from "../storage/database.ts";
import { onOtherTab } from "../storage/shelf.ts";
import { downloadBackup, needsBackup } from "./backup.ts";
import { deskEvents } from "./desk.ts";

const offers = document.querySelectorAll<HTMLElement>(".backup-offer");

function offerBackup(): void {
    const isNeeded = needsBackup();
    for (const offer of offers) offer.hidden = !isNeeded;
}

export function watchSafety(): void {
    const backUp = (): void => attempt(downloadBackup);
    const warn = (): void => void (part("unsaved").hidden = !isBehind());
    button("unsaved-backup").onclick = backUp;
    for (const offer of offers) offer.querySelector("button")?.addEventListener("click", backUp);
    databaseEvents.addEventListener("late", warn);
    addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
    deskEvents.addEventListener("kept", offerBackup);
    // A page that came by plain HTTP has no navigator.storage.
    deskEvents.addEventListener("kept", () => void navigator.storage?.persist?.().catch(() => {}), {
        once: true,
    });
    onOtherTab(offerBackup);
    offerBackup();
    warn();
}
