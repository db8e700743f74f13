/* Topics as lists. */
#include "words/draft/build.h"
#include "words/letters/language.h"
#include "words/letters/letters.h"
#include "words/pictures.h"
#include "words/topics/find.h"

#include <wordgrid/topics.h>

typedef struct lister {
    const wg_options *options;
    const char *clue_language; /* or NULL */
    wg_draft draft;
    wg_report report;
} lister;

static wg_status add_topic(lister *self, wg_topic topic)
{
    size_t list;
    WG_TRY(wg_draft_add_list(&self->draft,
                             &(wg_draft_list){.title.text = topic.title, .is_topic = true}, &list));
    for (wg_span word, id; wg_next_entry(&topic, &word, &id);) {
        wg_span clue =
            self->clue_language ? wg_picture_name(self->clue_language, id) : (wg_span){0};
        if (clue.size || !self->clue_language)
            WG_TRY(wg_draft_add_entry(&self->draft, list,
                                      (wg_draft_entry){.word.text = word, .clue.text = clue}));
    }
    return WG_OK;
}

static wg_status refuse_name(lister *self, wg_span name)
{
    wg_short_text text = wg_excerpt_bytes(name.text, name.size);
    wg_topic topic;
    bool is_english = false;
    for (wg_topics all = wg_topics_in(&(wg_options){0}); wg_next_topic(&all, &topic);)
        is_english |= wg_equals_in_any_case(topic.name, name);
    if (!is_english)
        wg_suggest_topics(self->options, name, &self->report);
    else
        wg_report_way(&self->report,
                      (wg_way){.words = "choose one with pictures, which has every language"});
    return WG_REFUSE(
        &self->report, "no-such-topic", WG_BAD_INPUT,
        is_english ? "the topic \"%s\" is only in English" : "there is no topic \"%s\"", text.text);
}

static wg_status add_named(lister *self, wg_span name)
{
    bool is_all = wg_span_equals(name, wg_span_of("all")), is_found = false;
    wg_topic topic;
    for (wg_topics all = wg_topics_in(self->options); wg_next_topic(&all, &topic);)
        if ((is_all || wg_equals_in_any_case(topic.name, name)) &&
            (topic.has_pictures || !self->clue_language)) {
            WG_TRY(add_topic(self, topic));
            is_found = true;
        }
    return is_found ? WG_OK : refuse_name(self, name);
}

static wg_status add_all(lister *self, const char *names)
{
    const wg_language *language;
    WG_TRY(wg_language_find(self->options->clue_language, &language, &self->report.error));
    self->clue_language = language ? language->tag : NULL;
    wg_span rest = wg_span_of(names);
    do
        WG_TRY(add_named(self, wg_span_trim(wg_span_cut(&rest, ","), " ")));
    while (rest.size);
    return WG_OK;
}

wg_status wg_list_of_topics(const wg_options *options, const char *names, wg_list **list,
                            wg_error *error)
{
    const wg_options own = {.services = options->services,
                            .language = wg_topics_in(options).language,
                            .accents = options->accents,
                            .levels = options->levels,
                            .list = options->list,
                            .pictures = options->pictures,
                            .split = options->split,
                            .title = options->title};
    lister self = {.options = options};
    wg_draft_init(&self.draft, &own, &self.report);
    wg_status status = wg_build_lists(&self.draft, add_all(&self, names), list, NULL);
    return wg_report_end(&self.report, status, options->audience, error);
}

wg_status wg_list_of_few_topics(const wg_options *options, wg_list **list, wg_error *error)
{
    const wg_options plain = {.services = options->services};
    return wg_list_of_topics(
        &plain,
        "in-the-kitchen,under-the-sea,weather-watch,orchestra,garden,birdwatching,sports-day,"
        "on-the-road,fruit-bowl,castles,workshop,colours,space,landscapes,human-body,shapes",
        list, error);
}
