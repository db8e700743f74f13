/* Choosing the size of a grid, by attempting some. */
#ifndef WG_SEARCH_MAKE_SIZING_H
#define WG_SEARCH_MAKE_SIZING_H

#include "search/make/attempt.h"

/* Places the words and fills the grid, at the recipe's size: given, comfortable or tight. */
wg_status wg_place_words(const wg_plan *plan, wg_random random, wg_placement **placement,
                         wg_setback *setback, wg_report *report);

/* Describes a failed attempt; in explain.c. `remedy` is an attempt that worked, or NULL. */
void wg_explain(const wg_plan *plan, const wg_attempt *failed, const wg_attempt *remedy,
                wg_report *report);

void wg_advise_auto_size(wg_report *report);

/* The cells that so many letters have room in, at a level's growth. */
int wg_comfortable_area(int letters, int growth);

#endif
