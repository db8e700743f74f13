/* A list's words or clues, in balanced columns. */
#ifndef WG_LAYOUT_COLUMNS_H
#define WG_LAYOUT_COLUMNS_H

#include "layout/flow.h"
#include "words/list.h"

typedef struct wg_columns {
    wg_type type;
    bool are_clues;
    size_t count; /* of columns */
    double width, indent;
    wg_lines *items;
    size_t item_count;
} wg_columns;

/* Chooses the columns and wraps the items. With the option list=none there are no items. */
wg_columns wg_plan_columns(wg_flow *flow, const wg_list *list, double size);

double wg_columns_height(const wg_columns *columns);

/* What doesn't fit goes on to further pages. */
void wg_put_columns(wg_flow *flow, const wg_columns *columns);

#endif
