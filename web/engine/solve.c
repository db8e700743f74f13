/* Solving a pasted board. Each solution comes with a code, so that it can be played and watched. */
#include "call.h"

typedef struct question {
    wg_board *board, *goal;
    wg_list *words;
    wg_dictionary *dictionary;
    wg_solutions *solutions;
} question;

static const char *board_cell(const void *board, int row, int col)
{
    return wg_board_cell(board, row, col);
}

static wg_status put_solution(web_call *call, const wg_solutions *solutions, size_t index,
                              const wg_scramble *puzzle)
{
    size_t count;
    const wg_move *moves = wg_solutions_moves(solutions, index, &count);
    wg_json_object(call->reply, NULL);
    WG_TRY(wg_board_write(wg_scramble_goal(puzzle), &call->scratch, call->error));
    wg_json_take(call->reply, "goal", &call->scratch);
    web_put_grid(call->reply, "start", board_cell, wg_scramble_start(puzzle));
    web_put_grid(call->reply, "end", board_cell, wg_scramble_goal(puzzle));
    WG_TRY(
        wg_scramble_write(puzzle, call->options, wg_json_raw(call->reply, "puzzle"), call->error));
    wg_json_flag(call->reply, "rtl", wg_scramble_is_rtl(puzzle));
    wg_json_flag(call->reply, "optimal", wg_solutions_optimal(solutions, index));
    wg_json_array(call->reply, "moves");
    for (size_t i = 0; i < count; i++)
        web_put_move(call->reply, NULL, moves[i]);
    wg_json_end(call->reply);
    wg_json_end(call->reply);
    return WG_OK;
}

static wg_status put_solutions(web_call *call, const wg_solutions *solutions)
{
    WG_TRY(wg_solutions_write(solutions, call->options, wg_json_raw(call->reply, "report"),
                              call->error));
    wg_json_array(call->reply, "solutions");
    wg_status status = WG_OK;
    for (size_t i = 0; i < wg_solutions_count(solutions) && status == WG_OK; i++) {
        wg_scramble *puzzle;
        WG_TRY(wg_solutions_puzzle(solutions, i, &puzzle, call->error));
        status = put_solution(call, solutions, i, puzzle);
        wg_scramble_free(puzzle);
    }
    wg_json_end(call->reply);
    return status;
}

static wg_status solve(web_call *call, question *self)
{
    wg_options *options = call->options;
    WG_TRY(wg_board_interpret(
        options, web_text(call->request, "board", ""), web_text(call->request, "goal", NULL),
        web_number(call->request, "size", 0), &self->board, &self->goal, call->error));
    if (self->goal) {
        WG_TRY(wg_board_solve(self->board, self->goal, options, &self->solutions, call->error));
    } else {
        WG_TRY(wg_options_set(options, "repeats", "keep", call->error));
        WG_TRY(web_lists(call, wg_member(call->request, "source"), &self->words));
        WG_TRY(wg_dictionary_new(options, self->words, &self->dictionary, call->error));
        WG_TRY(wg_board_recover(self->board, self->dictionary, options, &self->solutions,
                                call->error));
    }
    return put_solutions(call, self->solutions);
}

wg_status web_solve(web_call *call)
{
    question self = {0};
    wg_status status = solve(call, &self);
    wg_solutions_free(self.solutions);
    wg_dictionary_free(self.dictionary);
    wg_list_free(self.words);
    wg_board_free(self.goal);
    wg_board_free(self.board);
    return status;
}
