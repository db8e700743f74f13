/* An Unscrambler from saved JSON. */
#include "core/options.h"
#include "scramble/puzzle.h"
#include "scramble/solve/solutions.h"
#include "util/error.h"
#include "util/number.h"
#include "words/text/tidy.h"

static wg_status load_board(const wg_options *options, wg_value value, int size, wg_board **board,
                            wg_error *error)
{
    const char *text;
    WG_TRY(wg_value_string(value, &text, error));
    return wg_board_read(options, text, size, board, error);
}

/* A file written by hand may leave the moves out. */
static wg_status load_route(const wg_options *options, wg_value root, const wg_board *start,
                            wg_scramble *puzzle, wg_error *error)
{
    wg_value moves = wg_member(root, "moves");
    if (!wg_is_given(moves)) {
        wg_solutions *solutions;
        wg_status status = wg_board_solve(start, puzzle->goal, options, &solutions, error);
        if (status == WG_OK)
            wg_solution_route(solutions->at, &puzzle->route);
        wg_solutions_free(solutions);
        if (status == WG_NO_RESULT && error)
            error->status = WG_BAD_INPUT;
        return status == WG_NO_RESULT ? WG_BAD_INPUT : status;
    }
    size_t count = wg_item_count(moves); /* none, if it starts solved */
    if (count)
        WG_TRY(wg_value_size(moves, 2 * (size_t)WG_MAX_SCRAMBLES, &count, error));
    for (size_t i = 0; i < count; i++) {
        const char *text;
        wg_move move;
        WG_TRY(wg_value_string(wg_item(moves, i), &text, error));
        WG_TRY(wg_move_read(text, start->size, &move, error));
        wg_route_add(&puzzle->route, move, start->size);
    }
    puzzle->route.optimal = wg_member(root, "par_proven").type == WG_TRUE;
    return WG_OK;
}

static wg_status load_details(const wg_options *options, wg_value root, wg_scramble *puzzle,
                              wg_error *error)
{
    const char *tag, *title, *daily;
    WG_TRY(wg_value_optional_string(wg_member(root, "language"), &tag, error));
    if (tag)
        WG_TRY(wg_language_find(tag, &puzzle->language, error));
    WG_TRY(wg_value_optional_string(wg_member(root, "title"), &title, error));
    puzzle->title = wg_tidy_optional(&puzzle->pool, options->title ? options->title : title);
    puzzle->is_mystery = wg_member(root, "mystery").type == WG_TRUE;
    WG_TRY(wg_value_optional_string(wg_member(root, "daily"), &daily, error));
    if (daily && !wg_parse_date(daily, &puzzle->daily))
        return WG_FAIL(error, WG_BAD_INPUT, "bad-puzzle.daily");
    return wg_saved_origin(root, &puzzle->seed, &puzzle->number, error);
}

static wg_status load(const wg_options *options, wg_value root, wg_board *boards[2],
                      wg_scramble **puzzle, wg_error *error)
{
    int64_t size;
    WG_TRY(wg_value_integer(wg_member(root, "size"), WG_MIN_BOARD, WG_MAX_BOARD, &size, error));
    WG_TRY(load_board(options, wg_member(root, "goal"), (int)size, &boards[0], error));
    WG_TRY(load_board(options, wg_member(root, "board"), (int)size, &boards[1], error));
    WG_TRY(wg_scramble_new((int)size, &boards[0]->alphabet, boards[0]->cells, puzzle, error));
    WG_TRY(load_route(options, root, boards[1], *puzzle, error));
    if ((*puzzle)->route.moves.failed)
        return WG_OUT_OF_MEMORY(error);
    wg_scramble_rewind(*puzzle);
    for (int at = 0; at < size * size; at++)
        if (strcmp(wg_board_cell((*puzzle)->start, at / (int)size, at % (int)size),
                   wg_board_cell(boards[1], at / (int)size, at % (int)size)) != 0)
            return WG_FAIL(error, WG_BAD_INPUT, "bad-puzzle.moves");
    return load_details(options, root, *puzzle, error);
}

wg_status wg_scramble_load(const wg_options *options, wg_value root, wg_scramble **puzzle,
                           wg_error *error)
{
    wg_board *boards[2] = {NULL, NULL};
    *puzzle = NULL;
    wg_status status = load(options, root, boards, puzzle, error);
    wg_board_free(boards[0]);
    wg_board_free(boards[1]);
    return wg_scramble_hand_over(puzzle, status, error);
}
