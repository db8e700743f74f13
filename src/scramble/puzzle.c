#include "scramble/puzzle.h"

#include "scramble/solve/solutions.h"
#include "util/error.h"
#include "util/span.h"

wg_status wg_scramble_hand_over(wg_scramble **puzzle, wg_status status, wg_error *error)
{
    if (status == WG_OK && ((*puzzle)->pool.failed || (*puzzle)->route.moves.failed))
        status = WG_OUT_OF_MEMORY(error);
    if (status != WG_OK) {
        wg_scramble_free(*puzzle);
        *puzzle = NULL;
    }
    return status;
}

static const wg_language *language_by_script(const wg_board *board)
{
    size_t counts[WG_SCRIPTS] = {0};
    for (int i = 0; i < board->size * board->size; i++)
        if (board->cells[i] != WG_BLANK)
            counts[wg_script_of(wg_utf8_first(board->alphabet.letters[board->cells[i]].text))]++;
    return wg_language_for(NULL, wg_main_script(counts));
}

wg_status wg_scramble_new(int size, const wg_alphabet *alphabet, const wg_cell *goal,
                          wg_scramble **puzzle, wg_error *error)
{
    *puzzle = wg_pool_new_owner(sizeof **puzzle);
    if (!*puzzle)
        return WG_OUT_OF_MEMORY(error);
    (*puzzle)->language = wg_language_for(NULL, WG_LATIN);
    (*puzzle)->number = 1;
    wg_status status = wg_board_new(size, alphabet, goal, &(*puzzle)->goal, error);
    if (status == WG_OK) {
        (*puzzle)->rtl = wg_language_is_rtl(language_by_script((*puzzle)->goal));
        status = wg_board_copy((*puzzle)->goal, &(*puzzle)->start, error);
    }
    return wg_scramble_hand_over(puzzle, status, error);
}

void wg_scramble_rewind(wg_scramble *puzzle)
{
    int size = puzzle->goal->size;
    memcpy(puzzle->start->cells, puzzle->goal->cells, wg_board_bytes(size));
    for (size_t i = wg_route_length(&puzzle->route); i-- > 0;)
        wg_rotate(puzzle->start->cells, size, wg_move_inverse(wg_route_moves(&puzzle->route)[i]));
}

wg_status wg_scramble_copy(const wg_scramble *puzzle, wg_scramble **copy, wg_error *error)
{
    WG_TRY(wg_scramble_new(puzzle->goal->size, &puzzle->goal->alphabet, puzzle->goal->cells, copy,
                           error));
    wg_scramble *self = *copy;
    wg_route_copy(&self->route, &puzzle->route);
    wg_scramble_rewind(self);
    self->language = puzzle->language;
    self->title = wg_pool_string(&self->pool, puzzle->title);
    self->seed = puzzle->seed;
    self->number = puzzle->number;
    self->daily = puzzle->daily;
    self->is_mystery = puzzle->is_mystery;
    return wg_scramble_hand_over(copy, WG_OK, error);
}

wg_status wg_solutions_puzzle(const wg_solutions *solutions, size_t index, wg_scramble **puzzle,
                              wg_error *error)
{
    const wg_solution *solution = &solutions->at[index];
    const wg_board *goal = solution->goal;
    WG_TRY(wg_scramble_new(goal->size, &goal->alphabet, goal->cells, puzzle, error));
    wg_scramble *self = *puzzle;
    wg_solution_route(solution, &self->route);
    self->language = language_by_script(goal);
    wg_scramble_rewind(self);
    return wg_scramble_hand_over(puzzle, WG_OK, error);
}

void wg_scramble_free(wg_scramble *puzzle)
{
    if (puzzle) {
        wg_board_free(puzzle->goal);
        wg_board_free(puzzle->start);
        wg_route_free(&puzzle->route);
        wg_pool_free(&puzzle->pool);
    }
}

bool wg_scramble_is_rtl(const wg_scramble *puzzle)
{
    return puzzle->rtl;
}

const wg_board *wg_scramble_goal(const wg_scramble *puzzle)
{
    return puzzle->goal;
}

const wg_board *wg_scramble_start(const wg_scramble *puzzle)
{
    return puzzle->start;
}

size_t wg_scramble_par(const wg_scramble *puzzle, bool *proven)
{
    if (proven)
        *proven = puzzle->route.optimal;
    return wg_route_length(&puzzle->route);
}

const char *wg_scramble_title(const wg_scramble *puzzle)
{
    return puzzle->title;
}
