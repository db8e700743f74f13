#include "search/place/scatter.h"

enum { TRIES_PER_DIRECTION = 24, TRIES_IN_QUARTER = 4, CROSSING_TRIES = 60 };

/* A coordinate from which a word can run `step` on this dimension, in one half or WG_ANYWHERE. */
static int random_coordinate(int size, int length, int step, int half, uint32_t bits)
{
    uint32_t choices = (uint32_t)(step ? size - length + 1 : size);
    if (half != WG_ANYWHERE)
        bits = bits >> 1 | (uint32_t)half << 31;
    return (int)((uint64_t)bits * choices >> 32) + (step < 0 ? length - 1 : 0);
}

bool wg_can_run(const wg_grid *grid, int length, int direction)
{
    const wg_compass_point *way = &wg_compass[direction];
    return (!way->down || length <= grid->height) && (!way->right || length <= grid->width);
}

int wg_start_in(const wg_grid *grid, int length, int direction, int quarter, wg_random *random)
{
    const wg_compass_point *way = &wg_compass[direction];
    uint64_t bits = wg_random_next(random);
    bool anywhere = quarter == WG_ANYWHERE;
    int row = random_coordinate(grid->height, length, way->down,
                                anywhere ? WG_ANYWHERE : quarter / 2, (uint32_t)bits);
    int col = random_coordinate(grid->width, length, way->right,
                                anywhere ? WG_ANYWHERE : quarter % 2, (uint32_t)(bits >> 32));
    return wg_grid_index(grid, row, col);
}

int wg_random_start(const wg_grid *grid, int length, int direction, wg_random *random)
{
    return wg_can_run(grid, length, direction)
               ? wg_start_in(grid, length, direction, WG_ANYWHERE, random)
               : 0;
}

bool wg_try_spot(wg_placement *placement, uint32_t word, wg_spot spot, bool careful)
{
    if (wg_placement_fit(placement, word, spot) < 0)
        return false;
    wg_run stray;
    wg_placement_place(placement, word, spot);
    if (!careful || !wg_placement_stray_by(placement, word, &stray))
        return true;
    wg_placement_lift(placement, word);
    return false;
}

/* The direction is drawn before the position and kept for many tries. Otherwise diagonals, which
 * fit less often, would come out rare. */
static int draw_direction(unsigned choices, wg_random *random)
{
    uint32_t listed = 0, count = 0;
    for (uint32_t direction = 0; direction < WG_DIRECTIONS; direction++) {
        uint32_t is_choice = choices >> direction & 1;
        listed |= is_choice * direction << 4 * count;
        count += is_choice;
    }
    return (int)(listed >> 4 * wg_random_below(random, count) & 7);
}

/* Each direction's key is its uses, then a random byte, and then the direction itself. */
int wg_draw_least_used(const wg_placement *placement, unsigned directions, wg_random *random)
{
    uint64_t bits = wg_random_next(random);
    uint32_t least = UINT32_MAX;
    for (uint32_t direction = 0; direction < WG_DIRECTIONS; direction++, bits >>= 8) {
        uint32_t key =
            ((uint32_t)placement->uses[direction] << 8 | (uint8_t)bits) * WG_DIRECTIONS + direction;
        least = WG_MIN(least, key | ((directions >> direction & 1) - 1));
    }
    return (int)(least % WG_DIRECTIONS);
}

/* Tries spots through letters of placed words, and takes the one that crosses most. */
static bool try_crossing(wg_placement *placement, const wg_plan *plan, size_t rank, int direction,
                         wg_random *random)
{
    uint32_t word = plan->order[rank];
    const wg_word *entry = &plan->list->words[word];
    int step = wg_grid_step(&placement->grid, direction), most_shared = 0;
    wg_spot best = {0};
    for (int tries = 0; tries < CROSSING_TRIES; tries++) {
        uint32_t other = plan->order[wg_random_below(random, (uint32_t)rank)];
        wg_spot there = placement->spots[other];
        int along = wg_random_between(random, 0, plan->list->words[other].length - 1);
        int cell = there.start + along * wg_grid_step(&placement->grid, there.direction);
        for (int i = 0; i < entry->length && there.start; i++) {
            wg_spot spot = {cell - i * step, direction};
            if (entry->cells[i] != placement->grid.cells[cell] || spot.start <= 0 ||
                spot.start >= placement->grid.size)
                continue;
            int shared = wg_placement_fit(placement, word, spot);
            if (shared > most_shared) {
                most_shared = shared;
                best = spot;
            }
        }
    }
    return best.start && wg_try_spot(placement, word, best, true);
}

bool wg_scatter_word(wg_placement *placement, const wg_plan *plan, size_t rank, int quarter,
                     bool careful, wg_random *random)
{
    uint32_t word = plan->order[rank];
    int length = plan->list->words[word].length;
    for (unsigned untried = plan->recipe->directions; untried;) {
        int direction = wg_plan_is_even(plan) ? wg_draw_least_used(placement, untried, random)
                                              : draw_direction(untried, random);
        untried &= ~(1U << direction);
        if (!wg_can_run(&placement->grid, length, direction))
            continue;
        if (plan->recipe->crossing && rank > 0 &&
            try_crossing(placement, plan, rank, direction, random))
            return true;
        for (int tries = 0; tries < TRIES_PER_DIRECTION; tries++) {
            int start = wg_start_in(&placement->grid, length, direction,
                                    tries < TRIES_IN_QUARTER ? quarter : WG_ANYWHERE, random);
            if (wg_try_spot(placement, word, (wg_spot){start, direction}, careful))
                return true;
        }
    }
    return false;
}

size_t wg_scatter(wg_placement *placement, const wg_plan *plan, bool careful, wg_random *random)
{
    uint32_t quarters[] = {0, 1, 2, 3};
    size_t left = 0;
    for (size_t rank = 0; rank < plan->long_words; rank++) {
        int quarter = (int)wg_random_draw(random, quarters, rank % 4, 4);
        left += !wg_scatter_word(placement, plan, rank,
                                 wg_plan_is_even(plan) ? quarter : WG_ANYWHERE, careful, random);
    }
    return left;
}

bool wg_scatter_singles(wg_placement *placement, const wg_plan *plan, wg_random *random)
{
    int size = placement->grid.size;
    for (size_t rank = plan->long_words; rank < plan->list->count; rank++) {
        int direction = draw_direction(plan->recipe->directions, random);
        int start = 0, tries = 0;
        do /* at random, and then every cell in turn */
            start = tries < TRIES_PER_DIRECTION ? wg_random_between(random, 0, size - 1)
                                                : (start + 1) % size;
        while (!wg_try_spot(placement, plan->order[rank], (wg_spot){start, direction}, true) &&
               ++tries < TRIES_PER_DIRECTION + size);
        if (!placement->spots[plan->order[rank]].start)
            return false;
    }
    return true;
}

bool wg_scatter_over(wg_placement *placement, const wg_plan *plan, uint32_t word, int cell,
                     wg_random *random)
{
    for (int tries = 0; tries < CROSSING_TRIES; tries++) {
        int direction = draw_direction(plan->recipe->directions, random);
        int start = cell - wg_random_between(random, 0, plan->list->words[word].length - 1) *
                               wg_grid_step(&placement->grid, direction);
        if (start > 0 && start < placement->grid.size &&
            wg_try_spot(placement, word, (wg_spot){start, direction}, true))
            return true;
    }
    return false;
}
