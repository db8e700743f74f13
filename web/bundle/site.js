// Writes site/, a folder for any static host: the page, and what lets a phone install and keep it.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { compile, replace, source } from "./tools.js";

const FOLDER = "../site";
const COLOUR = "#0b6660";

/** Android and iOS cut their own shape out of a full square. */
const ICONS = [
    { src: "icon-192.png", side: 192, purpose: "any" },
    { src: "icon-512.png", side: 512, purpose: "any" },
    { src: "icon-full.png", side: 512, purpose: "maskable" },
];

const MANIFEST = {
    name: "wordgrid",
    start_url: "./",
    display: "standalone",
    theme_color: COLOUR,
    background_color: COLOUR,
    icons: ICONS.map(({ src, side, purpose }) => ({
        src,
        sizes: `${side}x${side}`,
        type: "image/png",
        purpose,
    })),
};

/** What the site's page has beyond the single file. A playable copy leaves the links out. */
export const SITE_MARKS = {
    policy: "; manifest-src 'self'; worker-src 'self' blob:; img-src 'self' blob: data:",
    links: `<link rel="manifest" href="manifest.json" data-for-making>
<link rel="apple-touch-icon" href="icon-full.png" data-for-making>`,
};

export function writeSite(page) {
    mkdirSync(FOLDER, { recursive: true });
    for (const { src, side, purpose } of ICONS) {
        const ground = purpose === "maskable" ? COLOUR : "none";
        replace(
            `${FOLDER}/${src}`,
            execFileSync("rsvg-convert", ["-w", side, "-b", ground, source("site/icon.svg")]),
        );
    }
    replace(`${FOLDER}/manifest.json`, JSON.stringify(MANIFEST));
    replace(`${FOLDER}/service-worker.js`, compile("site/service-worker.ts")[0].text);
    replace(`${FOLDER}/index.html`, page);
}
