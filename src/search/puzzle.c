/* The calls that are for word searches alone, and for their games. */
#include "search/puzzle.h"

#include "hunt/game.h"

struct wg_search_game {
    wg_hunt_game hunt;
};

void wg_search_free(wg_search *puzzle)
{
    wg_hunt_free(puzzle);
}

int wg_search_width(const wg_search *puzzle)
{
    return wg_hunt_width(&puzzle->hunt);
}

int wg_search_height(const wg_search *puzzle)
{
    return wg_hunt_height(&puzzle->hunt);
}

const char *wg_search_cell(const wg_search *puzzle, int row, int col)
{
    return wg_hunt_cell(&puzzle->hunt, row, col);
}

const wg_list *wg_search_words(const wg_search *puzzle)
{
    return puzzle->hunt.list;
}

wg_place wg_search_place(const wg_search *puzzle, size_t word, size_t index)
{
    const wg_grid *grid = &puzzle->hunt.grid;
    wg_spot spot = *wg_spot_of(&puzzle->hunt, word);
    int at = spot.start + (int)index * wg_grid_step(grid, spot.direction);
    return (wg_place){wg_grid_row(grid, at), wg_grid_col(grid, at), (wg_direction)spot.direction};
}

const char *wg_search_message(const wg_search *puzzle)
{
    return puzzle->hunt.message_text;
}

const wg_search *wg_search_game_puzzle(const wg_search_game *game)
{
    return (const wg_search *)game->hunt.hunt;
}

wg_verdict wg_search_game_pick(wg_search_game *game, int row, int col, int end_row, int end_col,
                               size_t *word)
{
    return wg_hunt_game_trace(&game->hunt, &(wg_track){2, {{row, col}, {end_row, end_col}}}, word);
}

bool wg_search_game_found(const wg_search_game *game, size_t word)
{
    return game->hunt.found[word];
}

size_t wg_search_game_hint(wg_search_game *game, size_t *word)
{
    return wg_hunt_game_hint(&game->hunt, word) ? game->hunt.shown[*word] : 0;
}

size_t wg_search_game_shown(const wg_search_game *game, size_t word)
{
    return game->hunt.shown[word];
}
