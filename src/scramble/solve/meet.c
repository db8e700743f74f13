/* The shortest route, by meeting in the middle.
 *
 * Shell d is a Bloom filter of the boards that d moves make of the goal. To try a length, the
 * search walks forward from the start for half of it and asks the shell of the other half. It
 * stores no boards and no moves: from a board that a shell accepts, the rest of the route is found
 * by walking on and asking the next shell in, until the goal itself. A filter never misses, so a
 * length that fails is ruled out; a false hit only costs a few look-ups.
 *
 * Turns of parallel lines commute, so walks take them in rising order. A board's hash is a sum over
 * its cells, so a turn changes it by a sum over one line. */
#include "core/random.h"
#include "scramble/solve/solve.h"

#include <string.h>

enum { MOST_MOVES = 16, BOARDS_PER_WORD = 3, MOST_IN_A_SHELL = 40000000 };

typedef struct shell {
    uint64_t *words;
    uint64_t count;
} shell;

typedef struct meeting {
    wg_pool pool;
    int size;
    const wg_cell *goal;
    wg_cell *cells;   /* where the walk has got to */
    uint64_t *places; /* for each row, then each column: its cells' random factors, twice over */
    uint64_t *hashes; /* for each depth, those of the boards one move on */
    shell shells[MOST_MOVES / 2 + 1];
    int shell_count;
    bool is_building;
    wg_move path[MOST_MOVES];
    int64_t steps;
} meeting;

/* The number of walks of so many moves. */
static double count_walks(int size, int moves)
{
    double ending_in[WG_MAX_BOARD], total = 1; /* by line, for one of the two axes */
    for (int move = 0; move < moves; move++) {
        double before = move ? total / 2 : 1; /* those that a line may follow */
        total = 0;
        for (int line = 0; line < size; line++) {
            double earlier = move ? ending_in[line] : 0;
            ending_in[line] = before * (size - 1);
            before += earlier;
            total += 2 * ending_in[line];
        }
    }
    return total;
}

static int shell_for(int size, int moves)
{
    int depth = moves / 2;
    while (count_walks(size, depth) > MOST_IN_A_SHELL)
        depth--;
    return depth;
}

/* Hashing a board, and a likely cache miss. */
static int steps_per_board(int size)
{
    return 3 * size / 2 + 10;
}

double wg_proof_steps(int size, int moves)
{
    if (moves > MOST_MOVES)
        return 1e30;
    int depth = shell_for(size, moves);
    return (count_walks(size, depth) + count_walks(size, moves - depth)) * steps_per_board(size);
}

static uint64_t letter_value(wg_cell cell)
{
    return ((uint64_t)cell * 0x9E3779B97F4A7C15 ^ 0x5851F42D4C957F2D) * (2 * (uint64_t)cell + 1) >>
           7;
}

static uint64_t *word_for(const shell *filter, uint64_t hash)
{
    return &filter->words[(hash >> 32) * filter->count >> 32];
}

static uint64_t bits_for(uint64_t hash)
{
    return (uint64_t)1 << (hash >> 8 & 63) | (uint64_t)1 << (hash >> 14 & 63) |
           (uint64_t)1 << (hash >> 20 & 63) | (uint64_t)1 << (hash >> 26 & 63);
}

/* Lines are numbered rows first. After a turn of `last`, its axis goes on only with later lines. */
static bool may_follow(int size, int last, int line)
{
    return line > last || (line < size && last >= size);
}

static inline __attribute__((always_inline)) int
hash_moves_of(const meeting *self, int size, uint64_t hash, int last, uint64_t *hashes)
{
    int count = 0;
    for (int line = 0; line < 2 * size; line++) {
        if (!may_follow(size, last, line))
            continue;
        const wg_cell *cells = self->cells + (line < size ? line * size : line - size);
        const uint64_t *places = self->places + line * 2 * size;
        uint64_t values[WG_MAX_BOARD], rest = hash;
        for (int i = 0; i < size; i++) {
            values[i] = letter_value(cells[line < size ? i : i * size]);
            rest -= values[i] * places[i];
        }
        for (int distance = 1; distance < size; distance++) {
            uint64_t turned = rest;
            for (int i = 0; i < size; i++)
                turned += values[i] * places[i + distance];
            hashes[count++] = turned;
        }
    }
    return count;
}

/* Lists the hashes after each move that may follow. The small sizes get unrolled copies. */
static int hash_moves(const meeting *self, uint64_t hash, int last, uint64_t *hashes)
{
    return self->size == 4   ? hash_moves_of(self, 4, hash, last, hashes)
           : self->size == 5 ? hash_moves_of(self, 5, hash, last, hashes)
                             : hash_moves_of(self, self->size, hash, last, hashes);
}

/* Walks `left` more moves, and builds shell `depth` from the ends or asks it about them. Returns
 * true with a whole route in the path. */
static bool walk(meeting *self, uint64_t hash, int last, int made, int left, int depth)
{
    int size = self->size;
    if (left == 0 && depth == 0)
        return memcmp(self->cells, self->goal, wg_board_bytes(size)) == 0;
    if (left == 0)
        return walk(self, hash, -1, made, 1, depth - 1);
    uint64_t *hashes = self->hashes + made * 2 * size * size;
    const shell *filter = &self->shells[depth];
    int count = hash_moves(self, hash, last, hashes);
    self->steps -= count * steps_per_board(size);
    if (left == 1 && self->is_building) {
        for (int i = 0; i < count; i++)
            *word_for(filter, hashes[i]) |= bits_for(hashes[i]);
        return false;
    }
    bool any = left > 1;
    for (int i = 0; i < count && left == 1; i++) /* no branch, so the cache misses overlap */
        any |= !(bits_for(hashes[i]) & ~*word_for(filter, hashes[i]));
    for (int line = 0; line < 2 * size && any && self->steps > 0; line++)
        for (int distance = 1; distance < size && may_follow(size, last, line); distance++) {
            uint64_t next = *hashes++;
            if (left == 1 && bits_for(next) & ~*word_for(filter, next))
                continue;
            wg_move move = self->path[made] = (wg_move){line >= size, line % size, distance};
            wg_rotate(self->cells, size, move);
            if (walk(self, next, line, made + 1, left - 1, depth))
                return true;
            wg_rotate(self->cells, size, wg_move_inverse(move));
        }
    return false;
}

static uint64_t start_from(meeting *self, const wg_cell *cells)
{
    uint64_t hash = 0;
    memcpy(self->cells, cells, wg_board_bytes(self->size));
    for (int at = 0; at < self->size * self->size; at++)
        hash += letter_value(cells[at]) *
                self->places[at / self->size * 2 * self->size + at % self->size];
    return hash;
}

static bool build_shell(meeting *self)
{
    int depth = self->shell_count++;
    shell *filter = &self->shells[depth];
    filter->count = (uint64_t)count_walks(self->size, depth) / BOARDS_PER_WORD + 64;
    filter->words = WG_NEW(&self->pool, uint64_t, (size_t)filter->count);
    if (!filter->words)
        return false;
    uint64_t hash = start_from(self, self->goal);
    self->is_building = true;
    if (depth == 0)
        *word_for(filter, hash) = bits_for(hash);
    else
        walk(self, hash, -1, 0, depth, depth);
    self->is_building = false;
    return true;
}

static bool prepare(meeting *self, int most)
{
    size_t size = (size_t)self->size;
    self->cells = WG_NEW(&self->pool, wg_cell, size * size);
    self->places = WG_NEW(&self->pool, uint64_t, 4 * size * size);
    self->hashes = WG_NEW(&self->pool, uint64_t, 2 * size * size * (size_t)most);
    wg_random random = {0};
    for (size_t at = 0; at < size * size && !self->pool.failed; at++) {
        uint64_t *in_row = self->places + at / size * 2 * size + at % size;
        uint64_t *in_column = self->places + (size + at % size) * 2 * size + at / size;
        in_row[0] = in_row[size] = in_column[0] = in_column[size] = wg_random_next(&random) | 1;
    }
    return !self->pool.failed;
}

/* A long length has many routes if it has any, so it is worth starting with part of its price. */
static bool is_worth_trying(const meeting *self, int moves)
{
    return wg_proof_steps(self->size, moves) <=
           (double)self->steps * (self->size == WG_MIN_BOARD ? 32 : 1);
}

bool wg_meet_in_the_middle(const wg_trip *trip, int *least, int most, int64_t *steps,
                           wg_route *route)
{
    meeting self = {.size = trip->size, .goal = trip->goal, .steps = *steps};
    most = WG_MIN(most, MOST_MOVES);
    if (*least > most || !is_worth_trying(&self, *least) || !prepare(&self, WG_MAX(most, 1)))
        most = -1;
    for (; *least <= most && is_worth_trying(&self, *least); ++*least) {
        int depth = shell_for(trip->size, *least);
        while (self.shell_count <= depth && build_shell(&self))
            continue;
        if (self.pool.failed)
            break;
        if (walk(&self, start_from(&self, trip->start), -1, 0, *least - depth, depth)) {
            route->moves.size = 0;
            for (int i = 0; i < *least; i++)
                wg_route_add(route, self.path[i], trip->size);
            break;
        }
        if (self.steps <= 0)
            break;
    }
    *steps = WG_MAX(self.steps, 0);
    bool has_memory = !self.pool.failed;
    wg_pool_free(&self.pool);
    return has_memory;
}
