// The page's end of an engine that runs in a worker.
import { resultOf, type Request, type Result } from "../../module/engine.ts";
import type { Commands, Headway, Reply } from "../../module/protocol.ts";
import { language, locale } from "../language.ts";
import { faces, packed, startWorker } from "../parts.ts";
import { fault } from "../wording.ts";
import type { Crash } from "./serve.ts";

/** What a request fails with when a newer one has taken its place. */
export class Cancelled extends Error {}

interface Waiter {
    resolve(reply: Reply): void;
    reject(cause: Error): void;
}

/** The engine under gzip, which each thread unpacks for itself while the page goes on. */
let code: Uint8Array | undefined;

interface Manner {
    watch?: (headway: Headway) => void;
    script?: string;
    /** So it needs their faces. */
    setsBooks?: boolean;
}

function spawn({ script = "engine-worker", setsBooks }: Manner): Worker {
    const worker = startWorker(script);
    worker.postMessage({ code: (code ??= packed("engine")), faces: faces(setsBooks), language });
    return worker;
}

/** Each has a thread of its own, from its first request on. */
export class Engine {
    private worker: Worker | undefined;
    private waiters: Waiter[] = [];

    constructor(private readonly manner: Manner = {}) {}

    /** Its thread takes a moment to get ready, so a view may start it early. */
    start(): Worker {
        return (this.worker ??= this.listen(spawn(this.manner)));
    }

    ask<Name extends keyof Commands>(command: Name, request: Request<Name>): Promise<Result<Name>> {
        return new Promise<Reply>((resolve, reject) => {
            this.waiters.push({ resolve, reject });
            this.start().postMessage({ ...request, command, locale });
        }).then(resultOf<Name>);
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
        worker.onmessage = ({ data }: MessageEvent<Reply | Headway | Crash>): void => {
            if (worker !== this.worker) return;
            if ("done" in data) return this.manner.watch?.(data);
            const waiter = this.waiters.shift();
            if ("crash" in data) waiter?.reject(fault("engine.crashed", { detail: data.crash }));
            else waiter?.resolve(data);
        };
        worker.onerror = (): void => {
            this.stop(fault("engine.unstarted"));
        };
        return worker;
    }
}

/** For quick questions. It is never cancelled. */
export const helper = new Engine();
