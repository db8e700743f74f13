// Work that follows a form, of which only the latest matters.
import { pause } from "./dom.ts";
import type { Engine } from "./engine/client.ts";

export class Latest<Result> {
    /** That of the form as it stands, or nothing if that fails. */
    result: Promise<Result | undefined> = Promise.resolve(undefined);
    private edits = 0;

    constructor(
        private readonly engine: Engine,
        private readonly work: () => Promise<Result | undefined>,
        private readonly setBusy: (isBusy: boolean) => void,
    ) {}

    redo(delay: number): void {
        this.setBusy(true);
        this.result = this.settle(++this.edits, delay);
    }

    /** Work that a later edit overtakes settles as that one does. */
    private async settle(edit: number, delay: number): Promise<Result | undefined> {
        await pause(delay);
        if (edit !== this.edits) return this.result;
        this.engine.cancel();
        const result = await this.work();
        if (edit !== this.edits) return this.result;
        this.setBusy(false);
        return result;
    }
}
