/* A finished word search: a hunt whose rule has a bit for each direction that was allowed. */
#ifndef WG_SEARCH_PUZZLE_H
#define WG_SEARCH_PUZZLE_H

#include "hunt/hunt.h"
#include "search/place/placement.h"

#include <wordgrid/search.h>

enum { WG_SEARCH_CODE = 'S', WG_SEARCH_GAME_CODE = 'T' };

struct wg_search {
    wg_hunt hunt;
};

extern const wg_lie wg_straight_lie;

static inline wg_spot *wg_spot_of(const wg_hunt *hunt, size_t word)
{
    return (wg_spot *)hunt->places + word;
}

/* Writes the members row, col and direction. */
void wg_spot_write_json(const wg_grid *grid, wg_spot spot, wg_json *json);

#endif
