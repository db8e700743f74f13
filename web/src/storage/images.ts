// The user's pictures. Each is stored once, as bytes, and a setting names it. The engine and files
// have them as data URIs.
import { isFields, isText, omitted } from "../fields.ts";
import { jpegOf } from "../output/jpeg.ts";
import { fault } from "../wording.ts";
import { databaseEvents, newName, read, write } from "./database.ts";

type Settings = Record<string, string>;

/** These have a line for each picture: its name, "=" and the picture. Those of words are square. */
export const OWN_PICTURES = "own-pictures";
export const ART = "art";

/** The options that take one, and the most pixels that its longer side needs. */
const LONGEST_SIDES: Record<string, number> = {
    logo: 1200,
    "cover-image": 5700,
    [OWN_PICTURES]: 320,
    [ART]: 3100,
};
const STORED = "image:";

/** Those that this tab has used, by their names. */
const loaded = new Map<string, Promise<string>>();

export function uriOf(blob: Blob): Promise<string> {
    return new Promise((resolve, reject) => {
        const reader = new FileReader();
        reader.onload = (): void => resolve(reader.result as string);
        reader.onerror = (): void => reject(fault("picture.unread"));
        reader.readAsDataURL(blob);
    });
}

export const blobOf = async (uri: string): Promise<Blob> => (await fetch(uri)).blob();

/** In a private window, Safari refuses to store a Blob itself. */
async function store(name: string, blob: Blob): Promise<string> {
    write("images", name, { type: blob.type, bytes: await blob.arrayBuffer() });
    return name;
}

function keep(blob: Blob): Promise<string> {
    const name = STORED + newName();
    loaded.set(name, uriOf(blob));
    return store(name, blob);
}

databaseEvents.addEventListener("lost", () =>
    loaded.forEach((uri, name) => void uri.then(blobOf).then((blob) => store(name, blob))),
);

/** Gives the value for the option. */
export async function keepImage(option: string, file: File): Promise<string> {
    const image = await createImageBitmap(file).catch(() => {
        throw fault("picture.is-none", { name: file.name });
    });
    const scale = Math.min(1, (LONGEST_SIDES[option] ?? 0) / Math.max(image.width, image.height));
    const [width, height] = [scale * image.width, scale * image.height];
    const side = Math.max(width, height);
    return keep(
        await (option === OWN_PICTURES
            ? jpegOf(image, side, side, Math.min)
            : jpegOf(image, width, height)),
    );
}

export const namesOfImages = (lines = ""): string[] => lines.match(/^[^=\n]+(?==)/gm) ?? [];

/** Those lines with another picture of a name, which comes first; or with none of that name. */
export function withImage(lines = "", name: string, image?: string): string | undefined {
    const key = name.replaceAll(/[=\n]/g, " ");
    const others = lines.split("\n").filter((line) => line && !line.startsWith(`${key}=`));
    return [...(image ? [`${key}=${image}`] : []), ...others].join("\n") || undefined;
}

/** One that is gone stays as its name, which the engine refuses beside its control. */
async function load(name: string): Promise<string> {
    const image = loaded.has(name) ? undefined : (await read("images", name)).get(name);
    if (isFields(image) && isText(image.type) && image.bytes instanceof ArrayBuffer)
        loaded.set(name, uriOf(new Blob([image.bytes], { type: image.type })));
    return (await loaded.get(name)?.catch(() => name)) ?? name;
}

async function converted(
    settings: Settings,
    prefix: string,
    convert: (value: string) => Promise<string>,
): Promise<Settings> {
    const result = { ...settings };
    for (const option of Object.keys(LONGEST_SIDES)) {
        const value = settings[option];
        const lines = value?.split("\n").map(async (line) => {
            const start = [OWN_PICTURES, ART].includes(option) ? line.indexOf("=") + 1 : 0;
            return line.startsWith(prefix, start)
                ? line.slice(0, start) + (await convert(line.slice(start)))
                : line;
        });
        if (lines) result[option] = (await Promise.all(lines)).join("\n");
    }
    return result;
}

export const withImageData = (settings: Settings): Promise<Settings> =>
    converted(settings, STORED, load);

export const withoutImages = (settings: Settings): Settings =>
    omitted(settings, Object.keys(LONGEST_SIDES));

export const withImagesStored = (settings: Settings): Promise<Settings> =>
    converted(settings, "data:", (uri) => blobOf(uri).then(keep, () => uri));

/** Removes those that no text names, of all that `visit` passes to its argument. */
export async function eraseImagesBut(
    visit: (keep: (text: string) => void) => Promise<unknown>,
): Promise<void> {
    const unused = new Set((await read("images")).keys());
    await visit((text) => unused.forEach((name) => text.includes(name) && unused.delete(name)));
    for (const name of unused) {
        write("images", name, undefined);
        loaded.delete(name);
    }
}
