// The buttons that hand the sheets out.
import { button, part } from "../dom.ts";
import { helper } from "../engine/client.ts";
import type { Options, Order, Puzzle, Sheets } from "../../module/protocol.ts";
import { attempt, inform } from "../notice.ts";
import { download } from "../output/download.ts";
import { savePdf } from "../output/pdf.ts";
import { pngOf, zipOf } from "../output/png.ts";
import { printPages } from "../output/print.ts";
import { goToGame } from "../play/address.ts";
import { parseSaved } from "../saved.ts";
import { share } from "../share.ts";
import { uriOf } from "../storage/images.ts";
import { say } from "../wording.ts";

const GRID_DPI = 300;

/** The sheets, and the place among them that is in view. */
interface Shown extends Sheets {
    title: string;
    page: number;
    index: number;
    puzzle: Puzzle;
    isKey: boolean;
}

export function titleOf({ puzzles }: Sheets): string {
    return parseSaved(puzzles[0]?.json).title ?? "wordgrid";
}

/** On a page that only goes on from another, it is the puzzle before. */
function shownOf(sheets: Sheets, page: number): Shown | undefined {
    const { puzzles } = sheets;
    const starting = puzzles.findIndex(
        (each) => each.page === page + 1 || each.keyPage === page + 1,
    );
    const index =
        starting >= 0
            ? starting
            : Math.max(puzzles.filter((each) => each.page <= page).length - 1, 0);
    const puzzle = puzzles[index];
    return (
        puzzle && {
            ...sheets,
            title: titleOf(sheets),
            page,
            index,
            puzzle,
            isKey: puzzle.keyPage === page + 1,
        }
    );
}

/** The pages in runs, each of a sheet and any that it goes on to. */
function sheetsOf({ pages, puzzles }: Sheets): { end: number; pages: string[] }[] {
    const sheets = [];
    for (let first = 0, count: number; first < pages.length; first += count) {
        count = puzzles.find(({ page }) => page === first + 1)?.pageCount ?? 1;
        sheets.push({ end: first + count, pages: pages.slice(first, first + count) });
    }
    return sheets;
}

const pageEnding = ({ pages, page }: Shown): string => (pages.length > 1 ? `-${page + 1}` : "");

function alone({ puzzle, isKey }: Shown, ...options: Options): Order {
    return {
        parts: [{ saved: puzzle.json }],
        options: [["key", isKey ? "only" : "none"], ...options],
    };
}

/** Word processors take no SVG from the clipboard. */
async function withPngs(html: string): Promise<string> {
    for (const [uri, svg = ""] of html.matchAll(
        /(?<=<img [^<>]*src=")data:image\/svg\+xml,([^"]*)/g,
    ))
        html = html.replace(uri, await uriOf(await pngOf([decodeURIComponent(svg)])));
    return html;
}

/** A spreadsheet or a plain editor gets the cells with tabs between. */
async function copyTable(shown: Shown): Promise<void> {
    const html = helper
        .ask("make", { ...alone(shown), withHtml: true })
        .then((made) => withPngs(made.html ?? ""));
    const cells = html.then((text) => {
        const rows = new DOMParser().parseFromString(text, "text/html").querySelectorAll("tr");
        return Array.from(rows, (row) =>
            Array.from(row.cells, (cell) => cell.textContent.trim()).join("\t"),
        ).join("\n");
    });
    const blob = async (text: Promise<string>, type: string): Promise<Blob> =>
        new Blob([await text], { type });
    try {
        await navigator.clipboard.write([
            new ClipboardItem({
                "text/html": blob(html, "text/html"),
                "text/plain": blob(cells, "text/plain"),
            }),
        ]);
        inform(say("make.copied"));
    } catch {
        download(shown.title, ".html", await blob(html, "text/html"));
        inform(say("make.not-copied"));
    }
}

const outputs: Record<string, (shown: Shown) => void | Promise<void>> = {
    "save-pdf": ({ title, pages }) => savePdf(title, "", pages),
    print: ({ pages }) => printPages(pages),
    "play-it": ({ puzzle, puzzles }) =>
        goToGame(puzzle.code, { set: puzzles.map(({ code }) => code) }),
    "share-it": ({ title, puzzles, index }) =>
        share(
            title,
            puzzles.map(({ code }) => code),
            index,
        ),
    "save-svg": (shown) =>
        download(
            shown.title,
            `${pageEnding(shown)}.svg`,
            new Blob([shown.pages[shown.page] ?? ""], { type: "image/svg+xml" }),
        ),
    "save-png": async (shown) =>
        download(
            shown.title,
            `${pageEnding(shown)}.png`,
            await pngOf(sheetsOf(shown).find(({ end }) => shown.page < end)?.pages ?? []),
        ),
    "save-zip": async (shown) =>
        download(shown.title, ".zip", await zipOf(sheetsOf(shown).map(({ pages }) => pages))),
    "save-grid": async (shown) => {
        const { pages } = await helper.ask("make", alone(shown, ["part", "grid"]));
        download(
            shown.title,
            shown.isKey ? "-key.png" : "-grid.png",
            await pngOf(pages.slice(0, 1), GRID_DPI),
        );
    },
    "copy-table": copyTable,
    "save-json": ({ title, puzzles }) =>
        download(
            title,
            ".json",
            new Blob(
                puzzles.map(({ json }) => json),
                { type: "application/json" },
            ),
        ),
};

/** `latest` gives the sheets of the form as it stands, once they are made, or nothing if they fail. */
export function connectOutputs(
    latest: () => Promise<Sheets | undefined>,
    page: () => number,
    refuse: () => void,
): void {
    for (const [id, output] of Object.entries(outputs))
        button(id).onclick = (): void =>
            attempt(async () => {
                if (button(id).ariaBusy === "true") return;
                button(id).ariaBusy = "true";
                try {
                    const sheets = await latest();
                    const shown = sheets && shownOf(sheets, page());
                    await (shown ? output(shown) : refuse());
                } finally {
                    button(id).ariaBusy = "false";
                    if (part("downloads").contains(button(id)))
                        part("downloads").querySelector("summary")?.focus();
                    part("downloads").removeAttribute("open");
                }
            });
}
