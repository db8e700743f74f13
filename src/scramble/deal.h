/* Dealing words onto a board, and scrambling it. */
#ifndef WG_SCRAMBLE_DEAL_H
#define WG_SCRAMBLE_DEAL_H

#include "core/report.h"

#include <wordgrid/scramble.h>

/* wg_scramble_deal, for a caller that sends the report. */
wg_status wg_deal(const wg_dictionary *dictionary, const wg_options *options, uint64_t number,
                  wg_scramble **puzzle, wg_report *report);

#endif
