/* The built-in topics: lists for those who have a subject and no words. */
#ifndef WORDGRID_TOPICS_H
#define WORDGRID_TOPICS_H

#include <wordgrid/words.h>

/* Appends the topics that a query leads to, the best first, or all of them for NULL. If there are
 * none, WG_NO_RESULT names the nearest. Options: language, format. */
WG_API wg_status wg_topics_write(const wg_options *options, const char *query, wg_buffer *out,
                                 wg_error *error);

/* The lists of some topics, by their names with commas between; "all" gives every one that the
 * language has. Options: language, clue-language, level (easy has fewer and shorter words),
 * accents, split, title. */
WG_API wg_status wg_list_of_topics(const wg_options *options, const char *names, wg_list **list,
                                   wg_error *error);

/* The lists of so many topics for a book, spread over the language's subjects, which are their
 * chapters. No two have one title. Options: those above, seed, and style and pictures, which may
 * make picture topics come first. */
WG_API wg_status wg_list_of_assorted_topics(const wg_options *options, size_t count, wg_list **list,
                                            wg_error *error);

/* A few of the English topics, for a menu. The first owns the rest. Options: locale. */
WG_API wg_status wg_list_of_few_topics(const wg_options *options, wg_list **list, wg_error *error);

/* Appends the picture of a word of any list as an SVG document, or nothing if it has none. */
WG_API wg_status wg_list_write_picture(const wg_list *list, size_t word, wg_buffer *out,
                                       wg_error *error);

#endif
