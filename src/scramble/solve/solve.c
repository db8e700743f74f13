#include "scramble/solve/solve.h"

#include "scramble/solve/anneal.h"
#include "util/buffer.h"
#include "util/error.h"

static bool arrives(const wg_trip *trip, const wg_route *route, wg_cell *cells)
{
    memcpy(cells, trip->start, wg_board_bytes(trip->size));
    wg_rotate_all(cells, trip->size, wg_route_moves(route), wg_route_length(route));
    return memcmp(cells, trip->goal, wg_board_bytes(trip->size)) == 0;
}

/* Fails unless the route leads from the start to the goal. */
static wg_status replay(const wg_trip *trip, const wg_route *route, wg_error *error)
{
    wg_cell cells[WG_MAX_BOARD_CELLS];
    if (route->moves.failed)
        return WG_OUT_OF_MEMORY(error);
    return arrives(trip, route, cells) ? WG_OK : WG_FAIL(error, WG_BAD_INPUT, "bad-puzzle.moves");
}

/* Descends, and if allowed finishes by cycles. The result replaces a route that is longer, or that
 * is not known yet. */
static bool try_descent(const wg_trip *trip, int64_t steps, bool may_finish, bool is_known,
                        wg_route *route)
{
    wg_cell cells[WG_MAX_BOARD_CELLS];
    wg_route found = {0};
    bool has_memory = wg_descend(trip, steps, &found), arrived = arrives(trip, &found, cells);
    if (has_memory && !arrived && may_finish)
        arrived = has_memory =
            wg_finish_by_cycles(&(wg_trip){trip->size, cells, trip->goal}, &found);
    if (has_memory && arrived && (!is_known || wg_route_length(&found) < wg_route_length(route)))
        wg_route_copy(route, &found);
    wg_route_free(&found);
    return has_memory;
}

static void take_if_shorter(wg_annealer *annealer, const wg_move *moves, int count)
{
    wg_route *route = annealer->context, found = {0};
    for (int i = 0; i < count; i++)
        wg_route_add(&found, moves[i], annealer->size);
    if (wg_route_length(&found) < wg_route_length(route) || found.moves.failed)
        wg_route_copy(route, &found);
    wg_route_free(&found);
}

/* For a classic scramble too deep to revise, up to two scrambles to a line. */
static bool try_annealing(const wg_trip *trip, int64_t steps, wg_route *route)
{
    enum { FEWEST_SCRAMBLES = 6 };
    wg_annealer annealer = {.size = trip->size,
                            .board = trip->start,
                            .goal = trip->goal,
                            .most = WG_MIN(2 * trip->size, (int)wg_route_length(route) / 2),
                            .steps = steps,
                            .found = take_if_shorter,
                            .context = route};
    return annealer.most <= FEWEST_SCRAMBLES || wg_anneal(&annealer);
}

/* Looks for the scramble itself, as a few moves of any kind or as many classic ones. Either search
 * usually succeeds soon or not at all, so both have a short turn before a long one. */
static bool try_unscrambling(const wg_trip *trip, int least, int64_t steps, bool may_be_classic,
                             wg_route *route, bool *has_found)
{
    const int64_t turns[] = {steps / 64, steps / 9};
    for (size_t turn = 0; turn < WG_COUNT(turns) && !*has_found; turn++) {
        if (!wg_revise(trip, least, turns[turn], route, has_found))
            return false;
        size_t before = wg_route_length(route);
        if (may_be_classic && (int)before > least && !try_annealing(trip, turns[turn], route))
            return false;
        *has_found |= wg_route_length(route) < before;
    }
    return true;
}

/* A descent does better from nearer the goal, so the end of a long route is found again, from one
 * point after another. */
static bool try_new_endings(const wg_trip *trip, int64_t steps, bool may_finish, wg_route *route)
{
    enum { POINTS = 8 };
    wg_cell cells[WG_MAX_BOARD_CELLS];
    wg_route ending = {0};
    bool has_memory = true;
    for (size_t point = 1; point <= POINTS && has_memory; point++) {
        size_t length = wg_route_length(route), kept = length * point / (POINTS + 2);
        memcpy(cells, trip->start, wg_board_bytes(trip->size));
        wg_rotate_all(cells, trip->size, wg_route_moves(route), kept);
        ending.moves.size = 0;
        wg_buffer_append(&ending.moves, wg_route_moves(route) + kept,
                         (length - kept) * sizeof(wg_move));
        has_memory = !ending.moves.failed &&
                     try_descent(&(wg_trip){trip->size, cells, trip->goal}, steps / POINTS,
                                 may_finish, true, &ending) &&
                     !ending.moves.failed;
        route->moves.size = has_memory ? kept * sizeof(wg_move) : route->moves.size;
        for (size_t i = 0; has_memory && i < wg_route_length(&ending); i++)
            wg_route_add(route, wg_route_moves(&ending)[i], trip->size);
    }
    wg_route_free(&ending);
    return has_memory;
}

static bool prove(const wg_trip *trip, int *least, int64_t *steps, wg_route *route)
{
    int length = (int)wg_route_length(route);
    bool has_memory = wg_meet_in_the_middle(trip, least, length - 1, steps, route);
    route->optimal = *least >= (int)wg_route_length(route);
    return has_memory;
}

wg_status wg_prove_route(const wg_trip *trip, int64_t steps, wg_route *route, wg_error *error)
{
    int least = wg_least_moves(trip);
    return prove(trip, &least, &steps, route) ? replay(trip, route, error)
                                              : WG_OUT_OF_MEMORY(error);
}

/* What the exact search may spend. Any 4×4 is within its reach. On a larger board, where it could
 * not prove the route in hand, it gets only enough to catch a much shorter one. */
static int64_t steps_for_proof(const wg_trip *trip, int64_t steps, const wg_route *route)
{
    if (trip->size == WG_MIN_BOARD)
        return steps < WG_SOLVER_STEPS ? steps : 2 * steps;
    if (wg_proof_steps(trip->size, (int)wg_route_length(route) - 1) < (double)steps)
        return steps;
    return steps / (trip->size == WG_MIN_BOARD + 1 ? 3 : 32);
}

static bool shorten(const wg_trip *trip, int64_t steps, bool is_known, wg_route *route)
{
    int least = wg_least_moves(trip);
    int64_t area = (int64_t)trip->size * trip->size;
    if (is_known && wg_proof_steps(trip->size, (int)wg_route_length(route) - 1) < (double)steps / 8)
        return prove(trip, &least, &steps, route);
    /* Cycles take over a move a cell, and their time grows with the square of the area. */
    bool may_finish =
        !is_known || ((int64_t)wg_route_length(route) > area && 16 * area * area < steps);
    if ((!is_known || (int)wg_route_length(route) > least) &&
        !try_descent(trip, WG_MIN(steps / 16, 1000 * area * trip->size), may_finish, is_known,
                     route))
        return false;
    bool may_be_classic = !is_known || wg_route_length(route) > 4 * (size_t)trip->size;
    bool is_unscrambled = false; /* which no descent will better */
    if (trip->size > WG_MIN_BOARD + 1 && (int)wg_route_length(route) > least &&
        !try_unscrambling(trip, least, steps, may_be_classic, route, &is_unscrambled))
        return false;
    /* A puzzle's par can wait for a long proof, but a good answer to a question should not. */
    bool is_awaited = is_unscrambled && !is_known;
    int64_t for_proof = steps_for_proof(trip, is_awaited ? steps / 4 : steps, route);
    steps = WG_MAX(steps - for_proof, steps / 16);
    if (!prove(trip, &least, &for_proof, route))
        return false;
    if (route->optimal || is_unscrambled || (int)wg_route_length(route) <= least + 1)
        return true;
    steps = (steps + for_proof) * 3 / 4;
    bool has_memory =
        try_descent(trip, steps, may_finish, true, route) &&
        try_new_endings(trip, steps / 4, may_finish && 64 * area * area < steps, route);
    route->optimal = least >= (int)wg_route_length(route);
    return has_memory;
}

wg_status wg_find_route(const wg_trip *trip, int64_t steps, wg_route *route, wg_error *error)
{
    return shorten(trip, steps, false, route) ? replay(trip, route, error)
                                              : WG_OUT_OF_MEMORY(error);
}

wg_status wg_improve_route(const wg_trip *trip, int64_t steps, wg_route *route, wg_error *error)
{
    return shorten(trip, steps, true, route) ? replay(trip, route, error) : WG_OUT_OF_MEMORY(error);
}
