/* What the solvers return. */
#ifndef WG_SCRAMBLE_SOLVE_SOLUTIONS_H
#define WG_SCRAMBLE_SOLVE_SOLUTIONS_H

#include "scramble/board.h"
#include "scramble/route.h"

typedef struct wg_solution {
    wg_board *goal;
    wg_move *moves;
    size_t count;
    bool optimal;
    uint64_t strangeness; /* of its words */
} wg_solution;

struct wg_solutions {
    wg_pool pool;
    wg_board *board;
    wg_solution *at;
    size_t count;
    bool complete;
};

wg_status wg_solutions_new(const wg_board *board, wg_solutions **solutions, wg_error *error);

/* Adds the goal that replaying the moves leads to, after those that are no stranger. */
wg_status wg_solutions_add(wg_solutions *solutions, const wg_route *route, uint64_t strangeness,
                           wg_error *error);

/* Appends the moves to an empty route, and says whether they are the fewest. */
void wg_solution_route(const wg_solution *solution, wg_route *route);

#endif
