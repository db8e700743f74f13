/* Putting a puzzle's list in alphabetical order. */
#ifndef WG_SEARCH_FORMS_SORT_H
#define WG_SEARCH_FORMS_SORT_H

#include "search/puzzle.h"

#include <wordgrid/options.h>

/* Without a collator, it goes by the characters' numbers, in any case. */
wg_status wg_search_sort(wg_search *puzzle, wg_collator *collate, wg_error *error);

#endif
