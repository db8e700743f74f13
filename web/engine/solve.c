/* Solving a pasted board. Each solution comes with a code, so that it can be played and watched. */
#include "call.h"

typedef struct question {
    wg_board *board, *goal;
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
    WG_TRY(wg_board_write(wg_scramble_goal(puzzle), &call->scratch, call->error));
    web_put_scratch(call, "{\"goal\":");
    web_put_grid(call, ",\"start\":", board_cell, wg_scramble_start(puzzle));
    web_put_grid(call, ",\"end\":", board_cell, wg_scramble_goal(puzzle));
    WG_TRY(wg_scramble_write_code(puzzle, &call->scratch, call->error));
    web_put_scratch(call, ",\"code\":");
    web_put_flag(call, ",\"rtl\":", wg_scramble_is_rtl(puzzle));
    web_put_flag(call, ",\"optimal\":", wg_solutions_optimal(solutions, index));
    wg_buffer_put(call->reply, ",\"moves\":[");
    for (size_t i = 0; i < count; i++)
        web_put_move(call, i ? "," : "", moves[i]);
    wg_buffer_put(call->reply, "]}");
    return WG_OK;
}

static wg_status put_solutions(web_call *call, const wg_solutions *solutions)
{
    web_put_flag(call, "{\"complete\":", wg_solutions_complete(solutions));
    wg_status status = WG_OK;
    for (size_t i = 0; i < wg_solutions_count(solutions) && status == WG_OK; i++) {
        wg_scramble *puzzle;
        WG_TRY(wg_solutions_puzzle(solutions, i, &puzzle, call->error));
        wg_buffer_put(call->reply, i ? "," : ",\"solutions\":[");
        status = put_solution(call, solutions, i, puzzle);
        wg_scramble_free(puzzle);
    }
    wg_buffer_put(call->reply, "]}");
    return status;
}

static wg_status solve(web_call *call, question *self)
{
    wg_options *options = call->options;
    const char *board = web_text(call, "board");
    WG_TRY(wg_board_interpret(options, board ? board : "", web_text(call, "goal"), 0, &self->board,
                              &self->goal, call->error));
    if (self->goal) {
        WG_TRY(wg_board_solve(self->board, self->goal, options, &self->solutions, call->error));
    } else {
        WG_TRY(wg_dictionary_new(options, NULL, &self->dictionary, call->error));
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
    wg_board_free(self.goal);
    wg_board_free(self.board);
    return status;
}
