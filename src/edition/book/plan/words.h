/* Choosing the words of a book from lists that have more than it needs. */
#ifndef WG_EDITION_BOOK_PLAN_WORDS_H
#define WG_EDITION_BOOK_PLAN_WORDS_H

#include "edition/edition.h"

typedef struct wg_want {
    bool may_choose;
    uint64_t count; /* of words for all its puzzles, or 0 if it picks none */
    uint64_t seed;
} wg_want;

/* Replaces each list that has words to spare with one of those that it will use. There is a want
 * for each part. */
wg_status wg_choose_words(wg_edition *plan, const wg_want *wants, wg_error *error);

#endif
