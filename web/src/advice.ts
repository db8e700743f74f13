// The engine's notices, as sentences for the page.
import { EngineError } from "./engine/client.ts";
import { errorNotice, type Fix, type Notice } from "./engine/protocol.ts";
import { capitalised, quoted } from "./words.ts";

export interface Advice {
    text: string;
    fixes: Fix[];
}

/** `label` is what the page calls the control of the notice's option. */
export function advise(notice: Notice, label = notice.option): Advice {
    const { id, severity, text, advice, line, list, fixes } = notice;
    const place = severity === "error" && line ? `line ${line}: ` : "";
    const subject = id === "bad-value" ? `${label}: ` : place;
    const sentences = [(list && `list ${quoted(list)}: `) + subject + text, advice].filter(Boolean);
    return { text: sentences.map((each) => `${capitalised(each)}.`).join(" "), fixes };
}

export function noticeOf(cause: unknown): Notice {
    if (cause instanceof EngineError) return cause.notice;
    return errorNotice(cause instanceof Error ? cause.message : String(cause));
}
