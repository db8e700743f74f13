// The page on a static host, and the npm package in a browser.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import {
    build,
    download,
    gridOf,
    made,
    make,
    open,
    run,
    scratch,
    settled,
    shows,
} from "./support.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** Serves the site under /games/, and the package under /games/dist/. `edit` changes the page. */
async function host(t) {
    const state = { edit: (page) => page, isDown: false };
    const server = createServer((request, response) => {
        const name = request.url.replace(/^\/games\/|\?.*/g, "") || "index.html";
        const path = join(build, name.startsWith("dist/") ? "web" : "site", name);
        if (state.isDown || !existsSync(path)) return request.socket.destroy();
        response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
        response.setHeader("Cache-Control", "max-age=600");
        response.end(
            name === "index.html" ? state.edit(readFileSync(path, "utf8")) : readFileSync(path),
        );
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => (server.close(), server.closeAllConnections()));
    const address = `http://127.0.0.1:${server.address().port}/games/`;
    return Object.assign(state, { address, settings: { address, offline: false } });
}

test("it works offline, and takes each whole update with its lists intact", async (t) => {
    const site = await host(t);
    const page = await make({ words: "otter\nheron" }, site.settings);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const releaseAfterReload = async () => {
        await page.reload();
        await settled(page);
        assert.equal(await page.inputValue("#words"), "otter\nheron");
        return page.getAttribute("html", "data-release");
    };
    site.isDown = true;
    assert.equal(await releaseAfterReload(), null);
    site.isDown = false;
    site.edit = (text) => text.replace("<html>", '<html data-release="next">');
    await releaseAfterReload(); // which on a busy machine may still be the old one
    site.edit = (text) => text.slice(0, text.length / 2);
    assert.equal(await releaseAfterReload(), "next");
    assert.equal(await releaseAfterReload(), "next");
});

test("its manifest has what a phone needs, and its playable file needs no host", async (t) => {
    const { address, settings } = await host(t);
    const page = await make({ words: "otter\nheron" }, settings);
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    const { icons, display, start_url: start } = JSON.parse(data);
    assert.deepEqual([errors, display, new URL(start, address).href], [[], "standalone", address]);
    assert.deepEqual(
        icons.map(({ src }) =>
            /(\d+) x (\d+)/
                .exec(run("file", [join(build, "site", src)]))
                .slice(1)
                .join("x"),
        ),
        ["192x192", "512x512", "512x512"],
    );
    await page.click("#share-it");
    const file = await download(page, "#share-file");
    assert.ok((await gridOf(await open("", { file }))).length > 4);
});

test("a sheet's QR code opens its own puzzle", async (t) => {
    const { address, settings } = await host(t);
    const page = await make({ words: "otter\nheron\nbadger", count: "2", qr: true }, settings);
    const picture = join(scratch, "second");
    run("pdftoppm", [
        "-r",
        "150",
        "-f",
        "2",
        "-png",
        "-singlefile",
        await download(page, "#save-pdf"),
        picture,
    ]);
    const [before, code] = run("zbarimg", ["-q", "--raw", `${picture}.png`])
        .trim()
        .split("#");
    assert.equal(before, address);
    const puzzles = readFileSync(await download(page, "#save-json"), "utf8").split("\n");
    assert.deepEqual(await gridOf(await open(code, settings)), JSON.parse(puzzles[1]).grid);
});

test("a page that is a file asks for the address of a site", async () => {
    const page = await make({ words: "otter", qr: "school.example" });
    await shows(page, "#make-fault", "is not the address of a web page");
});

test("the package runs in a browser with no bundler", async (t) => {
    const site = await host(t);
    site.edit = () => "<!doctype html><link rel=icon href=data:,>";
    const page = await open("", site.settings);
    const [puzzle] = await page.evaluate(async () => {
        const { make } = await import("./dist/index.js");
        return make(new File(["otter\nheron"], "list.txt"), { seed: 5 });
    });
    assert.deepEqual(puzzle.grid, made("make", "--words", "otter,heron").grid);
});
