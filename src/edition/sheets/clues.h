/* Warning of answers that a sheet of clues or pictures would give away. */
#ifndef WG_EDITION_SHEETS_CLUES_H
#define WG_EDITION_SHEETS_CLUES_H

#include "layout/items.h"

/* Start from {0}. */
typedef struct wg_clue_faults {
    wg_short_text clueless, in_title; /* the first word of each kind */
    const char *source;
    bool has_more_clueless;
} wg_clue_faults;

/* The list may be NULL. */
void wg_find_clue_faults(wg_clue_faults *faults, const wg_list *list, wg_listing listing);
void wg_warn_of_clue_faults(const wg_clue_faults *faults, wg_audience audience);

#endif
