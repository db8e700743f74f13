#include "words/topics/topic.h"

#include "words/letters/language.h"
#include "words/pictures.h"

wg_topics wg_topics_in(const wg_options *options)
{
    const wg_language *language = NULL;
    wg_language_find(options->language, &language, NULL);
    const char *pictures = wg_data("pictures/", "topics");
    return (wg_topics){language ? language->tag : "en", wg_data_files,
                       wg_span_of(pictures ? pictures : ""), true};
}

static bool next_file(wg_topics *self)
{
    for (; self->file->name && strcmp(self->language, "en") == 0; self->file++)
        if (wg_span_skip(&(wg_span){self->file->name, strlen(self->file->name)}, "topics/")) {
            self->rest = wg_span_of(self->file++->text);
            self->has_pictures = false;
            return true;
        }
    return false;
}

bool wg_next_topic(wg_topics *topics, wg_topic *topic)
{
    while (!(topics->rest = wg_span_trim_start(topics->rest, "@ \n")).size)
        if (!next_file(topics))
            return false;
    wg_span entries = wg_span_cut(&topics->rest, "@"), head = wg_span_cut(&entries, "\n");
    *topic = (wg_topic){.name = wg_span_trim(wg_span_cut(&head, "|"), " "),
                        .entries = entries,
                        .language = topics->language,
                        .has_pictures = topics->has_pictures};
    topic->title = wg_span_trim(wg_span_cut(&head, "|"), " ");
    topic->other_names = head;
    if (topic->has_pictures)
        topic->title = wg_picture_name(
            topics->language,
            wg_span_of(wg_phrase("@%.*s", (int)topic->name.size, topic->name.text).text));
    return true;
}

bool wg_next_entry(wg_topic *topic, wg_span *word, wg_span *id)
{
    do {
        *id = wg_span_trim(wg_span_token(&topic->entries, ",\n"), " ");
        *word = topic->has_pictures ? wg_picture_name(topic->language, *id) : *id;
    } while (id->size && !word->size);
    return id->size > 0;
}
