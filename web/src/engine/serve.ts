// What an engine's thread does. Its first message has the module, the fonts and the language, and each later one gets a reply, in order.
import { fontOf, type Face } from "../face.ts";
import { startEngine, type FileServices } from "./host.ts";
import type { Reply } from "./protocol.ts";

const failure = (cause: unknown): Reply => ({
    crash: cause instanceof Error ? cause.message : String(cause),
    notices: [],
});

interface Start {
    code: BufferSource;
    faces: Face[];
    language: string;
}

/** Text is measured in the page's own fonts. */
async function start(
    { code, faces, language }: Start,
    files: FileServices,
): ReturnType<typeof startEngine> {
    const { fonts } = self as unknown as { fonts: FontFaceSet };
    const loading = faces.map(async (face) => fonts.add(await fontOf(face).load()));
    const unpacked = new Response(
        new Response(code).body?.pipeThrough(new DecompressionStream("gzip")),
    );
    const starting = unpacked.arrayBuffer().then((module) => startEngine(module, language, files));
    const [engine] = await Promise.all([starting, ...loading]);
    return engine;
}

export function serve(files: FileServices): void {
    onmessage = (first: MessageEvent<Start>): void => {
        const engine = start(first.data, files);
        onmessage = (request: MessageEvent<unknown>): void => {
            void engine
                .then((answer) => answer(request.data))
                .catch(failure)
                .then((reply) => postMessage(reply));
        };
    };
}
