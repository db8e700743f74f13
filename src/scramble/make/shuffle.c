#include "scramble/make/shuffle.h"

#include "scramble/make/clean.h"

static bool turns_to_itself(const wg_board *board, wg_move move)
{
    int size = board->size, step = move.is_column ? size : 1;
    const wg_cell *line = board->cells + (move.is_column ? move.line : move.line * size);
    for (int i = 1, at = step; i < size; i++, at += step)
        if (line[at] != line[0])
            return false;
    return true;
}

static wg_move move_at(int index, int line)
{
    return (wg_move){index % 2 == 1, line, 1};
}

void wg_shuffle_draw(wg_shuffle *self, wg_scramble *puzzle, int scrambles, wg_draw *draw,
                     void *context, int redraws)
{
    int size = puzzle->goal->size;
    self->puzzle = puzzle;
    self->settled = (wg_route){0};
    self->count = WG_MIN(2 * scrambles, WG_OPEN_MOVES);
    memcpy(puzzle->start->cells, puzzle->goal->cells, wg_board_bytes(size));
    for (int i = self->count - 2 * scrambles; i < self->count; i++) {
        if (i == 0)
            memcpy(self->before_open, puzzle->start->cells, wg_board_bytes(size));
        wg_move move = move_at(i & 1, 0);
        int tries = 0;
        do
            move.line = (int)(draw(context, (uint32_t)size) % (uint32_t)size);
        while (tries++ < redraws && turns_to_itself(puzzle->start, move));
        wg_rotate(puzzle->start->cells, size, move);
        if (i < 0)
            wg_route_add(&self->settled, move, size);
        else
            self->lines[i] = move.line;
    }
}

static wg_blemishes replay(const wg_shuffle *self, const wg_dictionary *dictionary)
{
    wg_board *board = self->puzzle->start;
    memcpy(board->cells, self->before_open, wg_board_bytes(board->size));
    for (int i = 0; i < self->count; i++)
        wg_rotate(board->cells, board->size, move_at(i, self->lines[i]));
    return wg_blemishes_of(dictionary, self->puzzle);
}

/* A change is kept unless it makes things worse. Half of them turn a line through a blemish. */
bool wg_shuffle_clean(wg_shuffle *self, const wg_dictionary *dictionary, wg_random *random)
{
    enum { CHANGES_PER_MOVE = 100 };
    int size = self->puzzle->start->size;
    wg_blemishes found = replay(self, dictionary);
    for (int left = CHANGES_PER_MOVE * self->count; found.count && left > 0; left--) {
        int index = wg_random_between(random, 0, self->count - 1), old = self->lines[index];
        int through = index % 2 ? found.cell % size : found.cell / size;
        self->lines[index] = left % 2 ? through : wg_random_between(random, 0, size - 1);
        wg_blemishes after = replay(self, dictionary);
        if (after.count <= found.count)
            found = after;
        else
            self->lines[index] = old;
    }
    return replay(self, dictionary).count == 0;
}

void wg_shuffle_end(wg_shuffle *self)
{
    int size = self->puzzle->start->size;
    for (int i = 0; i < self->count; i++)
        wg_route_add(&self->settled, move_at(i, self->lines[i]), size);
    self->puzzle->route.moves.size = 0;
    wg_route_add_reversed(&self->puzzle->route, &self->settled, size);
    wg_route_free(&self->settled);
}
