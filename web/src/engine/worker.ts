// The thread of an engine that opens no files. All the text that it gets is UTF-8 already.
import { unused } from "./host.ts";
import { serve } from "./serve.ts";

serve((memory) => ({
    detect: (): void => undefined,
    decode: (bytes: number, size: number, _encoding: number, out: number): void =>
        memory.append(out, memory.bytes(bytes, size)),
    openArchive: unused,
    partSize: unused,
    parsePart: unused,
}));
