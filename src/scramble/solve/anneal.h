/* Undoing a classic scramble that is too deep to search, by simulated annealing.
 *
 * A guess is a sequence of moves, each of which turns a line back by one cell. It is scored by the
 * board that it leads to: by the cells that are then in place, or without a goal by how much the
 * letters run like words. Most pairs of moves meet in only one cell, so a guess that is partly
 * right scores partly well, and small edits can climb to the answer. A worse guess is kept with a
 * chance that falls with the loss, and the search starts afresh now and then.
 *
 * A true scramble turns rows and columns by turns. A guess need not, but pays for each lapse, and
 * so a single move can come, go or travel without upsetting all the others. */
#ifndef WG_SCRAMBLE_SOLVE_ANNEAL_H
#define WG_SCRAMBLE_SOLVE_ANNEAL_H

#include "scramble/make/dictionary.h"

enum { WG_MOST_ANNEALED = 64 }; /* scrambles */

typedef struct wg_annealer {
    int size;
    const wg_cell *board;
    const wg_cell *goal; /* or else */
    const wg_dictionary *dictionary;
    int most;      /* scrambles that the board may have had */
    int64_t steps; /* of about a nanosecond */
    /* Takes moves that lead from the board to a goal. It may be told of one goal many times. */
    void (*found)(struct wg_annealer *self, const wg_move *moves, int count);
    void *context;
} wg_annealer;

/* Ends when the steps are gone, or a little after it first finds a goal. False without memory. */
bool wg_anneal(wg_annealer *annealer);

#endif
