// Where the page is: in a file on the user's computer, or on a web site.

/** Its address, if others can open it there. */
export const publicAddress = location.protocol.startsWith("http")
    ? location.origin + location.pathname.replaceAll(",", "%2C")
    : undefined;

/** The page of site/ has a manifest, and a worker beside it that keeps it for offline use. */
export function keepOffline(): void {
    if (document.querySelector("link[rel=manifest]") && "serviceWorker" in navigator)
        navigator.serviceWorker.register("service-worker.js").catch(() => {}); // it still works online
}
