#include "puzzle/typed.h"

#include "scramble/kind.h"
#include "search/kind.h"

#include <wordgrid/saved.h>

wg_puzzle wg_puzzle_of_search(const wg_search *search)
{
    return (wg_puzzle){&wg_search_kind, (void *)search, NULL};
}

wg_puzzle wg_puzzle_of_scramble(const wg_scramble *scramble)
{
    return (wg_puzzle){&wg_scramble_kind, (void *)scramble, NULL};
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

void wg_puzzle_unwrap(wg_puzzle *puzzle, wg_search **search, wg_scramble **scramble)
{
    *search = puzzle ? (wg_search *)wg_puzzle_search(puzzle) : NULL;
    *scramble = puzzle ? (wg_scramble *)wg_puzzle_scramble(puzzle) : NULL;
    if (*search || *scramble)
        puzzle->own = NULL;
}

wg_status wg_code_read(const wg_options *options, const char *code, wg_search **search,
                       wg_scramble **scramble, wg_error *error)
{
    wg_code_reader reader = {.services = options->services};
    wg_puzzle puzzle;
    wg_status status = wg_puzzle_decode(&reader, code, &puzzle, error);
    wg_puzzle_unwrap(&puzzle, search, scramble);
    wg_puzzle_release(puzzle);
    wg_pool_free(&reader.pool);
    return status;
}

wg_status wg_game_restore(const wg_options *options, const char *code, wg_search_game **search,
                          wg_scramble_game **scramble, wg_error *error)
{
    wg_game *game;
    wg_status status = wg_game_open(options, code, &game, error);
    *search = game ? wg_game_search(game) : NULL;
    *scramble = game ? wg_game_scramble(game) : NULL;
    if (*search || *scramble)
        game->own = NULL;
    wg_game_free(game);
    return status;
}
