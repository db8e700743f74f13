/* Dealing words onto a board, and scrambling it. */
#ifndef WG_SCRAMBLE_MAKE_DEAL_H
#define WG_SCRAMBLE_MAKE_DEAL_H

#include "core/report.h"
#include "kind/variant.h"

#include <wordgrid/scramble.h>

/* wg_scramble_deal, for a caller that sends the report. Each ease is a larger board. */
wg_status wg_deal(const wg_dictionary *dictionary, const wg_options *options, uint64_t number,
                  wg_variant variant, wg_scramble **puzzle, wg_report *report);

/* Whether there are so many boards that no two will ever be the same. */
bool wg_deals_plenty(const wg_dictionary *dictionary, const wg_options *options);

#endif
