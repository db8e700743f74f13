/* Undoing a classic scramble, towards any words of a dictionary.
 *
 * The search never tries a sequence of moves. It spells the goal, cell by cell in reading order,
 * by following each cell through the scramble to where it lies on the board. Each move starts out
 * as the set of all the lines that it might have turned, and is narrowed only when a cell needs to
 * know: either the move turned this cell's line, or that line leaves its set. A letter that
 * can't stand there then rules out, at once, every scramble that agrees with the answers so far.
 * Nearly all wrong guesses die in the first row or two, so the work hardly grows with the board's
 * area. */
#ifndef WG_SCRAMBLE_SOLVE_TRACE_H
#define WG_SCRAMBLE_SOLVE_TRACE_H

#include "scramble/make/dictionary.h"

enum { WG_MOST_TRACED = 16 }; /* scrambles */

typedef struct wg_tracer {
    int size;
    const wg_cell *board;

    const wg_dictionary *dictionary;
    int64_t steps; /* each is one cell through one move; the search ends when they are gone */
    /* Takes moves that lead from the board to a goal. It may be told of one goal many times. */
    void (*found)(struct wg_tracer *self, const wg_move *moves, int count);
    void *context;
} wg_tracer;

/* Finds every goal that exactly so many scrambles could have turned into the board. */
void wg_trace(wg_tracer *tracer, int scrambles);

#endif
