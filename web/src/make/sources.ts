// The ways that a list comes on to the desk, other than by typing.
import { listDesk as desk } from "../documents/desk.ts";
import { describeList } from "../documents/describe.ts";
import { openHistory } from "../documents/history.ts";
import { openLibrary } from "../documents/library.ts";
import { savedList } from "../documents/upgrade.ts";
import { onClicks, part, smallButton } from "../dom.ts";
import { helper } from "../engine/client.ts";
import type { Notice } from "../../module/notice.ts";
import type { List } from "../../module/protocol.ts";
import { onFiles, type Opened } from "../files.ts";
import { tongue } from "../language.ts";
import { textOf } from "../lists.ts";
import { attempt, inform } from "../notice.ts";
import { chooseTopics, type TopicTaker } from "../topics.ts";
import { say } from "../wording.ts";
import { fresh } from "./list.ts";
import { takePictures } from "./pictures.ts";

/** Topics that every language has. */
const EXAMPLES = ["pets", "sky", "fruit", "vehicles", "weather", "sea-life"];

/** What opening its file had to say, by the name of the list. */
export const fileNotices = new Map<string, Notice[]>();

/** An English one has no language, so that a list which is typed over it keeps its accents. */
export function startOnExample(
    text = `${say("option.title")}: ${say("example.title")}\n${say("example.words")}`,
): void {
    const settings = tongue === "en" ? {} : { language: tongue };
    desk.start(fresh({ source: { text }, settings, isExample: true }));
}

async function showExample(topic: string): Promise<void> {
    const { lists } = await helper.ask("read", {
        source: { topic },
        options: [["language", tongue]],
    });
    startOnExample(lists.map(textOf).join("\n"));
}

/** A list that can't be read yet goes by its file's name. */
async function titleOf({ source, saved }: Opened): Promise<string> {
    const read = (): Promise<{ lists: List[] }> =>
        helper.ask("read", { source, options: [] }).catch(() => ({ lists: [] }));
    return (saved ?? (await read()).lists)[0]?.title ?? source.name ?? "";
}

/** The first is left open. */
async function takeFiles(opened: Opened[]): Promise<void> {
    const lists = opened.map(async (each) => {
        const fields = { source: each.source, title: await titleOf(each) };
        return each.saved ? { ...fields, ...(await savedList(each.saved)) } : fresh(fields);
    });
    const names = (await Promise.all(lists)).map((fields) => desk.shelve(fields));
    for (const [index, name] of names.entries())
        fileNotices.set(name, opened[index]?.notices ?? []);
    desk.open(names[0] ?? "");
    if (opened.length > 1)
        inform(
            say("make.opened", { count: opened.length }),
            smallButton(say("library.title"), openLibrary),
        );
}

const takeTopic: TopicTaker = ([topic], { "clue-language": second, ...settings }) => {
    if (!topic) return;
    const { kind } = desk.record.settings;
    desk.add(
        fresh({
            title: topic.title,
            source: { topic: topic.name },
            settings: {
                ...settings,
                ...(kind && { kind }),
                ...(topic.pictures && !second && { pictures: "yes" }),
            },
            own: second
                ? { [kind === "trail" ? kind : "search"]: { "clue-language": second } }
                : {},
        }),
    );
};

/** `lists` gives the lists on the desk, as they were last read. */
export function connectSources(lists: () => List[]): void {
    let shown = 0;
    onFiles(part("make"), "file", takeFiles, takePictures);
    onClicks({
        "my-lists": openLibrary,
        "open-file": () => part("file").click(),
        "pick-topic": () =>
            attempt(() => chooseTopics(takeTopic, false, desk.record.settings.language)),
        example: () => attempt(() => showExample(EXAMPLES[shown++ % EXAMPLES.length] ?? "")),
        "new-list": () => {
            desk.start(fresh({}));
            part("words").focus();
        },
        duplicate: () => {
            desk.add(desk.record);
            inform(say("make.is-copy"));
        },
        "list-history": () => attempt(() => openHistory(desk, describeList)),
        "put-back": () => {
            desk.open(desk.previous ?? "");
            part("words").focus();
        },
        "topic-edit": () => {
            const { own } = desk.record;
            const search = {
                ...(own.search?.["clue-language"] && { list: "both" }),
                ...own.search,
            };
            desk.change({
                source: { text: lists().map(textOf).join("\n") },
                own: { ...own, search },
            });
            part("words").focus();
        },
    });
}
