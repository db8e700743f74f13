// The dialog in which one list of a book is typed or changed.
import { advise, noticeOf } from "../advice.ts";
import { button, byId } from "../dom.ts";
import { Complaint } from "../notice.ts";

const dialog = byId("editor", HTMLDialogElement);
const box = byId("editor-text", HTMLTextAreaElement);
const placeField = byId("editor-place", HTMLInputElement);
const complaint = new Complaint("editor-fault");

/** What was typed when Escape last closed the dialog, by the text that it had opened with. */
const escaped = new Map<string, string>();

/** Places count from 0. If `keep` fails, the dialog stays open and says why. */
export function editList(
    text: string,
    place: number,
    keep: (text: string, place: number) => Promise<void>,
): void {
    box.value = escaped.get(text) ?? text;
    escaped.delete(text);
    dialog.oncancel = (): void => void escaped.set(text, box.value);
    placeField.value = String(place + 1);
    complaint.clear();
    button("editor-keep").onclick = (): void => {
        const wanted = Math.round(placeField.valueAsNumber) - 1;
        keep(box.value, wanted >= 0 ? wanted : place).then(
            () => dialog.close(),
            (cause: unknown) => complaint.show(box, advise(noticeOf(cause)).text),
        );
    };
    dialog.showModal();
    box.focus();
}
