// The engine's thread. Its first message is the module, and each later one gets a reply, in order.
import { startEngine } from "./host.ts";
import { errorNotice, type Reply } from "./protocol.ts";

function failure(cause: unknown): Reply {
    const detail = cause instanceof Error ? cause.message : String(cause);
    const message = `the puzzle engine failed (${detail}); reload the page, or try a newer browser`;
    return { error: errorNotice(message), notices: [] };
}

onmessage = (first: MessageEvent<BufferSource>): void => {
    const engine = startEngine(first.data);
    onmessage = (request: MessageEvent<unknown>): void => {
        void engine
            .then((answer) => answer(request.data))
            .catch(failure)
            .then((reply) => postMessage(reply));
    };
};
