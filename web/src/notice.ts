// Telling the user things: in the banner, beside a control, or only to a screen reader.
import { advise, noticeOf } from "./advice.ts";
import { button, element, part } from "./dom.ts";
import { Cancelled } from "./engine/client.ts";

export function announce(text: string): void {
    part("announcer").textContent = text;
}

export function notify(text: string, ...buttons: HTMLElement[]): void {
    part("notice-text").textContent = text;
    part("notice-buttons").replaceChildren(...buttons);
    part("notice").classList.add("fault");
    part("notice").hidden = false;
    button("notice-close").onclick = dismissNotice;
    part("notice").scrollIntoView({ block: "nearest" });
}

/** Likewise, after whatever the banner says already. */
export function notifyToo(text: string, ...buttons: HTMLElement[]): void {
    if (part("notice").hidden) notify(text, ...buttons);
    else
        notify(
            `${part("notice-text").textContent} ${text}`,
            ...part("notice-buttons").querySelectorAll("button"),
            ...buttons,
        );
}

/** Likewise, for what is no fault. */
export function inform(text: string, ...buttons: HTMLElement[]): void {
    notify(text, ...buttons);
    part("notice").classList.remove("fault");
}

export function dismissNotice(): void {
    part("notice").hidden = true;
}

/** Runs some work, and shows its failure in the banner. */
export function attempt(work: () => Promise<unknown>): void {
    work().catch((cause: unknown) => {
        if (!(cause instanceof Cancelled)) notify(advise(noticeOf(cause)).text);
    });
}

export interface Note {
    text: string;
    buttons: HTMLElement[];
    /** A long list, which is folded under the text. */
    lines?: string[];
}

/** Notes that haven't changed are left alone, so that a screen reader doesn't repeat them. */
export function showNotes(place: HTMLElement, notes: Note[]): void {
    const wordsOf = ({ text, lines }: Note): HTMLElement =>
        lines
            ? element(
                  "details",
                  {},
                  element("summary", {}, text),
                  element("ul", {}, ...lines.map((line) => element("li", {}, line))),
              )
            : element("p", {}, text);
    const boxes = notes.map((note) =>
        element("div", { class: "message" }, wordsOf(note), ...note.buttons),
    );
    if (place.textContent === boxes.map((box) => box.textContent).join("")) return;
    if (place.contains(document.activeElement))
        document
            .querySelector<HTMLElement>("main > :not([hidden]) h1")
            ?.focus({ preventScroll: true });
    place.replaceChildren(...boxes);
}

/** The one error that a form shows, beside the control that it is about. */
export class Complaint {
    private readonly box: HTMLElement;
    private control: HTMLElement | undefined;
    private describedBy = "";

    constructor(id: string) {
        this.box = element("div", { id, class: "message fault", role: "alert" });
    }

    show(control: HTMLElement, text: string, ...buttons: HTMLElement[]): void {
        if (control !== this.control) {
            this.clear();
            this.control = control;
            this.describedBy = control.getAttribute("aria-describedby") ?? "";
            control.setAttribute("aria-invalid", "true");
            control.setAttribute("aria-describedby", `${this.box.id} ${this.describedBy}`.trim());
            control.closest("details")?.setAttribute("open", "");
            control.closest(".field")?.after(this.box);
        }
        this.box.replaceChildren(element("p", {}, text), ...buttons);
    }

    focus(): void {
        this.control?.focus({ preventScroll: true });
        this.box.scrollIntoView({ block: "center" });
    }

    clear(): void {
        if (this.box.contains(document.activeElement)) this.control?.focus();
        this.control?.removeAttribute("aria-invalid");
        this.control?.removeAttribute("aria-describedby");
        if (this.describedBy) this.control?.setAttribute("aria-describedby", this.describedBy);
        this.control = undefined;
        this.box.remove();
    }
}
