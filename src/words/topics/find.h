/* Finding topics by what a user types. */
#ifndef WG_WORDS_TOPICS_FIND_H
#define WG_WORDS_TOPICS_FIND_H

#include "words/topics/topic.h"

/* Adds the way out for a name that no topic has: those that are nearest to it. */
void wg_suggest_topics(const wg_options *options, wg_span name, wg_report *report);

#endif
