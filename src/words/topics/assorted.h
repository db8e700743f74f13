/* Choosing topics for a whole book. */
#ifndef WG_WORDS_TOPICS_ASSORTED_H
#define WG_WORDS_TOPICS_ASSORTED_H

#include "words/topics/topic.h"

/* Gives so many topics in the pool, subject by subject, with no title twice. They are all of the
 * stock that is preferred, if that has enough. The options' seed decides which. */
wg_status wg_assort_topics(const wg_options *options, wg_stock preferred, size_t count,
                           wg_pool *pool, wg_topic **topics, wg_report *report);

#endif
