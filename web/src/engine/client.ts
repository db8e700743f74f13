// The page's end of an engine that runs in a worker.
import { byId } from "../dom.ts";
import type { Commands, Notice, Reply } from "./protocol.ts";

export class EngineError extends Error {
    constructor(readonly notice: Notice) {
        super(notice.text);
    }
}

export type Noticed<Result> = Result & { notices: Notice[] };

/** What a request fails with when a newer one has taken its place. */
export class Cancelled extends Error {}

interface Waiter {
    resolve(reply: unknown): void;
    reject(cause: Error): void;
}

let parts: { script: string; code: Uint8Array } | undefined;

function spawn(): Worker {
    parts ??= {
        script: URL.createObjectURL(
            new Blob([byId("worker", HTMLScriptElement).text], { type: "text/javascript" }),
        ),
        code: Uint8Array.from(atob(byId("engine", HTMLScriptElement).text), (c) => c.charCodeAt(0)),
    };
    const worker = new Worker(parts.script);
    worker.postMessage(parts.code);
    return worker;
}

/** Each has a thread of its own, from its first request on. */
export class Engine {
    private worker: Worker | undefined;
    private waiters: Waiter[] = [];

    ask<Name extends keyof Commands>(
        command: Name,
        request: Parameters<Commands[Name]>[0],
    ): Promise<Noticed<ReturnType<Commands[Name]>>> {
        return new Promise((resolve, reject) => {
            this.worker ??= this.listen(spawn());
            this.waiters.push({ resolve, reject });
            this.worker.postMessage({ ...request, command });
        });
    }

    /** Abandons any work in hand. A running search can only be stopped by ending its thread. */
    cancel(): void {
        if (this.waiters.length) this.stop(new Cancelled());
    }

    private stop(cause: Error): void {
        this.worker?.terminate();
        this.worker = undefined;
        for (const waiter of this.waiters.splice(0)) waiter.reject(cause);
    }

    private listen(worker: Worker): Worker {
        worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
            if (worker !== this.worker) return;
            const waiter = this.waiters.shift();
            if (data.error) waiter?.reject(new EngineError(data.error));
            else waiter?.resolve({ ...data.result, notices: data.notices });
        };
        worker.onerror = (): void => {
            this.stop(new Error("the puzzle engine can't start here; try a newer browser"));
        };
        return worker;
    }
}
