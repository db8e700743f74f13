/* A sequence of moves. */
#ifndef WG_SCRAMBLE_ROUTE_H
#define WG_SCRAMBLE_ROUTE_H

#include "scramble/move.h"

/* Start from {0}. */
typedef struct wg_route {
    wg_buffer moves;
    bool optimal; /* it is proved that no shorter one does the same */
} wg_route;

static inline wg_move *wg_route_moves(const wg_route *route)
{
    return (void *)route->moves.data;
}

static inline size_t wg_route_length(const wg_route *route)
{
    return route->moves.size / sizeof(wg_move);
}

/* Appends a move. Turns of parallel lines commute, so it merges with a turn of its own line that
 * only those separate it from, and may cancel it. */
void wg_route_add(wg_route *route, wg_move move, int size);

/* Appends the moves that undo another route. */
void wg_route_add_reversed(wg_route *route, const wg_route *other, int size);

void wg_route_copy(wg_route *route, const wg_route *other);
void wg_route_free(wg_route *route);

#endif
