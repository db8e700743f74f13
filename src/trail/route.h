/* A trail is a hunt whose rule is a value of the option turns, and whose places are routes. */
#ifndef WG_TRAIL_ROUTE_H
#define WG_TRAIL_ROUTE_H

#include "hunt/hunt.h"

enum { WG_TRAIL_CODE = 'W', WG_TRAIL_GAME_CODE = 'X' };

/* Of one that is made. */
enum { WG_MOST_TRAIL_SIDE = WG_MOST_PRINTED_SIDE };

typedef struct wg_route {
    int at[WG_MAX_WORD_CELLS]; /* indices of the grid */
} wg_route;

extern const wg_lie wg_winding_lie;

static inline wg_route *wg_route_of(const wg_hunt *trail, size_t word)
{
    return (wg_route *)trail->places + word;
}

/* The direction from a cell to its neighbour, or -1 if it is none. */
int wg_direction_between(const wg_grid *grid, int from, int to);

/* The number of turns in a route, or -1 if it can be no part of one that the rule allows. */
int wg_count_turns(const wg_grid *grid, int turns, const int *cells, int count);

/* Whether the rule allows a whole route. */
bool wg_is_route(const wg_grid *grid, int turns, const int *cells, int count);

#endif
