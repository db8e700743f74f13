/* Topics as lists. */
#ifndef WG_WORDS_TOPICS_LISTS_H
#define WG_WORDS_TOPICS_LISTS_H

#include "words/list.h"

/* The short words of all the topics of the options' language, but for those of one region. They
 * stand in for a dictionary. */
wg_status wg_list_of_short_words(const wg_options *options, wg_list **list, wg_error *error);

/* As wg_list_of_assorted_topics, which decides whether picture topics come first. */
wg_status wg_list_assorted(const wg_options *options, bool of_pictures, size_t count,
                           wg_list **list, wg_error *error);

/* The topic of a day, which is a number. Each of the language's has its turn, and the kinds of
 * puzzle go round as far apart as they can. The simple ones are those with pictures. Options:
 * language, kind. */
wg_status wg_list_of_day(const wg_options *options, int day, bool is_simple, wg_list **list,
                         wg_error *error);

/* A list whose one entry is the proverb of a week, or NULL if the language has none. */
wg_status wg_list_of_proverb(const wg_options *options, int week, wg_list **list, wg_error *error);

#endif
