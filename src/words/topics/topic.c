#include "words/topics/topic.h"

#include "words/letters/variety.h"
#include "words/pictures.h"

const char *wg_variety_of_topics(const wg_options *options)
{
    return wg_variety(options->language ? options->language : "en", options->locale);
}

wg_topics wg_topics_in(const char *variety)
{
    return (wg_topics){variety, wg_data_files, wg_span_of(wg_data("pictures/", "topics")),
                       .stock = WG_OF_PICTURES};
}

static bool next_file(wg_topics *self)
{
    self->subject = (wg_span){0};
    wg_long_text folder =
        wg_phrase("topics/%.*s/", (int)strcspn(self->variety, "-"), self->variety);
    for (; self->file->name; self->file++)
        if (strncmp(self->file->name, folder.text, strlen(folder.text)) == 0) {
            self->rest = wg_span_of(self->file++->text);
            self->stock = WG_OF_WORDS;
            return true;
        }
    if (self->stock == WG_OF_SUMS)
        return false;
    self->rest = wg_span_of(wg_data("", "sums"));
    self->stock = WG_OF_SUMS;
    return true;
}

/* "sidewalk [US]" is "sidewalk" in en-US, and is empty in any other variety. */
static wg_span in_variety(wg_span text, const char *variety)
{
    wg_span word = wg_span_trim(wg_span_cut(&text, "["), " "), own = wg_span_of(variety);
    wg_span_cut(&own, "-");
    return !text.size || wg_span_equals(wg_span_cut(&text, "]"), own) ? word
                                                                      : (wg_span){word.text, 0};
}

static wg_span title_of(const wg_topic *topic, wg_span forms, wg_sentence *worded)
{
    if (topic->stock == WG_OF_SUMS) {
        wg_span id = wg_span_token(&forms, " "), number = wg_span_trim(forms, " ");
        *worded =
            wg_say_in(topic->variety, wg_phrase("%.*s number=%%s", (int)id.size, id.text).text,
                      wg_excerpt_bytes(number.text, number.size).text);
        return wg_span_of(worded->text);
    }
    if (topic->stock == WG_OF_PICTURES)
        return wg_picture_name(
            topic->variety,
            wg_span_of(wg_phrase("@%.*s", (int)topic->name.size, topic->name.text).text));
    wg_span title = {"", 0};
    while (forms.size && !title.size)
        title = in_variety(wg_span_cut(&forms, "/"), topic->variety);
    return title;
}

bool wg_next_topic(wg_topics *topics, wg_topic *topic)
{
    do {
        while (!(topics->rest = wg_span_trim_start(topics->rest, "@ \n")).size)
            if (!next_file(topics))
                return false;
        wg_span entries = wg_span_cut(&topics->rest, "@"), head = wg_span_cut(&entries, "\n");
        if (wg_span_skip(&head, "= ")) {
            topics->subject =
                topics->stock == WG_OF_PICTURES
                    ? wg_span_of(
                          wg_wording(topics->variety, wg_excerpt_bytes(head.text, head.size).text))
                    : head;
            head.size = 0;
        }
        *topic = (wg_topic){.name = in_variety(wg_span_cut(&head, "|"), topics->variety),
                            .subject = topics->subject,
                            .entries = entries,
                            .variety = topics->variety,
                            .stock = topics->stock};
        topic->title = title_of(topic, wg_span_cut(&head, "|"), &topics->title);
        topic->other_names = head;
    } while (!topic->name.size);
    return true;
}

bool wg_next_entry(wg_topic *topic, wg_span *word, wg_span *id)
{
    for (*word = (wg_span){0}; topic->entries.size && !word->size;) {
        *id = in_variety(wg_span_token(&topic->entries, ",\n"), topic->variety);
        *word = topic->stock == WG_OF_PICTURES ? wg_picture_name(topic->variety, *id) : *id;
        if (topic->stock == WG_OF_SUMS) {
            *id = wg_span_trim(wg_span_cut(word, "="), " ");
            *word = wg_span_trim(*word, " ");
        }
    }
    return word->size > 0;
}
