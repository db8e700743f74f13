#include "trail/make/floor.h"

#include <stdlib.h>

enum { LARGE_PATCH = 64 }; /* which some of the words are taken to fill */

bool wg_floor_init(wg_floor *floor, wg_pool *pool, wg_hunt *trail)
{
    const wg_grid *grid = &trail->grid;
    const wg_list *list = trail->list;
    size_t size = (size_t)grid->size;
    *floor = (wg_floor){.trail = trail,
                        .cells = grid->cells,
                        .stride = grid->stride,
                        .way_step = trail->rule == WG_TURNS_SQUARE ? 2 : 1,
                        .owners = WG_NEW(pool, uint32_t, size),
                        .crossed = WG_NEW(pool, uint8_t, size),
                        .left = WG_NEW(pool, uint32_t, list->count),
                        .visits = WG_NEW(pool, uint32_t, size),
                        .queue = WG_NEW(pool, int, size)};
    if (pool->failed)
        return false;
    for (int direction = 0; direction < WG_DIRECTIONS; direction++)
        floor->steps[direction] = wg_grid_step(grid, direction);
    for (int at = 0; at < grid->size; at++)
        floor->spare += grid->cells[at] == WG_EMPTY;
    for (uint32_t word = 0; word < list->count; word++) {
        floor->left[floor->left_count++] = word;
        floor->spare -= list->words[word].length;
    }
    return true;
}

void wg_lift_word(wg_floor *floor, uint32_t word)
{
    wg_grid *grid = &floor->trail->grid;
    const int *cells = wg_route_of(floor->trail, word)->at;
    for (int i = 0; i < floor->trail->list->words[word].length; i++) {
        grid->cells[cells[i]] = WG_EMPTY;
        floor->owners[cells[i]] = 0;
        if (i && wg_direction_between(grid, cells[i - 1], cells[i]) % 2)
            *wg_corner_between(floor, cells[i - 1], cells[i]) = 0;
    }
    floor->left[floor->left_count++] = word;
}

static wg_patch flood(wg_floor *floor, int from, int *queue)
{
    int count = 0;
    floor->visits[queue[count++] = from] = floor->visit;
    for (int i = 0; i < count; i++)
        for (int direction = 0; direction < WG_DIRECTIONS; direction += floor->way_step) {
            int to = queue[i] + floor->steps[direction];
            if (floor->visits[to] != floor->visit && wg_is_open(floor, queue[i], direction))
                floor->visits[queue[count++] = to] = floor->visit;
        }
    return (wg_patch){queue, count};
}

/* With no diagonals, a word takes the squares of a chessboard in turn. So a patch can have more of
 * one colour only by the number of words whose length is odd. */
static int imbalance_of(const wg_floor *floor, wg_patch patch)
{
    int balance = 0;
    for (int i = 0; i < patch.count && floor->way_step == 2; i++)
        balance += (patch.cells[i] / floor->stride + patch.cells[i] % floor->stride) % 2 * 2 - 1;
    return abs(balance);
}

bool wg_survey_floor(wg_floor *floor, wg_patch *smallest)
{
    const wg_hunt *trail = floor->trail;
    uint64_t sums = 1; /* a bit for each number of cells that some of the words have together */
    int odd = floor->spare, spare = floor->spare, *queue = floor->queue;
    for (size_t i = 0; i < floor->left_count; i++) {
        int length = trail->list->words[floor->left[i]].length;
        sums |= length < LARGE_PATCH ? sums << length : 0;
        odd += length % 2;
    }
    floor->visit++;
    *smallest = (wg_patch){0};
    for (int at = floor->stride; at < trail->grid.size && spare >= 0 && odd >= 0; at++) {
        if (floor->cells[at] != WG_EMPTY || floor->visits[at] == floor->visit)
            continue;
        wg_patch patch = flood(floor, at, queue);
        int filled = patch.count;
        while (filled < LARGE_PATCH && !(sums >> filled & 1))
            filled--;
        queue += patch.count;
        spare -= patch.count - filled;
        odd -= imbalance_of(floor, patch);
        if (filled && (!smallest->count || patch.count < smallest->count))
            *smallest = patch;
    }
    return spare >= 0 && odd >= 0;
}
