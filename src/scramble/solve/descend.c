/* A beam search towards the goal.
 *
 * Undoing any move of a shallow scramble puts most of a line right, so the number of wrong cells
 * finds the moves but not their order. What tells the order is disorder: the cells that would stay
 * wrong even if their line were turned to its best. Only undoing the last move mends all the lines
 * that cross it. Moves are ranked by the wrong cells that they leave plus the disorder of the board
 * that they start from, which comes free with scoring them.
 *
 * On a small board, a wide beam reaches even a shuffled board's goal. Otherwise the search stops
 * where further moves cost more than finishing by cycles would. */
#include "core/random.h"
#include "scramble/solve/solve.h"

#include <string.h>

/* Finishing by cycles takes about this many moves for each wrong cell, and this many besides. */
enum { MOVES_PER_WRONG_CELL = 2, MOVES_TO_FINISH = 4 };
enum { DISORDER_WEIGHT = 2, CHOICES_PER_BOARD = 6 };
enum { MOST_BEAM_CELLS = 1 << 22, MOST_STEPS_KEPT = 1 << 23 };

/* A move, and where in the trail the one before it is. */
typedef struct footstep {
    uint32_t before;
    uint8_t line, distance; /* lines are numbered rows first */
    uint16_t wrong;
} footstep;

typedef struct beam {
    wg_pool pool;
    const wg_trip *trip;
    size_t area, width, count;
    wg_cell *goal_lines; /* each row, then each column, twice over */
    wg_cell *boards, *next_boards;
    footstep *trail; /* the last `count` belong to the boards */
    size_t trail_length;
    uint16_t *scores;   /* by board, line and distance: the wrong cells after that move */
    uint32_t *disorder; /* by board, weighted */
    size_t ranks;
    uint32_t *tally; /* by rank */
    footstep *chosen;
    uint64_t *seen;
    size_t seen_mask;
} beam;

static wg_move move_of(footstep step, int size)
{
    return (wg_move){step.line >= size, step.line % size, step.distance};
}

static void score_moves(beam *self, size_t index)
{
    int size = self->trip->size;
    const wg_cell *board = self->boards + index * self->area;
    footstep last = self->trail[self->trail_length - self->count + index];
    uint16_t *scores = self->scores + index * 2 * self->area;
    uint32_t disorder = 0;
    for (int line = 0; line < 2 * size; line++, scores += size) {
        const wg_cell *goal = self->goal_lines + line * 2 * size;
        uint16_t right[WG_MAX_BOARD + 8] = {0}; /* by distance */
        for (int i = 0; i < size; i++) {
            wg_cell letter = board[line < size ? line * size + i : i * size + line - size];
            for (int block = 0; block < size; block += 8)
                for (int distance = block; distance < block + 8; distance++)
                    right[distance] = (uint16_t)(right[distance] + (goal[i + distance] == letter));
        }
        int best = 0;
        for (int distance = 0; distance < size; distance++) {
            best = WG_MAX(best, right[distance]);
            scores[distance] = (uint16_t)(last.wrong + right[0] - right[distance]);
        }
        disorder += (uint32_t)(DISORDER_WEIGHT * (size - best));
    }
    self->disorder[index] = disorder;
}

/* Counts the moves of each rank or, once `tally` says where each rank starts, lists them. */
static void sort_moves(beam *self, size_t worst_rank, size_t wanted)
{
    int size = self->trip->size;
    const uint16_t *scores = self->scores;
    for (size_t index = 0, before = self->trail_length - self->count; index < self->count;
         index++, before++)
        for (int line = 0; line < 2 * size; line++, scores += size) {
            if (before && line == self->trail[before].line)
                continue;
            for (int distance = 1; distance < size; distance++) {
                size_t rank = scores[distance] ? scores[distance] + self->disorder[index] : 0;
                if (!wanted)
                    self->tally[rank]++;
                else if (rank < worst_rank && self->tally[rank] < wanted)
                    self->chosen[self->tally[rank]++] = (footstep){
                        (uint32_t)before, (uint8_t)line, (uint8_t)distance, scores[distance]};
            }
        }
}

/* Puts the best moves in `chosen`: more than the width, since many lead to the same board. */
static size_t choose_moves(beam *self)
{
    size_t wanted = CHOICES_PER_BOARD * self->width, total = 0, rank = 0;
    memset(self->tally, 0, self->ranks * sizeof *self->tally);
    sort_moves(self, 0, 0);
    for (; rank < self->ranks && total < wanted; rank++) {
        size_t count = self->tally[rank];
        self->tally[rank] = (uint32_t)total;
        total += count;
    }
    sort_moves(self, rank, wanted);
    return WG_MIN(total, wanted);
}

/* The table forgets when two hashes collide, which only lets a repeat through. */
static bool is_new(beam *self, const wg_cell *board)
{
    uint64_t hash = 0;
    for (size_t at = 0; at < self->area; at += 4) {
        uint64_t four = 0;
        for (size_t i = at; i < WG_MIN(at + 4, self->area); i++)
            four = four << 16 | board[i];
        hash = (hash ^ hash >> 29 ^ four) * 0xBF58476D1CE4E5B9;
    }
    hash = wg_mix(hash);
    uint64_t *slot = &self->seen[hash & self->seen_mask], old = *slot;
    *slot = hash;
    return old != hash;
}

static void advance(beam *self)
{
    for (size_t index = 0; index < self->count; index++)
        score_moves(self, index);
    size_t choices = choose_moves(self), first = self->trail_length - self->count, count = 0;
    for (size_t i = 0; i < choices && count < self->width; i++) {
        wg_cell *board = self->next_boards + count * self->area;
        memcpy(board, self->boards + (self->chosen[i].before - first) * self->area,
               self->area * sizeof *board);
        wg_rotate(board, self->trip->size, move_of(self->chosen[i], self->trip->size));
        if (is_new(self, board))
            self->trail[self->trail_length + count++] = self->chosen[i];
    }
    wg_cell *old = self->boards;
    self->boards = self->next_boards;
    self->next_boards = old;
    self->trail_length += self->count = count;
}

/* Returns the number of levels that the steps pay for. */
static size_t prepare(beam *self, int64_t steps)
{
    const wg_trip *trip = self->trip;
    size_t size = (size_t)trip->size, area = self->area = size * size, wrong = 0;
    for (size_t at = 0; at < area; at++)
        wrong += trip->start[at] != trip->goal[at];
    int64_t per_board = (int64_t)(1 + area * (size / 3 + 16));
    size_t expected_levels = 12 + (4 * wrong < 3 * area ? 1 : 2) * (size_t)wg_least_moves(trip);
    self->width = (size_t)WG_MAX(1, WG_MIN(steps / per_board / (int64_t)expected_levels,
                                           MOST_BEAM_CELLS / (int64_t)WG_MAX(area, 1)));
    size_t levels =
        WG_MIN((size_t)WG_MIN(steps / per_board / (int64_t)self->width, (int64_t)(4 * area)) + 8,
               MOST_STEPS_KEPT / self->width);
    for (self->seen_mask = 1023; self->seen_mask < 16 * self->width;)
        self->seen_mask = 2 * self->seen_mask + 1;

    wg_pool *pool = &self->pool;
    self->goal_lines = WG_NEW(pool, wg_cell, 4 * area + 8);
    self->boards = WG_NEW(pool, wg_cell, self->width * area);
    self->next_boards = WG_NEW(pool, wg_cell, self->width * area);
    self->trail = WG_NEW(pool, footstep, levels * self->width + 1);
    self->scores = WG_NEW(pool, uint16_t, self->width * 2 * area);
    self->tally = WG_NEW(pool, uint32_t, self->ranks = (1 + 2 * DISORDER_WEIGHT) * area + 1);
    self->disorder = WG_NEW(pool, uint32_t, self->width);
    self->chosen = WG_NEW(pool, footstep, CHOICES_PER_BOARD * self->width);
    self->seen = WG_NEW(pool, uint64_t, self->seen_mask + 1);
    if (pool->failed)
        return 0;
    for (size_t at = 0; at < area; at++) {
        wg_cell *in_row = self->goal_lines + at / size * 2 * size + at % size;
        wg_cell *in_column = self->goal_lines + (size + at % size) * 2 * size + at / size;
        in_row[0] = in_row[size] = in_column[0] = in_column[size] = trip->goal[at];
    }
    memcpy(self->boards, trip->start, area * sizeof(wg_cell));
    self->trail[0].wrong = (uint16_t)wrong;
    self->trail_length = self->count = 1;
    return levels;
}

static size_t promise_of(size_t level, footstep step)
{
    return level + (step.wrong ? MOVES_PER_WRONG_CELL * (size_t)step.wrong + MOVES_TO_FINISH : 0);
}

bool wg_descend(const wg_trip *trip, int64_t steps, wg_route *route)
{
    enum { PATIENCE = 10 };
    beam self = {.trip = trip};
    size_t levels = prepare(&self, steps), best = 0, best_level = 0;
    for (size_t level = 1; level <= WG_MIN(levels, best_level + PATIENCE) && self.trail[best].wrong;
         level++) {
        advance(&self);
        for (size_t at = self.trail_length - self.count; at < self.trail_length; at++)
            if (promise_of(level, self.trail[at]) < promise_of(best_level, self.trail[best])) {
                best = at;
                best_level = level;
            }
    }
    wg_route back = {0};
    for (; best; best = self.trail[best].before)
        wg_route_add(&back, wg_move_inverse(move_of(self.trail[best], trip->size)), trip->size);
    wg_route_add_reversed(route, &back, trip->size);
    bool has_memory = !self.pool.failed && !route->moves.failed;
    wg_route_free(&back);
    wg_pool_free(&self.pool);
    return has_memory;
}
