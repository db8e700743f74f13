/* What a player has pressed, so that each press can be taken back.
 *
 * Consecutive turns of one line count as one move, and as none if they cancel. So the moves are a
 * stack, which a press pushes, changes, pops or empties. Each press holds the top of the stack as
 * it left it, and the number of the press that holds the rest. Going back is then only a matter of
 * counting down. */
#ifndef WG_SCRAMBLE_PLAY_HISTORY_H
#define WG_SCRAMBLE_PLAY_HISTORY_H

#include "scramble/move.h"

typedef struct wg_press {
    wg_move turn; /* or, with the distance 0, a return to the start */
    wg_move top;
    size_t below, moves;
} wg_press;

/* Start from {0}. */
typedef struct wg_history {
    wg_buffer presses; /* those made, and then those that were undone */
    size_t made;
} wg_history;

static inline size_t wg_history_length(const wg_history *history)
{
    return history->presses.size / sizeof(wg_press);
}

/* Presses count from 1. Number 0 stands for the start. */
wg_press wg_history_at(const wg_history *history, size_t number);

/* Forgets what was undone. False without memory, and then nothing has changed. */
bool wg_history_add(wg_history *history, wg_move turn, int size);

#endif
