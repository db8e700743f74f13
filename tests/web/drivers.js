// Debian's Firefox and WebKit, each through the WebDriver commands that it speaks itself.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

export async function until(what, check) {
    for (let tries = 0; tries < 600; tries++) {
        const result = await check();
        if (result) return result;
        await pause(50);
    }
    throw new Error(`never true: ${what}`);
}

/** It has a home of its own, and ends with all that it has started. */
function start(program, args, home) {
    const env = { ...process.env, HOME: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home };
    const child = spawn(program, args, { env, detached: true, stdio: "ignore" });
    return async () => {
        process.kill(-child.pid);
        await once(child, "exit");
    };
}

/** Marionette's messages are JSON, each after its length and a colon. */
function marionette(socket) {
    const waiting = [];
    let rest = Buffer.alloc(0);
    socket.on("data", (data) => {
        rest = Buffer.concat([rest, data]);
        for (let colon; (colon = rest.indexOf(":")) > 0;) {
            const end = colon + 1 + Number(rest.subarray(0, colon));
            if (end > rest.length) break;
            const message = JSON.parse(rest.subarray(colon + 1, end));
            rest = rest.subarray(end);
            if (Array.isArray(message)) waiting[message[1]](message[2], message[3]);
        }
    });
    return (name, body) =>
        new Promise((resolve, reject) => {
            const settle = (error, result) =>
                error ? reject(new Error(error.message)) : resolve(result?.value);
            const text = JSON.stringify([0, waiting.push(settle) - 1, `WebDriver:${name}`, body]);
            socket.write(`${Buffer.byteLength(text)}:${text}`);
        });
}

export async function firefox(scratch) {
    const home = mkdtempSync(join(scratch, "firefox-"));
    const portFile = join(home, "MarionetteActivePort");
    writeFileSync(join(home, "user.js"), 'user_pref("marionette.port", 0);');
    const stop = start("firefox-esr", ["--headless", "--marionette", "--profile", home], home);
    const port = await until(
        "Firefox starts",
        () => existsSync(portFile) && Number(readFileSync(portFile)),
    );
    const socket = connect(port, "127.0.0.1");
    const send = marionette(socket);
    await send("NewSession", {});
    return { send, stop: () => (socket.destroy(), stop()) };
}

const PATHS = {
    Navigate: "url",
    ExecuteScript: "execute/sync",
    PerformActions: "actions",
    SwitchToFrame: "frame",
};

export async function webkit(scratch) {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await new Promise((resolve) => probe.close(resolve));
    const stop = start(
        "xvfb-run",
        ["-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`],
        mkdtempSync(join(scratch, "webkit-")),
    );
    const post = async (path, body) => {
        const reply = await fetch(`http://127.0.0.1:${port}/${path}`, {
            method: "POST",
            body: JSON.stringify(body),
        });
        const { value } = await reply.json();
        if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
        return value;
    };
    const { sessionId } = await until("WebKit starts", () =>
        post("session", { capabilities: {} }).catch(() => undefined),
    );
    return { send: (name, body) => post(`session/${sessionId}/${PATHS[name]}`, body), stop };
}
