/* The blocks of data/topics/ and data/pictures/topics.txt. */
#ifndef WG_WORDS_TOPICS_TOPIC_H
#define WG_WORDS_TOPICS_TOPIC_H

#include "core/options.h"
#include "util/span.h"
#include "words/data.h"

typedef struct wg_topic {
    wg_span name, title, other_names;
    wg_span entries; /* with commas or line ends between: words, or the ids of pictures */
    const char *language;
    bool has_pictures;
} wg_topic;

/* Start from wg_topics_in. */
typedef struct wg_topics {
    const char *language;
    const wg_data_file *file;
    wg_span rest;
    bool has_pictures;
} wg_topics;

/* Those of the options' language, which is English unless they name one. */
wg_topics wg_topics_in(const wg_options *options);
bool wg_next_topic(wg_topics *topics, wg_topic *topic);

/* Removes the next entry that has a name in its language, and gives that. `id` is the entry. */
bool wg_next_entry(wg_topic *topic, wg_span *word, wg_span *id);

#endif
