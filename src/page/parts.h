/* The parts that worksheets and books share. */
#ifndef WG_PAGE_PARTS_H
#define WG_PAGE_PARTS_H

#include "page/flow.h"

/* An entry's title, or else the name of its kind of puzzle. */
const char *wg_title_for(wg_pages *pages, const wg_entry *entry);

/* puzzle_page.c: a word search's instruction, grid, message and list, from where the flow is. */
void wg_put_search(wg_flow *flow, const wg_entry *entry);

/* tiles.c: keys, or Unscramblers, as many to a page as stay legible. */
typedef struct wg_tiling {
    bool are_keys;
    size_t most; /* to a page */
    /* Heads the flow's new page, on which `first` comes first. */
    void (*head)(wg_flow *flow, const wg_entry *first);
} wg_tiling;

void wg_put_tiles(wg_pages *pages, wg_entry *entries, size_t count, const wg_tiling *tiling);

#endif
