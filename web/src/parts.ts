// The parts of the page that are kept compressed inside it: the engine, the workers and the fonts.
import { gunzipSync } from "fflate";
import { bytesOf } from "../module/base64.ts";
import { byId } from "./dom.ts";
import { fontOf, type Face } from "./face.ts";

export const packed = (id: string): Uint8Array<ArrayBuffer> =>
    bytesOf(byId(id, HTMLScriptElement).text);

const unpacked = new Map<string, Uint8Array<ArrayBuffer>>();

export function unpack(id: string): Uint8Array<ArrayBuffer> {
    let bytes = unpacked.get(id);
    if (!bytes) unpacked.set(id, (bytes = gunzipSync(packed(id))));
    return bytes;
}

const addresses = new Map<string, string>();

export function startWorker(id: string): Worker {
    const address =
        addresses.get(id) ??
        URL.createObjectURL(new Blob([unpack(id)], { type: "text/javascript" }));
    addresses.set(id, address);
    return new Worker(address);
}

/** Those that sheets need, or with `ofBooks` all of them. A playable file has none. */
export function faces(ofBooks = false): Face[] {
    return [...document.querySelectorAll<HTMLElement>("script[data-family]")]
        .filter(({ dataset }) => ofBooks || !("forBooks" in dataset))
        .map(({ id, dataset: { family = "", style = "" } }) => ({
            family,
            style,
            bytes: unpack(id),
        }));
}

const installed = new Set<Uint8Array>();

/** Makes the pages on the screen look as they will on paper. */
export function installFaces(ofBooks = false): void {
    for (const face of faces(ofBooks).filter(({ bytes }) => !installed.has(bytes))) {
        installed.add(face.bytes);
        document.fonts.add(fontOf(face));
    }
}
