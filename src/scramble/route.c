#include "scramble/route.h"

#include <string.h>

void wg_route_add(wg_route *route, wg_move move, int size)
{
    wg_move *moves = wg_route_moves(route);
    size_t count = wg_route_length(route);
    for (size_t i = count; i > 0 && moves[i - 1].is_column == move.is_column; i--)
        if (moves[i - 1].line == move.line) {
            move.distance += moves[i - 1].distance;
            memmove(moves + i - 1, moves + i, (count - i) * sizeof move);
            route->moves.size -= sizeof move;
            break;
        }
    move.distance = wg_shortest_turn(move.distance, size);
    if (move.distance)
        wg_buffer_append(&route->moves, &move, sizeof move);
}

void wg_route_add_reversed(wg_route *route, const wg_route *other, int size)
{
    for (size_t i = wg_route_length(other); i-- > 0;)
        wg_route_add(route, wg_move_inverse(wg_route_moves(other)[i]), size);
    route->moves.failed |= other->moves.failed;
}

void wg_route_copy(wg_route *route, const wg_route *other)
{
    route->moves.size = 0;
    wg_buffer_append(&route->moves, other->moves.data, other->moves.size);
    route->moves.failed |= other->moves.failed;
    route->optimal = other->optimal;
}

void wg_route_free(wg_route *route)
{
    wg_buffer_free(&route->moves);
}
