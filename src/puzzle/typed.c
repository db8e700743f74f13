/* Between a puzzle or a game of any kind, and the types of the kinds. */
#include "puzzle/puzzle.h"
#include "scramble/kind.h"
#include "search/kind.h"

const wg_hunt *wg_puzzle_hunt(const wg_puzzle *puzzle)
{
    return puzzle->kind->is_hunt ? puzzle->own : NULL;
}

wg_hunt_game *wg_game_hunt(wg_game *game)
{
    return game->puzzle.kind->is_hunt ? game->own : NULL;
}

wg_status wg_search_validate(const wg_search *puzzle, wg_error *error)
{
    return wg_puzzle_validate(&(wg_puzzle){&wg_search_kind, (void *)puzzle, NULL}, error);
}

const wg_search *wg_puzzle_search(const wg_puzzle *puzzle)
{
    return puzzle->kind == &wg_search_kind ? puzzle->own : NULL;
}

const wg_scramble *wg_puzzle_scramble(const wg_puzzle *puzzle)
{
    return puzzle->kind == &wg_scramble_kind ? puzzle->own : NULL;
}

wg_search_game *wg_game_search(wg_game *game)
{
    return game->puzzle.kind == &wg_search_kind ? game->own : NULL;
}

wg_scramble_game *wg_game_scramble(wg_game *game)
{
    return game->puzzle.kind == &wg_scramble_kind ? game->own : NULL;
}

wg_status wg_search_write(const wg_search *puzzle, const wg_options *options, wg_buffer *out,
                          wg_error *error)
{
    return wg_puzzle_write(&(wg_puzzle){&wg_search_kind, (void *)puzzle, NULL}, options, out,
                           error);
}

wg_status wg_scramble_write(const wg_scramble *puzzle, const wg_options *options, wg_buffer *out,
                            wg_error *error)
{
    return wg_puzzle_write(&(wg_puzzle){&wg_scramble_kind, (void *)puzzle, NULL}, options, out,
                           error);
}
