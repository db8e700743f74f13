#include "scramble/solve/solutions.h"

#include "core/options.h"
#include "util/buffer.h"
#include "util/error.h"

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

wg_status wg_solutions_add(wg_solutions *solutions, const wg_route *route, uint64_t strangeness,
                           wg_error *error)
{
    const wg_move *moves = wg_route_moves(route);
    size_t count = wg_route_length(route);
    wg_solution solution = {.moves = wg_pool_copy(&solutions->pool, moves, count * sizeof *moves),
                            .count = count,
                            .optimal = route->optimal,
                            .strangeness = strangeness};
    wg_solution *all = wg_pool_grow(&solutions->pool, solutions->at, solutions->count, sizeof *all);
    if (solutions->pool.failed || route->moves.failed)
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

bool wg_solutions_optimal(const wg_solutions *solutions, size_t index)
{
    return solutions->at[index].optimal;
}

static void write_json(const wg_solutions *solutions, wg_buffer *out)
{
    wg_json json = {.out = out};
    wg_json_object(&json, NULL);
    wg_board_write_json(solutions->board, &json, "board");
    wg_json_flag(&json, "complete", solutions->complete);
    wg_json_array(&json, "solutions");
    for (const wg_solution *at = solutions->at; at < solutions->at + solutions->count; at++) {
        wg_json_object(&json, NULL);
        wg_board_write_json(at->goal, &json, "goal");
        wg_moves_write_json(at->moves, at->count, &json);
        wg_json_flag(&json, "optimal", at->optimal);
        wg_json_end(&json);
    }
    wg_json_end(&json);
    wg_json_end(&json);
}

static void write_text(const wg_solutions *solutions, wg_buffer *out)
{
    for (const wg_solution *at = solutions->at; at < solutions->at + solutions->count; at++) {
        wg_buffer_put(out, "Goal: ");
        wg_board_write(at->goal, out, NULL);
        wg_buffer_format(out, "\n%zu move%s%s%s", at->count, wg_plural(at->count),
                         at->optimal ? ", the fewest possible" : "", at->count ? ": " : "");
        wg_moves_write(at->moves, at->count, out);
        wg_buffer_put(out, "\n");
    }
    if (!solutions->complete)
        wg_buffer_put(out, "The search was not complete, so there may be other goals.\n");
}

wg_status wg_solutions_write(const wg_solutions *solutions, const wg_options *options,
                             wg_buffer *out, wg_error *error)
{
    (options->format == WG_FORMAT_JSON ? write_json : write_text)(solutions, out);
    return wg_buffer_finish(out, error);
}

void wg_solution_route(const wg_solution *solution, wg_route *route)
{
    wg_buffer_append(&route->moves, solution->moves, solution->count * sizeof(wg_move));
    route->optimal = solution->optimal;
}
