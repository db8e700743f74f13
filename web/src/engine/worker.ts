// The engine's thread. Its first message has the module and the fonts, and each later one gets a reply, in order.
import { startEngine } from "./host.ts";
import { errorNotice, type Face, type Reply } from "./protocol.ts";

function failure(cause: unknown): Reply {
    const detail = cause instanceof Error ? cause.message : String(cause);
    const message = `the puzzle engine failed (${detail}); reload the page, or try a newer browser`;
    return { error: errorNotice(message), notices: [] };
}

/** Text is measured in the page's own fonts. */
async function start(code: BufferSource, faces: Face[]): ReturnType<typeof startEngine> {
    const { fonts } = self as unknown as { fonts: FontFaceSet };
    const loading = faces.map(async ({ family, weight, bytes }) =>
        fonts.add(await new FontFace(family, bytes, { weight }).load()),
    );
    const [engine] = await Promise.all([startEngine(code), ...loading]);
    return engine;
}

onmessage = (first: MessageEvent<{ code: BufferSource; faces: Face[] }>): void => {
    const engine = start(first.data.code, first.data.faces);
    onmessage = (request: MessageEvent<unknown>): void => {
        void engine
            .then((answer) => answer(request.data))
            .catch(failure)
            .then((reply) => postMessage(reply));
    };
};
