/* The state of a word search being played. */
#ifndef WG_SEARCH_GAME_H
#define WG_SEARCH_GAME_H

#include "search/puzzle.h"

struct wg_search_game {
    wg_pool pool;
    wg_search *puzzle;
    bool *found;    /* by word */
    uint8_t *shown; /* by word: the cells that hints have given away */
    bool gives_hints;
};

size_t wg_search_game_count_found(const wg_search_game *game);

#endif
