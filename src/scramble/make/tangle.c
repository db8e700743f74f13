#include "scramble/make/tangle.h"

#include "scramble/make/clean.h"

/* Each move goes through a letter, so that none is idle on a board of many blanks. */
static void draw_moves(wg_scramble *puzzle, int count, wg_random *random)
{
    int size = puzzle->goal->size, area = size * size;
    wg_cell *cells = puzzle->start->cells;
    wg_route made = {0};
    memcpy(cells, puzzle->goal->cells, wg_board_bytes(size));
    while ((int)wg_route_length(&made) < count && !made.moves.failed) {
        int cell;
        do
            cell = wg_random_between(random, 0, area - 1);
        while (cells[cell] == WG_BLANK);
        wg_move move = {.is_column = wg_random_below(random, 2)};
        move.line = move.is_column ? cell % size : cell / size;
        move.distance = wg_random_between(random, 1, size - 1);
        wg_rotate(cells, size, move);
        wg_route_add(&made, move, size);
    }
    puzzle->route.moves.size = 0;
    wg_route_add_reversed(&puzzle->route, &made, size);
    wg_route_free(&made);
}

/* Draws again until the grade's par is proved, and tangled enough. A few letters may allow no such
 * board, so at last any will do that is not solved. */
wg_status wg_tangle(wg_scramble *puzzle, const wg_dictionary *dictionary, wg_grade grade,
                    wg_random *random, wg_report *report)
{
    enum { TRIES_FOR_GRADE = 100, MOST_TRIES = 140, PROOF_STEPS = 100000000 };

    wg_route *route = &puzzle->route;
    bool was_blemished = false;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        draw_moves(puzzle, grade.par, random);
        bool is_blemished = wg_blemishes_of(dictionary, puzzle).count > 0,
             wants_grade = tries < TRIES_FOR_GRADE;
        was_blemished |= is_blemished;
        if (is_blemished || (wants_grade && wg_tangle_of(route) < grade.least_tangle))
            continue;
        wg_trip trip = wg_scramble_trip(puzzle);
        WG_TRY(wg_prove_route(&trip, PROOF_STEPS, route, &report->error));
        int par = (int)wg_route_length(route);
        if (wants_grade ? route->optimal && par == grade.par : par > 0)
            return WG_OK;
    }
    return was_blemished ? wg_refuse_blemishes(report)
                         : WG_REFUSE(report, WG_NO_RESULT, "no-result.alike");
}
