/* The state of an Unscrambler being played. */
#ifndef WG_SCRAMBLE_GAME_H
#define WG_SCRAMBLE_GAME_H

#include "scramble/puzzle.h"

struct wg_scramble_game {
    wg_pool pool;
    wg_scramble *puzzle;
    wg_board *board;
    wg_buffer history; /* moves: those made, then those that redo would make again */
    size_t made;
    wg_route way_out; /* from the goal to the board, so that it changes at its end */
    bool way_is_searched, helped;
    bool shows_hint; /* which is the last move of the way out, undone */
};

#endif
