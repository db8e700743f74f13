/* Where each letter comes in a list's words, for finding words that can cross. */
#ifndef WG_SEARCH_PLACE_LETTER_INDEX_H
#define WG_SEARCH_PLACE_LETTER_INDEX_H

#include "words/list.h"

typedef struct wg_letter_use {
    uint32_t word;
    int offset;
} wg_letter_use;

typedef struct wg_letter_index {
    wg_letter_use *uses; /* by letter, and then in the order of placing */
    uint32_t *starts;    /* of each letter's uses, and of none after the last */
    uint32_t **own;      /* by word and offset: the index of that use */
} wg_letter_index;

/* Indexes the first words of the order. Returns false without memory. */
bool wg_letter_index_build(wg_letter_index *index, wg_pool *pool, const wg_list *list,
                           const uint32_t *order, size_t count);

#endif
