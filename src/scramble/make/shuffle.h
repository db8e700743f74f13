/* Scrambling a goal: a row right and a column down, so many times. */
#ifndef WG_SCRAMBLE_MAKE_SHUFFLE_H
#define WG_SCRAMBLE_MAKE_SHUFFLE_H

#include "core/random.h"
#include "scramble/make/dictionary.h"
#include "scramble/puzzle.h"

enum { WG_OPEN_MOVES = 128 };

/* The last moves stay open to change until it ends. */
typedef struct wg_shuffle {
    wg_scramble *puzzle;
    wg_route settled;
    wg_cell before_open[WG_MAX_BOARD_CELLS];
    int lines[WG_OPEN_MOVES], count;
} wg_shuffle;

/* Sets the puzzle's start. It draws again, up to `redraws` times a move, for a line whose cells
 * are all alike. */
void wg_shuffle_draw(wg_shuffle *self, wg_scramble *puzzle, int scrambles, wg_draw *draw,
                     void *context, int redraws);

/* Changes open moves until no blocked word shows, and returns whether that worked. */
bool wg_shuffle_clean(wg_shuffle *self, const wg_dictionary *dictionary, wg_random *random);

/* Gives the puzzle the way back as its route. */
void wg_shuffle_end(wg_shuffle *self);

#endif
