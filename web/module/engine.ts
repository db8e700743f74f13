// The one binding of the WebAssembly engine. The package calls it directly, and the page in workers.
import { batchReader } from "./batch.ts";
import { hostServices } from "./host.ts";
import { Memory, type Exports } from "./memory.ts";
import { WordgridError, type Notice } from "./notice.ts";
import type { Commands, Reply } from "./protocol.ts";
import { Values } from "./values.ts";

/** The imports that open a user's files. They are large, so an engine may go without them. */
export type FileServices = (memory: Memory) => WebAssembly.ModuleImports;

export interface Surroundings {
    /** That of the notices. */
    language: string;
    files?: FileServices | undefined;
    /** In ems. Only the command `make` asks. */
    measure?: (fonts: string, isBold: boolean, text: string) => number;
    progress?: (done: number, count: number) => void;
}

export type Request<Name extends keyof Commands> = Parameters<Commands[Name]>[0];
export type Result<Name extends keyof Commands> = ReturnType<Commands[Name]> & {
    notices: Notice[];
};

/** If it throws, the engine has crashed, and is of no more use. */
export type Answerer = (request: object) => Reply;

function unused(): never {
    throw new Error("the engine called for a service that it was not given");
}

/** All the text that such an engine gets is UTF-8 already. */
const noFiles: FileServices = (memory) => ({
    detect: (): void => undefined,
    decode: (bytes: number, size: number, _encoding: number, out: number): void =>
        memory.append(out, memory.bytes(bytes, size)),
    openArchive: unused,
    partSize: unused,
    parsePart: unused,
});

export async function compileEngine(gzipped: BufferSource): Promise<WebAssembly.Module> {
    const code = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compile(await new Response(code).arrayBuffer());
}

export async function startEngine(
    code: WebAssembly.Module,
    { language, files = noFiles, measure = unused, progress = () => {} }: Surroundings,
): Promise<Answerer> {
    const memory = new Memory();
    const values = new Values(memory);
    const batch = batchReader(memory);
    const instance = await WebAssembly.instantiate(code, {
        host: {
            ...hostServices(memory, language),
            ...values.imports,
            ...batch.imports,
            ...files(memory),
            progress,
            measure: (fonts: number, bold: number, text: number) =>
                measure(memory.string(fonts), bold !== 0, memory.string(text)),
        },
        // The C library's snprintf links these in, and never calls them.
        wasi_snapshot_preview1: { fd_close: unused, fd_seek: unused, fd_write: unused },
    });
    memory.exports = instance.exports as unknown as Exports;
    memory.exports._initialize();
    return (request) => {
        values.offer(request);
        const text = memory.string(memory.exports.answer());
        if (!text) throw new Error("out of memory");
        const reply = JSON.parse(text) as Reply;
        const written = batch.take();
        if (written.length) reply.result &&= { written };
        return reply;
    };
}

export function resultOf<Name extends keyof Commands>({
    result,
    error,
    notices,
}: Reply): Result<Name> {
    if (error) throw new WordgridError(error, notices);
    return { ...result, notices } as Result<Name>;
}
