/* A topic goes to the reader as a table that leaves nothing to guess. */
#include "core/buffer.h"
#include "words/language.h"
#include "words/letters.h"
#include "words/list.h"
#include "words/pictures.h"
#include "words/topics/find.h"

#include <wordgrid/topics.h>

enum { MOST_EASY_WORDS = 10, LONGEST = WG_MAX_WORD_CELLS };

typedef struct lister {
    const wg_options *options;
    const char *clue_language; /* or NULL */
    wg_buffer table;
    wg_report report;
} lister;

static bool next_row(const lister *self, wg_topic *topic, wg_span *word, wg_span *clue)
{
    for (wg_span id; wg_next_entry(topic, word, &id);) {
        *clue = self->clue_language ? wg_picture_name(self->clue_language, id) : wg_span_of("");
        if (clue->size || !self->clue_language)
            return true;
    }
    return false;
}

static size_t length_of(wg_span word)
{
    return WG_MIN(wg_span_count_characters(word), LONGEST);
}

/* An easy list has the shortest words: all of those under some length, and a few of that. */
static void add_rows(lister *self, wg_topic topic)
{
    const wg_levels *levels = &self->options->levels;
    size_t by_length[LONGEST + 1] = {0}, longest = 0;
    size_t left = levels->count == 1 && levels->at[0] == WG_LEVEL_EASY ? MOST_EASY_WORDS : SIZE_MAX;
    wg_span word, clue;
    for (wg_topic copy = topic; next_row(self, &copy, &word, &clue);)
        by_length[length_of(word)]++;
    for (; longest < LONGEST && by_length[longest] < left; longest++)
        left -= by_length[longest];
    wg_buffer_format(&self->table, "# %.*s\n", (int)topic.title.size, topic.title.text);
    while (next_row(self, &topic, &word, &clue))
        if (length_of(word) < longest || (length_of(word) == longest && left && left--))
            wg_buffer_format(&self->table, "%.*s\t%.*s\n", (int)word.size, word.text,
                             (int)clue.size, clue.text);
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
            add_rows(self, topic);
            is_found = true;
        }
    return is_found ? WG_OK : refuse_name(self, name);
}

static wg_status fill_table(lister *self, const char *names)
{
    const wg_language *language;
    WG_TRY(wg_language_find(self->options->clue_language, &language, &self->report.error));
    self->clue_language = language ? language->tag : NULL;
    wg_buffer_put(&self->table, "#separator:tab\n");
    wg_span rest = wg_span_of(names);
    do
        WG_TRY(add_named(self, wg_span_trim(wg_span_cut(&rest, ","), " ")));
    while (rest.size);
    return wg_buffer_finish(&self->table, &self->report.error);
}

wg_status wg_list_of_topics(const wg_options *options, const char *names, wg_list **list,
                            wg_error *error)
{
    lister self = {.options = options};
    *list = NULL;
    wg_status status =
        wg_report_end(&self.report, fill_table(&self, names), options->audience, error);
    const wg_options own = {.services = options->services,
                            .language = wg_topics_in(options).language,
                            .accents = options->accents,
                            .read = WG_READ_CLUES,
                            .column = "1",
                            .split = options->split,
                            .title = options->title,
                            .explain = options->explain};
    if (status == WG_OK)
        status = wg_list_read(&own, "the topic", self.table.data, self.table.size, list, error);
    for (wg_list *each = *list; each; each = each->next)
        each->is_topic = true;
    wg_buffer_free(&self.table);
    return status;
}

wg_status wg_list_themes(const wg_options *options, wg_list **list, wg_error *error)
{
    const wg_options plain = {.services = options->services};
    return wg_list_of_topics(
        &plain,
        "in-the-kitchen,under-the-sea,weather-watch,orchestra,garden,birdwatching,sports-day,"
        "on-the-road,fruit-bowl,castles,workshop,colours,space,landscapes,human-body,shapes",
        list, error);
}
