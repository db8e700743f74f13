// What an engine's thread does. Its first message has the module and the fonts, and each later one gets a reply, in order.
import { startEngine, type FileServices } from "./host.ts";
import { errorNotice, type Face, type Reply } from "./protocol.ts";

function failure(cause: unknown): Reply {
    const detail = cause instanceof Error ? cause.message : String(cause);
    const message = `the puzzle engine failed (${detail}); reload the page, or try a newer browser`;
    return { error: errorNotice(message), notices: [] };
}

interface Start {
    code: BufferSource;
    faces: Face[];
}

/** Text is measured in the page's own fonts. */
async function start({ code, faces }: Start, files: FileServices): ReturnType<typeof startEngine> {
    const { fonts } = self as unknown as { fonts: FontFaceSet };
    const loading = faces.map(async ({ family, weight, bytes }) =>
        fonts.add(await new FontFace(family, bytes, { weight }).load()),
    );
    const [engine] = await Promise.all([startEngine(code, files), ...loading]);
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
