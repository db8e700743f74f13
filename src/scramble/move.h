/* Moves, and what they do to the cells of a board. */
#ifndef WG_SCRAMBLE_MOVE_H
#define WG_SCRAMBLE_MOVE_H

#include "core/alphabet.h"
#include "util/json.h"

#include <wordgrid/scramble.h>

void wg_rotate(wg_cell *cells, int size, wg_move move);
void wg_rotate_all(wg_cell *cells, int size, const wg_move *moves, size_t count);

wg_status wg_move_check(wg_move move, int size, wg_error *error);

/* With commas between them; or as the member "moves". */
void wg_moves_write(const wg_move *moves, size_t count, wg_buffer *out);
void wg_moves_write_json(const wg_move *moves, size_t count, wg_json *json);

static inline wg_move wg_move_inverse(wg_move move)
{
    return (wg_move){move.is_column, move.line, -move.distance};
}

static inline bool wg_same_line(wg_move a, wg_move b)
{
    return a.is_column == b.is_column && a.line == b.line;
}

/* The same turn by the shorter way round; to the right or down on a tie. */
static inline int wg_shortest_turn(int distance, int size)
{
    int forward = (distance % size + size) % size;
    return 2 * forward > size ? forward - size : forward;
}

#endif
