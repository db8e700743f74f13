/* The state of an Unscrambler being played. */
#include "core/error.h"
#include "scramble/puzzle.h"

#include <string.h>

struct wg_scramble_game {
    wg_pool pool;
    wg_board *board;
    const wg_cell *start, *goal;
};

wg_status wg_scramble_game_new(const wg_scramble *puzzle, wg_scramble_game **game, wg_error *error)
{
    wg_scramble_game *self = *game = wg_pool_new_owner(sizeof *self);
    if (!self)
        return WG_OUT_OF_MEMORY(error);
    size_t bytes = wg_board_bytes(puzzle->goal->size);
    self->start = wg_pool_copy(&self->pool, puzzle->start->cells, bytes);
    self->goal = wg_pool_copy(&self->pool, puzzle->goal->cells, bytes);
    wg_status status = self->pool.failed ? WG_OUT_OF_MEMORY(error)
                                         : wg_board_copy(puzzle->start, &self->board, error);
    if (status != WG_OK) {
        wg_scramble_game_free(self);
        *game = NULL;
    }
    return status;
}

void wg_scramble_game_free(wg_scramble_game *game)
{
    if (game) {
        wg_board_free(game->board);
        wg_pool_free(&game->pool);
    }
}

const wg_board *wg_scramble_game_board(const wg_scramble_game *game)
{
    return game->board;
}

wg_status wg_scramble_game_move(wg_scramble_game *game, wg_move move, wg_error *error)
{
    WG_TRY(wg_move_check(move, game->board->size, error));
    wg_rotate(game->board->cells, game->board->size, move);
    return WG_OK;
}

void wg_scramble_game_reset(wg_scramble_game *game)
{
    memcpy(game->board->cells, game->start, wg_board_bytes(game->board->size));
}

bool wg_scramble_game_won(const wg_scramble_game *game)
{
    return memcmp(game->board->cells, game->goal, wg_board_bytes(game->board->size)) == 0;
}
