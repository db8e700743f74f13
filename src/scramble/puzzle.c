#include "scramble/puzzle.h"

#include "core/error.h"

wg_status wg_scramble_new(int size, const wg_alphabet *alphabet, const wg_cell *goal,
                          wg_scramble **puzzle, wg_error *error)
{
    *puzzle = wg_pool_new_owner(sizeof **puzzle);
    if (!*puzzle)
        return WG_OUT_OF_MEMORY(error);
    wg_status status = wg_board_new(size, alphabet, goal, &(*puzzle)->goal, error);
    if (status == WG_OK)
        status = wg_board_copy((*puzzle)->goal, &(*puzzle)->start, error);
    if (status != WG_OK) {
        wg_scramble_free(*puzzle);
        *puzzle = NULL;
    }
    return status;
}

void wg_scramble_free(wg_scramble *puzzle)
{
    if (puzzle) {
        wg_board_free(puzzle->goal);
        wg_board_free(puzzle->start);
        wg_pool_free(&puzzle->pool);
    }
}

const wg_board *wg_scramble_goal(const wg_scramble *puzzle)
{
    return puzzle->goal;
}

const wg_board *wg_scramble_start(const wg_scramble *puzzle)
{
    return puzzle->start;
}
