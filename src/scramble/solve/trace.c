#include "scramble/solve/trace.h"

/* The lines that each move may have turned. Even moves turn a row, odd ones a column. */
typedef struct scramble {
    int moves;
    uint64_t lines[2 * WG_MOST_TRACED];
} scramble;

/* A cell of the goal on its way through the scramble. */
typedef struct cursor {
    int goal_row, goal_col;
    int move, row, col;
    uint32_t node; /* of the word so far; 0 between words */
} cursor;

static void report(wg_tracer *self, const scramble *found)
{
    wg_move undo[2 * WG_MOST_TRACED];
    for (int move = 0; move < found->moves; move++)
        undo[found->moves - 1 - move] =
            (wg_move){move % 2 == 1, __builtin_ctzll(found->lines[move]), -1};
    self->found(self, undo, found->moves);
}

static void turn(cursor *at, int size)
{
    int *moved = at->move % 2 ? &at->row : &at->col;
    *moved = *moved + 1 == size ? 0 : *moved + 1;
}

/* Recurses where a move is pinned to a line, and so no deeper than there are moves. */
static void spell(wg_tracer *self, const scramble *known, cursor at)
{
    scramble guess;
    int moves = guess.moves = known->moves;
    memcpy(guess.lines, known->lines, (size_t)moves * sizeof *guess.lines);
    int size = self->size;
    while (self->steps > 0) {
        self->steps -= moves - at.move + 2;
        for (; at.move < moves; at.move++) {
            uint64_t line = (uint64_t)1 << (at.move % 2 ? at.col : at.row);
            uint64_t lines = guess.lines[at.move];
            if (lines == line) {
                turn(&at, size);
            } else if (lines & line) {
                guess.lines[at.move] = line;
                spell(self, &guess, at);
                guess.lines[at.move] = lines ^ line;
            }
        }
        int free = (size - at.goal_row) * size - at.goal_col;
        wg_cell cell = self->board[at.row * size + at.col];
        if (!wg_dealing_allows(self->dictionary, &at.node, cell, free))
            return;
        if (free == 1) {
            report(self, &guess);
            return;
        }
        if (++at.goal_col == size) {
            at.goal_col = 0;
            at.goal_row++;
        }
        at = (cursor){at.goal_row, at.goal_col, 0, at.goal_row, at.goal_col, at.node};
    }
}

void wg_trace(wg_tracer *tracer, int scrambles)
{
    scramble unknown = {.moves = 2 * scrambles};
    for (int move = 0; move < unknown.moves; move++)
        unknown.lines[move] = UINT64_MAX >> (64 - tracer->size);
    spell(tracer, &unknown, (cursor){0});
}
