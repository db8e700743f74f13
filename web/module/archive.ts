// The zip archive and the XML of a workbook. web/engine/host_zip.c is the other side of this file.
import { unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import type { Memory } from "./memory.ts";

/** Some programs on Windows write backslashes in a part's name. */
const plain = (name: string): string => name.replaceAll("\\", "/").toLowerCase();

function textOf(bytes: Uint8Array): string {
    const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/** XML can't hold a NUL, so that ends each string. */
function eventsOf(xml: string, deepest: number, send: (events: string) => void): void {
    const parser = new SaxesParser();
    let depth = 0;
    parser.on("opentag", ({ name, attributes }) => {
        if (++depth > deepest) parser.fail("it is nested too deeply");
        send(`<${[name, ...Object.entries(attributes).flat(), ""].join("\0")}\0`);
    });
    parser.on("closetag", ({ name }) => {
        depth--;
        send(`>${name}\0`);
    });
    parser.on("text", (text) => send(`"${text}\0`));
    parser.on("cdata", (text) => send(`"${text}\0`));
    parser.on("doctype", () => parser.fail("no workbook has a document type"));
    parser.write(xml).close();
}

function succeeds(work: () => void): boolean {
    try {
        work();
        return true;
    } catch {
        return false;
    }
}

export function archiveReader(memory: Memory): WebAssembly.ModuleImports {
    let archive: Uint8Array = new Uint8Array();
    const sizes = new Map<string, number>();
    return {
        openArchive(bytes: number, size: number): boolean {
            archive = memory.bytes(bytes, size);
            sizes.clear();
            const filter = ({
                name,
                originalSize,
            }: {
                name: string;
                originalSize: number;
            }): boolean => !sizes.set(plain(name), originalSize);
            return succeeds(() => unzipSync(archive, { filter }));
        },
        partSize: (part: number): number => sizes.get(plain(memory.string(part))) ?? -1,
        parsePart(part: number, deepest: number, out: number): boolean {
            const wanted = plain(memory.string(part));
            return succeeds(() => {
                const parts = unzipSync(archive, {
                    filter: ({ name, originalSize }) =>
                        plain(name) === wanted && originalSize === sizes.get(wanted),
                });
                eventsOf(textOf(Object.values(parts)[0] ?? new Uint8Array()), deepest, (events) =>
                    memory.append(out, events),
                );
            });
        },
    };
}
