// The gallery of topics.
import { advise, noticeOf } from "./advice.ts";
import { offerChoices } from "./catalogue.ts";
import type { Settings } from "./documents/records.ts";
import { button, byId, drawing, element, part } from "./dom.ts";
import { helper } from "./engine/client.ts";
import type { Options, Pictured, Topic } from "../module/protocol.ts";
import { tongue } from "./language.ts";
import { say } from "./wording.ts";

/** `languages` has the settings language and clue-language. */
export type TopicTaker = (topics: Topic[], languages: Settings) => void;

const dialog = byId("topics", HTMLDialogElement);
const query = byId("topics-query", HTMLInputElement);
const language = byId("topics-language", HTMLSelectElement);
const second = byId("topics-second", HTMLSelectElement);

/** By language, and then by the topic's name. */
const previews = new Map<string, Promise<Map<string, Pictured[]>>>();
let searches = 0;

async function askForPreviews(options: Options): Promise<Map<string, Pictured[]>> {
    const { topics } = await helper.ask("topics", { options });
    const all = await helper.ask("previews", {
        topic: topics.map(({ name }) => name).join(),
        options,
    });
    return new Map(topics.map(({ name }, index) => [name, all.previews[index] ?? []]));
}

function card(topic: Topic, words: Pictured[], choose: () => void): HTMLElement {
    const lang = language.value;
    const pictures = topic.pictures ? words.map(({ picture }) => drawing(picture)) : [];
    const control = element(
        "button",
        { class: "plain", "data-topic": topic.name },
        pictures.length ? element("span", { class: "pictures" }, ...pictures) : "",
        element("bdi", { lang }, topic.title),
        element(
            "span",
            { class: "hint", lang, dir: "auto" },
            `${words.map(({ text }) => text).join(", ")}…`,
        ),
        element("span", { class: "hint" }, say("topics.words", { count: topic.count })),
    );
    control.onclick = choose;
    return element("li", {}, control);
}

async function search(take: TopicTaker, isForBook: boolean): Promise<void> {
    const mine = ++searches;
    const options: Options = [["language", language.value]];
    const words = previews.get(language.value) ?? askForPreviews(options);
    previews.set(language.value, words);
    const typed = query.value.trim();
    const { topics, miss } = await helper
        .ask("topics", { options, ...(typed && { query: typed }) })
        .then(
            (found) => ({
                topics: found.topics.filter(({ pictures }) => pictures || !second.value),
                miss: "",
            }),
            (cause: unknown) => ({ topics: [], miss: advise(noticeOf(cause)).text }),
        );
    const byName = await words;
    if (mine !== searches) return;
    const choose = (chosen: Topic[]): void => {
        take(chosen, {
            language: language.value,
            ...(second.value && { "clue-language": second.value }),
        });
        part("topics-status").textContent = say("topics.added", {
            count: chosen.length,
            title: chosen[0]?.title ?? "",
        });
        language.disabled = isForBook;
        if (!isForBook || chosen.length > 1) dialog.close();
    };
    part("topics-list").replaceChildren(
        ...topics.map((topic) => card(topic, byName.get(topic.name) ?? [], () => choose([topic]))),
    );
    part("topics-status").textContent = miss || say("topics.count", { count: topics.length });
    button("topics-all").hidden = !isForBook || topics.length < 2;
    button("topics-all").onclick = (): void => choose(topics.filter(({ sums }) => typed || !sums));
}

/** For a book it stays open after a choice, and keeps to the book's language once that has one. */
export async function chooseTopics(
    take: TopicTaker,
    isForBook: boolean,
    preferred: string | undefined,
): Promise<void> {
    const isFirst = language.length === 0;
    await offerChoices(dialog);
    if (isFirst || preferred) language.value = preferred ?? tongue;
    language.disabled = isForBook && preferred !== undefined;
    part("topics-place").hidden = !isForBook;
    query.oninput = language.oninput = second.oninput = (): void => void search(take, isForBook);
    button("topics-all").hidden = true;
    part("topics-list").replaceChildren();
    dialog.showModal();
    query.select();
    await search(take, isForBook);
}
