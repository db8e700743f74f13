/* From a list and options to numbered puzzles. */
#ifndef WG_SEARCH_MAKE_MAKER_H
#define WG_SEARCH_MAKE_MAKER_H

#include "core/report.h"
#include "kind/variant.h"

#include <wordgrid/search.h>

/* wg_maker_new and wg_maker_make, for a caller that sends the report. */
wg_status wg_maker_prepare(const wg_list *list, const wg_options *options, wg_maker **maker,
                           wg_report *report);
wg_status wg_maker_run(const wg_maker *maker, uint64_t number, wg_variant variant,
                       wg_search **puzzle, wg_report *report);

/* Whether it has so much filler, or so many words, that no two puzzles will ever be the same. */
bool wg_maker_has_plenty(const wg_maker *maker);

/* A bit for each direction that the options allow. */
unsigned wg_directions_for(const wg_options *options, bool rtl);

/* How much larger than comfortable a level makes its grids, in twelfths. */
int wg_growth_of(int level);

#endif
