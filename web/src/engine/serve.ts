// What an engine's thread does. Its first message has the module, the fonts and the language, and each later one gets a reply, in order.
import {
    compileEngine,
    startEngine,
    type Answerer,
    type FileServices,
    type Surroundings,
} from "../../module/engine.ts";
import { fontOf, type Face } from "../face.ts";

/** What is sent in place of a reply: the browser's words for why the engine stopped. */
export interface Crash {
    crash: string;
}

const failure = (cause: unknown): Crash => ({
    crash: cause instanceof Error ? cause.message : String(cause),
});

interface Start {
    code: BufferSource;
    faces: Face[];
    language: string;
}

function ruler(): Required<Surroundings>["measure"] {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    if (!canvas) throw new Error("this browser can't measure text");
    let font = "";
    return (fonts, isBold, text) => {
        const [, slant = "", families] = /^(?:(italic),)?(.*)/.exec(fonts) ?? [];
        const wanted = `${isBold ? "bold" : slant} 100px ${families}`; // bold italics are only slanted
        if (wanted !== font) canvas.font = font = wanted;
        return canvas.measureText(text).width / 100;
    };
}

/** Text is measured in the page's own fonts. */
async function start({ code, faces, language }: Start, files?: FileServices): Promise<Answerer> {
    const { fonts } = self as unknown as { fonts: FontFaceSet };
    const loading = faces.map(async (face) => fonts.add(await fontOf(face).load()));
    const progress = (done: number, count: number): void => postMessage({ done, count });
    const starting = compileEngine(code).then((module) =>
        startEngine(module, { language, files, measure: ruler(), progress }),
    );
    const [engine] = await Promise.all([starting, ...loading]);
    return engine;
}

export function serve(files?: FileServices): void {
    onmessage = (first: MessageEvent<Start>): void => {
        const engine = start(first.data, files);
        onmessage = (request: MessageEvent<object>): void => {
            void engine
                .then((answer) => answer(request.data))
                .catch(failure)
                .then((reply) => postMessage(reply));
        };
    };
}
