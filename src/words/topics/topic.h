/* The blocks of data/topics/, in a folder for each language, and of data/pictures/topics.txt and
 * data/sums.txt. */
#ifndef WG_WORDS_TOPICS_TOPIC_H
#define WG_WORDS_TOPICS_TOPIC_H

#include "core/options.h"
#include "util/span.h"
#include "words/data.h"

/* In the order that topics come in. */
typedef enum wg_stock { WG_OF_PICTURES, WG_OF_WORDS, WG_OF_SUMS } wg_stock;

typedef struct wg_topic {
    wg_span name, title, other_names;
    wg_span entries; /* with commas or line ends between: words, sums, or the ids of pictures */
    wg_span subject; /* the chapter that it would go in, or empty if it is not for a book */
    const char *variety;
    wg_stock stock;
} wg_topic;

/* Start from wg_topics_in. */
typedef struct wg_topics {
    const char *variety;
    const wg_data_file *file;
    wg_span rest, subject;
    wg_stock stock;
    wg_sentence title; /* of the last topic of sums, which lasts only until the next */
} wg_topics;

/* The options' variety of their language, which is English unless they name one. */
const char *wg_variety_of_topics(const wg_options *options);

/* A language's own tag, in place of a variety's, leaves out all that is for one region. */
wg_topics wg_topics_in(const char *variety);
bool wg_next_topic(wg_topics *topics, wg_topic *topic);

/* Removes the next entry that has a name in its language, and gives that. `id` is the entry, or for
 * the answer to a sum its question. */
bool wg_next_entry(wg_topic *topic, wg_span *word, wg_span *id);

#endif
