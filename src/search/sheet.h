/* The body of a word search's page: its instruction, grid, list and message. */
#ifndef WG_SEARCH_SHEET_H
#define WG_SEARCH_SHEET_H

#include "layout/figure.h"

void wg_search_put_body(wg_flow *flow, const wg_figure *figure);

#endif
