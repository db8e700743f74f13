/* A sequence of moves that a search edits, and the board that it leads to.
 *
 * A cut is a place between two moves. For each cut, the sketch knows every cell's fate: where the
 * moves after the cut will take it. One more turn of a line at that cut changes the final board
 * only by passing its letters round among that line's fates, and taking a move out is the same as
 * adding its inverse. So an edit is tried in the time that it takes to turn a few lines, however
 * long the sketch is. Only the few edits that are kept pay for working out the fates again.
 *
 * Cells are bytes, so two letters of a large alphabet may look alike. Check what a search finds. */
#ifndef WG_SCRAMBLE_SOLVE_SKETCH_H
#define WG_SCRAMBLE_SOLVE_SKETCH_H

#include "scramble/board.h"

enum { WG_MOST_SKETCHED = 132, WG_MOST_CHANGES = 4 };

/* A move in two bytes. */
typedef struct wg_turn {
    uint8_t line;     /* twice its number, plus one for a column */
    uint8_t distance; /* to the right or down, less than the size */
} wg_turn;

typedef struct wg_turns {
    int count;
    wg_turn at[WG_MOST_SKETCHED + WG_MOST_CHANGES];
} wg_turns;

/* Puts a turn in at a cut, or takes out the one just after it. */
typedef struct wg_change {
    uint8_t cut;
    bool removes;
    wg_turn turn;
} wg_change;

/* Start from {0}. Its cuts are those of the sketch as it stands. */
typedef struct wg_edit {
    int count;
    int growth;                         /* in moves */
    wg_change changes[WG_MOST_CHANGES]; /* in the order of play */
} wg_edit;

typedef struct wg_sketch {
    int size, area;
    wg_turns turns;
    uint8_t cells[WG_MAX_BOARD_CELLS]; /* after all the turns */
    uint8_t tried[WG_MAX_BOARD_CELLS]; /* the same for the edit that was tried last */
    uint16_t *fates;                   /* by cut, from the last, and then by cell */
    int64_t spent;                     /* steps */
} wg_sketch;

/* Makes room for `most` moves, up to WG_MOST_SKETCHED. False without memory. */
bool wg_sketch_init(wg_sketch *sketch, int size, int most, wg_pool *pool);

/* Starts again, with no moves. */
void wg_sketch_reset(wg_sketch *sketch, const uint8_t *start);

/* Adding a turn of no distance does nothing. */
void wg_edit_add(wg_edit *edit, int cut, wg_turn turn);
void wg_edit_remove(wg_edit *edit, const wg_sketch *sketch, int index);
void wg_edit_replace(wg_edit *edit, const wg_sketch *sketch, int index, wg_turn turn);

/* Takes a move to another cut. It does nothing if the move is beside that cut already. */
void wg_edit_carry(wg_edit *edit, const wg_sketch *sketch, int index, int cut);

/* Fills `tried`. */
void wg_sketch_try(wg_sketch *sketch, const wg_edit *edit);

/* The turns that the edit would leave. */
void wg_sketch_preview(const wg_sketch *sketch, const wg_edit *edit, wg_turns *turns);

/* Makes the edit that was tried last. */
void wg_sketch_keep(wg_sketch *sketch, const wg_edit *edit);

/* Copies out the cells of a final board that are a line's fates at a cut, twice over. */
void wg_sketch_read_line(const wg_sketch *sketch, const uint8_t *cells, int cut, int line,
                         uint8_t letters[2 * WG_MAX_BOARD]);

/* The number of cells of `tried` that are as in the goal. */
int wg_sketch_in_place(const wg_sketch *sketch, const uint8_t *goal);

/* Where the moves take a board of whole cells. */
void wg_sketch_play(const wg_sketch *sketch, const wg_cell *start, wg_cell *end);

/* Writes out the moves, and returns how many there are. */
int wg_sketch_moves(const wg_sketch *sketch, wg_move *moves);

static inline bool wg_is_column(int line)
{
    return line % 2;
}

static inline bool wg_lines_cross(int line, int other)
{
    return wg_is_column(line) != wg_is_column(other);
}

#endif
