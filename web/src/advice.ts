// The engine's notices, as sentences for the page.
import { plainNotice, WordgridError } from "../module/notice.ts";
import type { Fix, Notice } from "../module/notice.ts";

import { capitalised, say } from "./wording.ts";

export interface Advice {
    text: string;
    fixes: Fix[];
}

/** `label` is what the page calls the control of the notice's option. */
export function advise(notice: Notice, label = notice.option): Advice {
    const { id, severity, text, advice, line, list, fixes } = notice;
    let cause = text;
    if (id === "bad-value") cause = say("notice.in-field", { label, cause });
    else if (severity === "error" && line) cause = say("notice.at-line", { line, cause });
    if (list) cause = say("notice.in-list", { title: list, cause });
    const sentences = [cause, advice]
        .filter(Boolean)
        .map((each) => say("notice.sentence", { text: capitalised(each) }));
    return { text: sentences.join(" "), fixes };
}

export function noticeOf(cause: unknown): Notice {
    if (cause instanceof WordgridError) return cause.notice;
    return plainNotice("page", cause instanceof Error ? cause.message : String(cause));
}
