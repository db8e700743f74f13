/* What a player may see of the goal. A mystery tells only of whole words. */
#include "scramble/play/game.h"

static bool has_run(const wg_board *board, const wg_board *other, wg_run its)
{
    for (wg_run run = {0}; wg_next_run(board, &run);)
        if (wg_runs_match(board, run, other, its))
            return true;
    return false;
}

void wg_note_spelled(wg_scramble_game *game)
{
    const wg_board *goal = game->puzzle->goal;
    wg_run word = {0};
    for (size_t i = 0; i < game->secrets && wg_next_run(goal, &word); i++)
        game->known[i] |= has_run(game->board, goal, word);
}

bool wg_give_word(wg_scramble_game *game)
{
    wg_run word = {0};
    for (size_t i = 0;
         !game->owes_move && i < game->secrets && wg_next_run(game->puzzle->goal, &word); i++)
        if (!game->known[i]) {
            game->given = word;
            game->known[i] = game->owes_move = game->helped = true;
            return true;
        }
    game->owes_move = false;
    return false;
}

bool wg_scramble_game_is_lit(const wg_scramble_game *game, int row, int col)
{
    const wg_board *board = game->board, *goal = game->puzzle->goal;
    int at = row * board->size + col;
    if (!wg_board_cell(board, row, col))
        return false;
    if (!game->secrets)
        return board->cells[at] == goal->cells[at];
    wg_run run = {0};
    while (wg_next_run(board, &run) && run.start + run.length <= at)
        continue;
    return run.start <= at && has_run(goal, board, run);
}
