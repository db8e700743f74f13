#include "scramble/solutions.h"

#include "core/error.h"

wg_status wg_solutions_new(const wg_board *board, wg_solutions **solutions, wg_error *error)
{
    *solutions = wg_pool_new_owner(sizeof **solutions);
    return *solutions ? wg_board_copy(board, &(*solutions)->board, error) : WG_OUT_OF_MEMORY(error);
}

void wg_solutions_free(wg_solutions *solutions)
{
    if (!solutions)
        return;
    for (size_t i = 0; i < solutions->count; i++)
        wg_board_free(solutions->at[i].goal);
    wg_board_free(solutions->board);
    wg_pool_free(&solutions->pool);
}

wg_status wg_solutions_add(wg_solutions *solutions, const wg_move *moves, size_t count,
                           uint64_t strangeness, wg_error *error)
{
    wg_solution solution = {.moves = wg_pool_copy(&solutions->pool, moves, count * sizeof *moves),
                            .count = count,
                            .strangeness = strangeness};
    wg_solution *all = wg_pool_grow(&solutions->pool, solutions->at, solutions->count, sizeof *all);
    if (solutions->pool.failed)
        return WG_OUT_OF_MEMORY(error);
    solutions->at = all;
    WG_TRY(wg_board_copy(solutions->board, &solution.goal, error));
    wg_rotate_all(solution.goal->cells, solution.goal->size, moves, count);
    size_t index = solutions->count++;
    for (; index > 0 && all[index - 1].strangeness > strangeness; index--)
        all[index] = all[index - 1];
    all[index] = solution;
    return WG_OK;
}

size_t wg_solutions_count(const wg_solutions *solutions)
{
    return solutions->count;
}

bool wg_solutions_complete(const wg_solutions *solutions)
{
    return solutions->complete;
}

const wg_board *wg_solutions_goal(const wg_solutions *solutions, size_t index)
{
    return solutions->at[index].goal;
}

const wg_move *wg_solutions_moves(const wg_solutions *solutions, size_t index, size_t *count)
{
    *count = solutions->at[index].count;
    return solutions->at[index].moves;
}
