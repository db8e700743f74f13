// The ways that a list comes on to the desk, other than by typing.
import { listDesk as desk } from "../documents/desk.ts";
import { openLibrary } from "../documents/library.ts";
import { onClicks, part, smallButton } from "../dom.ts";
import { helper } from "../engine/client.ts";
import type { List, Notice } from "../engine/protocol.ts";
import { onFiles, type Opened } from "../files.ts";
import { textOf } from "../lists.ts";
import { attempt, inform } from "../notice.ts";
import { parseSaved } from "../saved.ts";
import { chooseTopics, type TopicTaker } from "../topics.ts";
import { startList } from "./list.ts";

const FIRST_EXAMPLE = `Title: Animals of the Far North
polar bear, walrus, reindeer, narwhal, snowy owl, arctic fox, puffin, musk ox, lemming, beluga, wolverine, ermine`;
const EXAMPLES = ["pets", "space", "fruit", "castles", "weather", "dinosaurs"];

const examples = new Set([FIRST_EXAMPLE]);

/** An example is there to be typed over, and what was set for it is meant for the user's list. */
export const isExample = (text: string | undefined): boolean => examples.has(text ?? "");

/** What opening its file had to say, by the name of the list. */
export const fileNotices = new Map<string, Notice[]>();

export function startOnExample(): void {
    startList({ source: { text: FIRST_EXAMPLE } });
}

async function showExample(topic: string): Promise<void> {
    const { lists } = await helper.ask("read", { source: { topic }, options: [] });
    const text = lists.map(textOf).join("\n");
    examples.add(text);
    startList({ source: { text } });
}

/** A list that can't be read yet goes by its file's name. */
async function titleOf({ source, saved }: Opened): Promise<string> {
    const read = (): Promise<{ lists: List[] }> =>
        helper.ask("read", { source, options: [] }).catch(() => ({ lists: [] }));
    return (saved ? parseSaved(saved) : (await read()).lists)[0]?.title ?? source.name ?? "";
}

/** The first is left open. */
async function takeFiles(opened: Opened[]): Promise<void> {
    const titles = await Promise.all(opened.map(titleOf));
    const before = desk.isStored ? desk.name : desk.previous;
    for (const [index, { source, saved, notices }] of [...opened.entries()].reverse()) {
        const title = titles[index] ?? "";
        if (saved) desk.start({ source, saved, title });
        else startList({ source, title });
        desk.keep();
        fileNotices.set(desk.name, notices);
    }
    desk.previous = before;
    desk.onChange();
    if (opened.length > 1)
        inform(
            `${opened.length} lists are now in My lists, and this is the first.`,
            smallButton("My lists", openLibrary),
        );
}

const takeTopic: TopicTaker = ([topic], { "clue-language": second, ...settings }) => {
    if (!topic) return;
    const { kind } = desk.record.settings;
    startList({
        title: topic.title,
        source: { topic: topic.name },
        settings: {
            ...settings,
            ...(kind && { kind }),
            ...(topic.pictures && !second && { pictures: "yes" }),
        },
        own: second ? { search: { "clue-language": second } } : {},
    });
    desk.keep();
};

/** `lists` gives the lists on the desk, as they were last read. */
export function connectSources(lists: () => List[]): void {
    let shown = 0;
    onFiles(part("make"), "file", takeFiles);
    onClicks({
        "my-lists": openLibrary,
        "open-file": () => part("file").click(),
        "pick-topic": () =>
            attempt(() => chooseTopics(takeTopic, false, desk.record.settings.language)),
        example: () => attempt(() => showExample(EXAMPLES[shown++ % EXAMPLES.length] ?? "")),
        clear: () => {
            startList({});
            part("words").focus();
        },
        "put-back": () => {
            desk.open(desk.previous ?? "");
            part("words").focus();
        },
        "topic-edit": () => {
            const { record } = desk;
            const own = record.own.search ?? {};
            record.source = { text: lists().map(textOf).join("\n") };
            if (own["clue-language"]) own.list ??= "both";
            desk.keep();
            desk.onChange();
            part("words").focus();
        },
    });
}
