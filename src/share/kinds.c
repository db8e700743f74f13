#include "share/kinds.h"

#include "core/error.h"
#include "core/options.h"

static wg_status read_puzzle(wg_code_reader *reader, const char *code, wg_search **search,
                             wg_scramble **scramble, wg_error *error)
{
    *search = NULL;
    *scramble = NULL;
    WG_TRY(wg_code_open(reader, code, error));
    if (reader->letter == WG_SEARCH_CODE || reader->letter == WG_SEARCH_GAME_CODE)
        return wg_search_from_code(reader, search, error);
    if (reader->letter == WG_SCRAMBLE_CODE || reader->letter == WG_SCRAMBLE_GAME_CODE)
        return wg_scramble_from_code(reader, scramble, error);
    return WG_FAIL(error, WG_BAD_INPUT,
                   "this share code is of a kind that this wordgrid doesn't know");
}

wg_status wg_code_read(const wg_options *options, const char *code, wg_search **search,
                       wg_scramble **scramble, wg_error *error)
{
    wg_code_reader reader = {.services = options->services};
    wg_status status = read_puzzle(&reader, code, search, scramble, error);
    wg_pool_free(&reader.pool);
    return status;
}

wg_status wg_game_restore(const wg_options *options, const char *code, wg_search_game **search,
                          wg_scramble_game **scramble, wg_error *error)
{
    wg_code_reader reader = {.services = options->services};
    wg_search *grid;
    wg_scramble *board;
    *search = NULL;
    *scramble = NULL;
    wg_status status = read_puzzle(&reader, code, &grid, &board, error);
    if (status == WG_OK)
        status = grid ? wg_search_game_new(grid, search, error)
                      : wg_scramble_game_new(board, scramble, error);
    if (status == WG_OK && reader.letter == WG_SEARCH_GAME_CODE)
        status = wg_search_progress_from_code(&reader, *search, error);
    if (status == WG_OK && reader.letter == WG_SCRAMBLE_GAME_CODE)
        status = wg_scramble_progress_from_code(&reader, *scramble, error);
    if (status != WG_OK) {
        wg_search_game_free(*search);
        wg_scramble_game_free(*scramble);
        *search = NULL;
        *scramble = NULL;
    }
    wg_search_free(grid);
    wg_scramble_free(board);
    wg_pool_free(&reader.pool);
    return status;
}
