/* A game of any kind. */
#include "puzzle/puzzle.h"

#include <stdlib.h>

static wg_progress progress_of(const wg_game *game)
{
    return game->puzzle.kind->progress(game->own);
}

static wg_status start(wg_game *game, wg_puzzle puzzle, wg_code_reader *reader, wg_error *error)
{
    const wg_kind *kind = game->puzzle.kind = puzzle.kind;
    game->puzzle.looks = wg_looks_retain(puzzle.looks);
    WG_TRY(kind->start(puzzle.own, &game->own, error));
    game->puzzle.own = (void *)progress_of(game).puzzle; /* which is only handed out as const */
    return reader->letter == kind->game_letter ? kind->resume(reader, game->own, error) : WG_OK;
}

wg_status wg_game_open(const wg_options *options, const char *code, wg_game **game, wg_error *error)
{
    *game = calloc(1, sizeof **game);
    if (!*game)
        return WG_OUT_OF_MEMORY(error);
    wg_code_reader reader = {.services = options->services};
    wg_puzzle puzzle;
    wg_status status = wg_puzzle_decode(&reader, code, &puzzle, error);
    if (status == WG_OK)
        status = start(*game, puzzle, &reader, error);
    wg_puzzle_release(puzzle);
    wg_pool_free(&reader.pool);
    if (status != WG_OK) {
        wg_game_free(*game);
        *game = NULL;
    }
    return status;
}

void wg_game_free(wg_game *game)
{
    if (game && game->own)
        game->puzzle.kind->free_game(game->own);
    if (game)
        wg_looks_free(game->puzzle.looks);
    free(game);
}

const wg_puzzle *wg_game_puzzle(const wg_game *game)
{
    return &game->puzzle;
}

bool wg_game_won(const wg_game *game)
{
    return progress_of(game).won;
}

bool wg_game_helped(const wg_game *game)
{
    return progress_of(game).helped;
}

wg_status wg_game_save(const wg_game *game, wg_buffer *out, wg_error *error)
{
    return game->puzzle.kind->save(game->own, wg_looks_as_extras(game->puzzle.looks).text, out,
                                   error);
}
