// The buttons that hand the sheets out.
import { button } from "../dom.ts";
import { download, pngOf } from "../download.ts";
import type { Sheets } from "../engine/protocol.ts";
import { attempt } from "../notice.ts";
import { goToGame } from "../play/session.ts";
import { share } from "../share.ts";
import { values } from "./form.ts";
import { currentPage } from "./preview.ts";

export function titleOf({ json }: Sheets): string {
    const first = JSON.parse(json.slice(0, json.indexOf("\n"))) as { title?: string };
    return first.title ?? "wordgrid";
}

function shownPage({ pages }: Sheets): [ending: string, svg: Blob] {
    const svg = new Blob([pages[currentPage()] ?? ""], { type: "image/svg+xml" });
    return [pages.length > 1 ? `-${currentPage() + 1}` : "", svg];
}

const letters = (): string => values().case ?? "";

const outputs: Record<string, (sheets: Sheets) => void | Promise<void>> = {
    print: () => print(),
    "play-it": ({ codes }) => goToGame(codes[0] ?? "", { letters: letters() }),
    "share-it": (sheets) => share(titleOf(sheets), sheets.codes, letters()),
    "save-svg": (sheets) => {
        const [ending, svg] = shownPage(sheets);
        download(titleOf(sheets), `${ending}.svg`, svg);
    },
    "save-png": async (sheets) => {
        const [ending, svg] = shownPage(sheets);
        download(titleOf(sheets), `${ending}.png`, await pngOf(svg));
    },
    "save-json": (sheets) => {
        download(titleOf(sheets), ".json", new Blob([sheets.json], { type: "application/json" }));
    },
};

/** `latest` gives the sheets of the form as it stands, once they are made, or nothing if they fail. */
export function connectOutputs(
    latest: () => Promise<Sheets | undefined>,
    refuse: () => void,
): void {
    for (const [id, output] of Object.entries(outputs))
        button(id).onclick = (): void =>
            attempt(async () => {
                const sheets = await latest();
                if (sheets) await output(sheets);
                else refuse();
            });
}
