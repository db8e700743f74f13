/* Running the matcher over a whole grid. */
#ifndef WG_SEARCH_SCAN_H
#define WG_SEARCH_SCAN_H

#include "core/grid.h"
#include "words/matcher.h"

/* A cell at which one or more patterns end, read along an axis. */
typedef struct wg_hit {
    int end, axis;
    uint32_t state;
} wg_hit;

/* Replaces the contents of `hits` with wg_hit records. */
void wg_scan(const wg_matcher *matcher, const wg_grid *grid, wg_buffer *hits);

#endif
