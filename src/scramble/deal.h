/* Dealing words onto a board, and scrambling it. */
#ifndef WG_SCRAMBLE_DEAL_H
#define WG_SCRAMBLE_DEAL_H

#include "core/report.h"

#include <wordgrid/scramble.h>

/* wg_scramble_deal, for a caller that sends the report. Each variant but 0 is another draw. */
wg_status wg_deal(const wg_dictionary *dictionary, const wg_options *options, uint64_t number,
                  uint32_t variant, wg_scramble **puzzle, wg_report *report);

#endif
