/* An Unscrambler puzzle. */
#ifndef WG_SCRAMBLE_PUZZLE_H
#define WG_SCRAMBLE_PUZZLE_H

#include "scramble/board.h"

struct wg_scramble {
    wg_pool pool;
    wg_board *goal, *start; /* a letter has the same cell in both */
};

/* A puzzle whose start is still its goal. */
wg_status wg_scramble_new(int size, const wg_alphabet *alphabet, const wg_cell *goal,
                          wg_scramble **puzzle, wg_error *error);

#endif
