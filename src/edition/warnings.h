/* What the user should know of some puzzles before handing them out. */
#ifndef WG_EDITION_WARNINGS_H
#define WG_EDITION_WARNINGS_H

#include "edition/entry.h"

/* The words that lack a clue, in all the puzzles so far. Start from {0}. */
typedef struct wg_clueless {
    wg_short_text first;
    const char *source; /* of its list */
    bool has_others;
} wg_clueless;

/* The list may be NULL. */
void wg_find_clueless(wg_clueless *clueless, const wg_list *list);

/* Warns of them, if the options print clues. */
void wg_warn_of_clueless(const wg_clueless *clueless, wg_audience audience);

/* Warns of that, of lists that run on, and of a book that is too thin. */
void wg_warn_of_layout(wg_document *document, wg_entries entries, wg_outcome outcome,
                       wg_audience audience);

/* Tells of what was asked for that HTML has no place for. */
void wg_warn_of_html(const wg_options *options);

#endif
