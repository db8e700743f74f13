#include "words/topics/lists.h"

#include "core/random.h"
#include "words/data.h"
#include "words/draft/build.h"
#include "words/letters/language.h"
#include "words/letters/letters.h"
#include "words/letters/variety.h"
#include "words/pictures.h"
#include "words/topics/assorted.h"
#include "words/topics/find.h"

#include <stdlib.h>

#include <wordgrid/topics.h>

typedef struct lister {
    const wg_options *options;
    const char *clue_language; /* or NULL */
    wg_draft draft;
    wg_report report;
} lister;

static wg_status add_topic(lister *self, wg_topic topic, wg_span chapter)
{
    size_t list;
    topic.title.text = wg_pool_copy(&self->draft.pool, topic.title.text, topic.title.size);
    if (!topic.title.text)
        return WG_OUT_OF_MEMORY(&self->report.error);
    WG_TRY(wg_draft_add_list(
        &self->draft,
        &(wg_draft_list){.title.text = topic.title, .chapter.text = chapter, .is_topic = true},
        &list));
    for (wg_span word, id; wg_next_entry(&topic, &word, &id);) {
        wg_span clue = self->clue_language         ? wg_picture_name(self->clue_language, id)
                       : topic.stock == WG_OF_SUMS ? id
                                                   : (wg_span){0};
        if (clue.size || !self->clue_language)
            WG_TRY(wg_draft_add_entry(&self->draft, list,
                                      (wg_draft_entry){.word.text = word, .clue.text = clue}));
    }
    return WG_OK;
}

static bool has_topic(const char *variety, wg_span name)
{
    wg_topic topic;
    for (wg_topics all = wg_topics_in(variety); wg_next_topic(&all, &topic);)
        if (topic.stock == WG_OF_WORDS && wg_equals_in_any_case(topic.name, name))
            return true;
    return false;
}

/* The language that has a word topic, or else the variety; or NULL. */
static const char *home_of(wg_span name)
{
    const char *tag;
    for (size_t i = 0; (tag = wg_language_tag(i)); i++)
        if (has_topic(tag, name))
            return tag;
    for (size_t i = 0; (tag = wg_variety_at(i)) && !has_topic(tag, name); i++)
        continue;
    return tag;
}

static wg_status refuse_name(lister *self, wg_span name)
{
    wg_short_text text = wg_excerpt_bytes(name.text, name.size);
    const char *home = home_of(name);
    if (!home) {
        wg_suggest_topics(self->options, name, &self->report);
        return WG_REFUSE(&self->report, WG_BAD_INPUT, "no-such-topic.name name=%s", text.text);
    }
    if (!self->clue_language)
        wg_report_fix(&self->report, "language", home, "way.topic-language language=%s", home);
    wg_report_way(&self->report, "way.picture-topic");
    return WG_REFUSE(&self->report, WG_BAD_INPUT, "no-such-topic.language name=%s language=%s",
                     text.text, home);
}

/* A topic also answers to its title, unless another has that as its name. */
static wg_span name_meant(const lister *self, wg_span given)
{
    wg_span meant = {0};
    wg_topic topic;
    for (wg_topics all = wg_topics_in(wg_variety_of_topics(self->options));
         wg_next_topic(&all, &topic);)
        if (wg_equals_in_any_case(topic.name, given))
            return given;
        else if (!meant.size && wg_equals_in_any_case(topic.title, given))
            meant = topic.name;
    return meant.size ? meant : given;
}

static wg_status add_named(lister *self, wg_span name)
{
    bool is_all = wg_span_equals(name, wg_span_of("all")), is_found = false;
    wg_topic topic;
    for (wg_topics all = wg_topics_in(wg_variety_of_topics(self->options));
         wg_next_topic(&all, &topic);)
        if ((is_all ? topic.stock != WG_OF_SUMS : wg_equals_in_any_case(topic.name, name)) &&
            (topic.stock == WG_OF_PICTURES || !self->clue_language)) {
            WG_TRY(add_topic(self, topic, (wg_span){0}));
            is_found = true;
        }
    return is_found ? WG_OK : refuse_name(self, name);
}

static wg_status add_all(lister *self, const char *names)
{
    wg_span rest = wg_span_of(names);
    do
        WG_TRY(add_named(self, name_meant(self, wg_span_trim(wg_span_cut(&rest, ","), " "))));
    while (rest.size);
    return WG_OK;
}

/* `own` is for the options that bear on a topic, and must outlive the lister. */
static void start(lister *self, const wg_options *options, wg_options *own)
{
    *own = (wg_options){.services = options->services,
                        .language = wg_variety_of_topics(options),
                        .accents = options->accents,
                        .hide = options->hide,
                        .graphemes = options->graphemes,
                        .own_pictures = options->own_pictures,
                        .load_picture = options->load_picture,
                        .size_image = options->size_image,
                        .levels = options->levels,
                        .list = options->list,
                        .pictures = options->pictures,
                        .split = options->split,
                        .title = options->title};
    *self = (lister){.options = options,
                     .clue_language = options->clue_language
                                          ? wg_variety(options->clue_language, options->locale)
                                          : NULL};
    wg_draft_init(&self->draft, own, &self->report);
}

static wg_status add_assorted(lister *self, wg_stock preferred, size_t count)
{
    wg_topic *topics;
    WG_TRY(wg_assort_topics(self->options, preferred, count, &self->draft.pool, &topics,
                            &self->report));
    for (size_t i = 0; i < count; i++)
        WG_TRY(add_topic(self, topics[i], topics[i].subject));
    return WG_OK;
}

wg_status wg_list_assorted(const wg_options *options, bool of_pictures, size_t count,
                           wg_list **list, wg_error *error)
{
    lister self;
    wg_options own;
    start(&self, options, &own);
    wg_stock preferred = of_pictures || options->clue_language ? WG_OF_PICTURES : WG_OF_WORDS;
    wg_status status =
        wg_build_lists(&self.draft, add_assorted(&self, preferred, count), list, NULL);
    return wg_report_end(&self.report, status, options->audience, error);
}

wg_status wg_list_of_topics(const wg_options *options, const char *names, wg_list **list,
                            wg_error *error)
{
    lister self;
    wg_options own;
    start(&self, options, &own);

    wg_status status = wg_build_lists(&self.draft, add_all(&self, names), list, NULL);
    return wg_report_end(&self.report, status, options->audience, error);
}

wg_status wg_list_of_few_topics(const wg_options *options, wg_list **list, wg_error *error)
{
    const wg_options plain = {.services = options->services, .locale = options->locale};
    return wg_list_of_topics(
        &plain,
        "in-the-kitchen,under-the-sea,weather-watch,orchestra,garden,birdwatching,sports-day,"
        "on-the-road,fruit-bowl,castles,workshop,colours,space,landscapes,human-body,shapes",
        list, error);
}

static bool takes_turn(const wg_topic *topic, bool is_simple)
{
    return topic->subject.size && (!is_simple || topic->stock == WG_OF_PICTURES);
}

static uint64_t lot_of(const wg_topic *topic)
{
    return wg_hash(topic->name.text, topic->name.size);
}

static int compare_lots(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* They come in the order of their names' hashes, which mixes the subjects. */
static wg_status add_topic_of_day(lister *self, int day, int kind, bool is_simple)
{
    enum { MOST_TOPICS = 1024, KINDS = 3 };
    uint64_t lots[MOST_TOPICS];
    size_t count = 0;
    wg_topic topic;
    const char *variety =
        wg_variety(self->options->language ? self->options->language : "en", NULL);
    for (wg_topics all = wg_topics_in(variety); wg_next_topic(&all, &topic) && count < MOST_TOPICS;)
        if (takes_turn(&topic, is_simple))
            lots[count++] = lot_of(&topic);
    qsort(lots, count, sizeof *lots, compare_lots);
    size_t place = ((size_t)day + (size_t)kind * count / KINDS) % WG_MAX(count, 1);
    for (wg_topics all = wg_topics_in(variety); count && wg_next_topic(&all, &topic);)
        if (takes_turn(&topic, is_simple) && lot_of(&topic) == lots[place])
            return add_topic(self, topic, (wg_span){0});
    return WG_REFUSE(&self->report, WG_BAD_INPUT, "no-such-topic.count count=%zu", count);
}

wg_status wg_list_of_day(const wg_options *options, int day, bool is_simple, wg_list **list,
                         wg_error *error)
{
    const wg_language *language;
    WG_TRY(wg_language_find(options->language, &language, error));
    const wg_options plain = {.services = options->services,
                              .language = language ? language->tag : NULL,
                              .levels = {1, {WG_LEVEL_HARD}}};
    lister self;
    wg_options own;
    start(&self, &plain, &own);
    wg_status status = wg_build_lists(
        &self.draft, add_topic_of_day(&self, day, options->kind, is_simple), list, NULL);
    return wg_report_end(&self.report, status, plain.audience, error);
}

/* Each line has a title, a bar and a proverb. */
static wg_status add_proverb(wg_draft *draft, wg_span lines, size_t week)
{
    size_t list;
    for (size_t skipped = week % wg_span_count_tokens(lines, "\n"); skipped > 0; skipped--)
        wg_span_token(&lines, "\n");
    WG_TRY(
        wg_draft_add_list(draft, &(wg_draft_list){.title.text = wg_span_cut(&lines, "|")}, &list));
    return wg_draft_add_entry(draft, list,
                              (wg_draft_entry){.word.text = wg_span_cut(&lines, "\n")});
}

wg_status wg_list_of_proverb(const wg_options *options, int week, wg_list **list, wg_error *error)
{
    const wg_language *language;
    *list = NULL;
    WG_TRY(wg_language_find(options->language ? options->language : "en", &language, error));
    const char *lines = wg_data_of_language("proverbs/", language->tag);
    if (!lines)
        return WG_OK;
    const wg_options own = {.services = options->services,
                            .language = language->tag,
                            .accents = options->accents,
                            .hide = WG_HIDE_WHOLE};
    wg_report report = {0};
    wg_draft draft;
    wg_draft_init(&draft, &own, &report);
    wg_status status =
        wg_build_lists(&draft, add_proverb(&draft, wg_span_of(lines), (size_t)week), list, NULL);
    return wg_report_end(&report, status, own.audience, error);
}

static wg_status add_short_words(wg_draft *draft, const char *language)
{
    size_t list;
    wg_topic topic;
    WG_TRY(wg_draft_add_list(draft, &(wg_draft_list){0}, &list));
    for (wg_topics all = wg_topics_in(language); wg_next_topic(&all, &topic);)
        for (wg_span word, id; wg_next_entry(&topic, &word, &id);)
            if (wg_span_count_characters(word) <= WG_LONGEST_IN_DICTIONARY &&
                !wg_span_has(word, " -.'’0123456789"))
                WG_TRY(wg_draft_add_entry(draft, list, (wg_draft_entry){.word.text = word}));
    return WG_OK;
}

wg_status wg_list_of_short_words(const wg_options *options, wg_list **list, wg_error *error)
{
    const wg_language *language;
    WG_TRY(wg_language_find(options->language, &language, error));
    const wg_options own = {
        .services = options->services, .language = language->tag, .accents = options->accents};
    wg_report report = {0};
    wg_draft draft;
    wg_draft_init(&draft, &own, &report);
    wg_status status = wg_build_lists(&draft, add_short_words(&draft, language->tag), list, NULL);
    return wg_report_end(&report, status, own.audience, error);
}
