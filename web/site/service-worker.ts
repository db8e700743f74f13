// Keeps the hosted page for offline use. The page is one file, so its parts are never of two releases.
// Each visit asks the host for the latest, and nothing reloads a page that is open.

interface Lasting extends Event {
    waitUntil(work: Promise<unknown>): void;
}

interface Fetching extends Lasting {
    request: Request;
    respondWith(response: Promise<Response>): void;
}

/** In milliseconds. After that the kept page opens, and the latest is for the next visit. */
const PATIENCE = 1500;

const PAGE = new URL("index.html", location.href);
const FOLDER = new URL("./", PAGE);
const kept = (): Promise<Cache> => caches.open(`wordgrid ${FOLDER.pathname}`);

/** A host's error, or a file that is half uploaded, never replaces a whole page. */
async function refresh(): Promise<void> {
    const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
    if (!page.includes('name="wordgrid-puzzles"') || !page.includes("</html>"))
        throw new Error("the host has no whole page");
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    await (await kept()).put(PAGE, new Response(page, { headers }));
}

async function pageAfter(refreshing: Promise<void>, request: Request): Promise<Response> {
    await Promise.race([refreshing, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
    return (await (await kept()).match(PAGE)) ?? fetch(request);
}

addEventListener("install", (event) => (event as Lasting).waitUntil(refresh()));

addEventListener("fetch", (plain) => {
    const event = plain as Fetching;
    const { pathname } = new URL(event.request.url);
    if (event.request.mode !== "navigate" || ![PAGE.pathname, FOLDER.pathname].includes(pathname))
        return;
    const refreshing = refresh().catch(() => {});
    event.waitUntil(refreshing);
    event.respondWith(pageAfter(refreshing, event.request));
});

export {};
