/* Which puzzles have each word, or each title, whatever its case. */
#ifndef WG_EDITION_BOOK_TALLY_H
#define WG_EDITION_BOOK_TALLY_H

#include "util/buffer.h"
#include "util/map.h"

typedef struct wg_tallied {
    const char *text; /* as it first came */
    uint32_t *puzzles;
    size_t count;
} wg_tallied;

/* Start from {0}. A lack of memory shows in its pool. */
typedef struct wg_tally {
    wg_pool pool;
    wg_map index;
    wg_tallied *all; /* as many as the index has */
    wg_buffer key;
} wg_tally;

/* The text must outlive the tally. One that a puzzle has twice counts once. */
void wg_tally_add(wg_tally *tally, const char *text, uint32_t puzzle);

size_t wg_tally_count(wg_tally *tally, const char *text);
void wg_tally_free(wg_tally *tally);

#endif
