// The package's engines, which run on their caller's thread and start when they are first asked.
import packed from "engine.wasm.gz";
import {
    compileEngine,
    resultOf,
    startEngine,
    type Answerer,
    type Request,
    type Result,
} from "./engine.ts";
import type { Notice } from "./notice.ts";
import type { Commands, Reply } from "./protocol.ts";

export interface Manner {
    opensFiles?: boolean;
    onNotice?: ((notice: Notice) => void) | undefined;
}

let code: Promise<WebAssembly.Module> | undefined;
const engines = new Map<boolean, Promise<Answerer>>();

async function start(opensFiles: boolean): Promise<Answerer> {
    const files = opensFiles ? (await import("./files.ts")).fileServices : undefined;
    return startEngine(await (code ??= compileEngine(packed)), { language: "en", files });
}

async function replyTo(request: object, opensFiles: boolean): Promise<Reply> {
    const engine = engines.get(opensFiles) ?? start(opensFiles);
    engines.set(opensFiles, engine);
    try {
        return (await engine)(request);
    } catch (cause) {
        engines.delete(opensFiles);
        throw cause;
    }
}

export async function ask<Name extends keyof Commands>(
    command: Name,
    request: Request<Name>,
    { opensFiles = false, onNotice }: Manner,
): Promise<Result<Name>> {
    const reply = await replyTo({ ...request, command }, opensFiles);
    for (const notice of reply.notices) onNotice?.(notice);
    return resultOf<Name>(reply);
}
