// The window on to a board. A board that is too large to read is zoomed, and is panned with two
// fingers, so that one finger still drags.
import { button, part, setAvailable } from "../dom.ts";
import type { LetterGrid } from "./grid.ts";

/** Sides of a cell, in pixels. */
const LEAST_CLEAR = 18;
const COMFORTABLE = 28;
const LARGEST = 64;

const ZOOM_STEP = 1.3;
const EDGE_PIXELS = 12;
const CREEP_PIXELS = 5;
const PINCH_PIXELS = 24;

interface Point {
    x: number;
    y: number;
}

interface Span extends Point {
    gap: number;
}

export class Viewport {
    private readonly window = part("board");
    private readonly fingers = new Map<number, Point>();
    private zoom = 1;
    private isChosen = false;
    private creeping = 0;
    private following = 0;
    /** Where the fingers were when they were last followed, if they have moved since. */
    private drawn: Span | undefined;
    private firstGap = 0;
    private isPinching = false;

    constructor(
        private readonly grid: LetterGrid,
        frame: HTMLElement,
        signal: AbortSignal,
    ) {
        grid.fit(part("game"));
        this.window.replaceChildren(frame);
        this.setPanning(false);
        this.zoomTo(1);
        const observer = new ResizeObserver(() =>
            requestAnimationFrame(() => signal.aborted || this.suit()),
        );
        observer.observe(this.window, { box: "border-box" });
        signal.addEventListener("abort", () => observer.disconnect());
        this.suit();
        this.window.scrollTo(0, 0);
        this.window.onscroll = (): void => this.showEdges();
        button("zoom-in").onclick = (): void => this.zoomBy(ZOOM_STEP);
        button("zoom-out").onclick = (): void => this.zoomBy(1 / ZOOM_STEP);
        button("pan").onclick = (): void => this.setPanning(!this.isPanning);
        for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
            document.addEventListener(type, (event) => this.track(event), { signal });
    }

    get isZoomed(): boolean {
        return this.zoom > 1;
    }

    /** Whether one finger pans too. */
    get isPanning(): boolean {
        return this.window.classList.contains("panning");
    }

    private setPanning(isPanning: boolean): void {
        this.window.classList.toggle("panning", isPanning);
        button("pan").setAttribute("aria-pressed", String(isPanning));
    }

    /** The side of a cell when the whole board shows. */
    private get fitted(): number {
        return this.grid.element.offsetWidth / this.grid.cols / this.zoom;
    }

    private suit(): void {
        const { fitted } = this;
        const zoom = fitted && fitted < LEAST_CLEAR ? COMFORTABLE / fitted : 1;
        this.zoomTo(this.isChosen ? this.zoom : zoom, this.window.getBoundingClientRect());
    }

    zoomBy(factor: number, around?: Point): void {
        this.isChosen = true;
        this.zoomTo(Math.max(1, Math.min(this.zoom * factor, LARGEST / this.fitted)), around);
    }

    /** The point of the screen stays over the same letter. It is the middle unless it is given. */
    private zoomTo(zoom: number, around?: Point): void {
        const box = this.window.getBoundingClientRect();
        const { x, y } = around ?? { x: box.left + box.width / 2, y: box.top + box.height / 2 };
        const before = this.grid.element.getBoundingClientRect();
        this.window.style.setProperty("--zoom", String((this.zoom = zoom)));
        this.window.classList.toggle("zoomed", zoom > 1);
        const after = this.grid.element.getBoundingClientRect();
        const scale = after.width / before.width || 1;
        this.window.scrollBy(
            after.left + (x - before.left) * scale - x,
            after.top + (y - before.top) * scale - y,
        );
        part("zoom").hidden = zoom === 1 && this.fitted >= COMFORTABLE;
        setAvailable(button("zoom-out"), zoom > 1);
        if (zoom === 1) this.setPanning(false);
        setAvailable(button("pan"), zoom > 1);
        this.showEdges();
    }

    private span(): Span {
        const [a = { x: 0, y: 0 }, b = a] = this.fingers.values();
        return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, gap: Math.hypot(a.x - b.x, a.y - b.y) };
    }

    private track({ type, pointerId, clientX: x, clientY: y, target }: PointerEvent): void {
        if (type !== "pointermove") {
            if (this.drawn) this.follow(this.drawn);
            [this.firstGap, this.isPinching] = [0, false];
        }
        if (type === "pointerdown" && this.window.contains(target as Node))
            this.fingers.set(pointerId, { x, y });
        else if (type !== "pointermove") this.fingers.delete(pointerId);
        if (type !== "pointermove" || !this.fingers.has(pointerId)) return;
        const before = (this.drawn ??= this.span());
        this.fingers.set(pointerId, { x, y });
        cancelAnimationFrame(this.following);
        this.following = requestAnimationFrame(() => this.follow(before));
    }

    /** Each finger has events of its own, so they are followed together, once a frame. Two that pan
     * wobble, and zoom only once they have clearly parted or closed. */
    private follow(before: Span): void {
        const after = this.span();
        if (this.drawn !== before) return;
        this.drawn = undefined;
        this.firstGap ||= before.gap;
        this.isPinching ||= Math.abs(after.gap - this.firstGap) > PINCH_PIXELS;
        if (before.gap && this.isPinching) this.zoomBy(after.gap / before.gap, before);
        if (before.gap || this.isPanning)
            this.window.scrollBy(before.x - after.x, before.y - after.y);
    }

    private showEdges(): void {
        const inner = this.window.firstElementChild?.getBoundingClientRect();
        const outer = this.window.getBoundingClientRect();
        for (const [side, outward] of [
            ["left", -1],
            ["top", -1],
            ["right", 1],
            ["bottom", 1],
        ] as const)
            this.window.style.setProperty(
                `--${side}`,
                inner && outward * (inner[side] - outer[side]) > EDGE_PIXELS ? "1" : "0",
            );
    }

    /** Scrolls on while a drag is at the window's edge, and tells it so. With none, it stops. */
    creep(drag?: { at: PointerEvent; moved: () => void }): void {
        cancelAnimationFrame(this.creeping);
        if (!drag || this.zoom === 1) return;
        const { left, right, top, bottom } = this.window.getBoundingClientRect();
        const way = (at: number, start: number, end: number): number =>
            CREEP_PIXELS * (Number(at > end - EDGE_PIXELS) - Number(at < start + EDGE_PIXELS));
        const [across, down] = [
            way(drag.at.clientX, left, right),
            way(drag.at.clientY, top, bottom),
        ];
        if (across || down)
            this.creeping = requestAnimationFrame(() => {
                this.window.scrollBy(across, down);
                drag.moved();
            });
    }

    /** Takes + and -. */
    obey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
        const isOwn = !ctrlKey && !metaKey && ["+", "=", "-"].includes(key);
        if (isOwn) this.zoomBy(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
        return isOwn;
    }
}
