// The browser's IndexedDB. A write starts at once and reads nothing first, so that it can finish even
// as the page closes. Until it has, or if it fails, it stays here: reads see it, and it is tried again.
import { openDB, type IDBPDatabase } from "idb";

const STORES = ["records", "versions", "images"] as const;
export type Store = (typeof STORES)[number];

interface Write {
    store: Store;
    key: string;
    /** `undefined` removes the key. */
    value: unknown;
    isLate: boolean;
}

/** In milliseconds. */
const PATIENCE = 2000;
const RETRY = 3000;

/** "late" when `isBehind` may have changed; "saved" with the key of a record; "lost" when the
 * browser has closed the database, as it does when its data is cleared. */
export const databaseEvents = new EventTarget();

const unsaved = new Map<string, Write>();
let connection: Promise<IDBPDatabase> | undefined;

export const newName = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const hasUnsaved = (): boolean => unsaved.size > 0;

/** Whether some write has failed, or is taking too long. */
export const isBehind = (): boolean => [...unsaved.values()].some(({ isLate }) => isLate);

function tell(type: string, detail?: string): void {
    databaseEvents.dispatchEvent(new CustomEvent(type, { detail }));
}

async function open(): Promise<IDBPDatabase> {
    const lose = (): void => {
        database.close();
        connection = undefined;
        tell("lost");
    };
    const database: IDBPDatabase = await openDB("wordgrid", 1, {
        upgrade: (empty) => STORES.forEach((store) => empty.createObjectStore(store)),
        blocking: lose,
        terminated: lose,
    });
    return database;
}

function connect(): Promise<IDBPDatabase> {
    return (connection ??= open().catch((cause: unknown) => {
        connection = undefined;
        throw cause;
    }));
}

async function send(job: Write): Promise<void> {
    const { store, key, value } = job;
    const id = `${store}/${key}`;
    const markLate = (): void => {
        job.isLate = true;
        tell("late");
    };
    const timer = setTimeout(markLate, PATIENCE);
    try {
        const transaction = (await connect()).transaction(store, "readwrite");
        const request =
            value === undefined ? transaction.store.delete(key) : transaction.store.put(value, key);
        transaction.commit();
        await Promise.all([request, transaction.done]);
        if (unsaved.get(id) === job) unsaved.delete(id);
        if (store === "records") tell("saved", key);
        if (job.isLate) tell("late");
    } catch {
        markLate();
        setTimeout(() => unsaved.get(id) === job && void send(job), RETRY);
    } finally {
        clearTimeout(timer);
    }
}

export function write(store: Store, key: string, value: unknown): void {
    const id = `${store}/${key}`;
    const job = { store, key, value, isLate: unsaved.get(id)?.isLate ?? false };
    unsaved.set(id, job);
    void send(job);
}

async function readStored(store: Store, range: IDBKeyRange): Promise<Map<string, unknown>> {
    const { store: source } = (await connect()).transaction(store);
    const [keys, values] = await Promise.all([source.getAllKeys(range), source.getAll(range)]);
    return new Map(keys.map((key, i): [string, unknown] => [key as string, values[i]]));
}

/** The values of the keys that start with the prefix. Without storage, it has the unsaved ones. */
export async function read(store: Store, prefix = ""): Promise<Map<string, unknown>> {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const found = await readStored(store, range).catch(() => new Map<string, unknown>());
    for (const job of unsaved.values()) {
        if (job.store !== store || !job.key.startsWith(prefix)) continue;
        if (job.value === undefined) found.delete(job.key);
        else found.set(job.key, job.value);
    }
    return found;
}
