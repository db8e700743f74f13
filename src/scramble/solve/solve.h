/* Getting from a board to a known goal. Equal letters are interchangeable throughout. */
#ifndef WG_SCRAMBLE_SOLVE_SOLVE_H
#define WG_SCRAMBLE_SOLVE_SOLVE_H

#include "scramble/board.h"
#include "scramble/route.h"

/* Work is counted in steps of about a nanosecond. This is what one unit of effort buys. */
#define WG_SOLVER_STEPS INT64_C(2400000000)

/* The goal must be within reach of the start. */
typedef struct wg_trip {
    int size;
    const wg_cell *start, *goal;
} wg_trip;

/* Fails as wg_board_solve would, unless the two have the same size and letters. */
wg_status wg_board_match(const wg_board *board, const wg_board *goal, const wg_options *options,
                         wg_error *error);

/* Finds a route from nothing. */
wg_status wg_find_route(const wg_trip *trip, int64_t steps, wg_route *route, wg_error *error);

/* Given a route, looks for a shorter one by every means that the steps allow. */
wg_status wg_improve_route(const wg_trip *trip, int64_t steps, wg_route *route, wg_error *error);

/* Given a route, only proves it the shortest or finds the one that is. */
wg_status wg_prove_route(const wg_trip *trip, int64_t steps, wg_route *route, wg_error *error);

/* The parts, each in a file of its own. The functions return false without memory. */

/* No route has fewer moves than this. */
int wg_least_moves(const wg_trip *trip);

/* Searches all routes of *least to `most` moves, shortest first, while the steps last, raising
 * *least past each length that it rules out. If it finds one, that replaces the route. */
bool wg_meet_in_the_middle(const wg_trip *trip, int *least, int most, int64_t *steps,
                           wg_route *route);

/* What it takes to rule out every route of up to so many moves. */
double wg_proof_steps(int size, int moves);

/* Appends to an empty route moves that bring the board nearer to the goal, or all the way. */
bool wg_descend(const wg_trip *trip, int64_t steps, wg_route *route);

/* Looks for a route of a few moves, and stops at `least`. If it finds one that is no longer than
 * the route in hand, it sets *has_found, and a shorter one replaces that route. */
bool wg_revise(const wg_trip *trip, int least, int64_t steps, wg_route *route, bool *has_found);

/* Appends moves that finish any board, three cells at a time. */
bool wg_finish_by_cycles(const wg_trip *trip, wg_route *route);

/* Whether no two cells are alike, and it takes an odd number of swaps to reach the goal. */
bool wg_needs_odd_permutation(const wg_trip *trip);

#endif
