#include "search/place/costmap.h"

enum { LANES = 8, WINDOW = 2048, NOISE_SHIFTS = 2048, NOISE = 4 };
enum { NEGLECT = 145, NEGLECT_FADE_BITS = 6, NEGLECT_PER_RENT = 128 };

typedef uint16_t lanes __attribute__((vector_size(2 * LANES)));
typedef int16_t signed_lanes __attribute__((vector_size(2 * LANES)));

static lanes load(const uint16_t *from)
{
    lanes loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

static lanes spread(int value)
{
    return (lanes){0} + (uint16_t)value;
}

static bool any(signed_lanes mask)
{
    uint64_t halves[2];
    memcpy(halves, &mask, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

bool wg_costmap_init(wg_costmap *map, wg_pool *pool, const wg_placement *placement,
                     wg_random *random)
{
    size_t size = (size_t)placement->grid.size + LANES;
    map->placement = placement;
    map->neglect = WG_NEW(pool, uint16_t, size);
    map->rent = WG_NEW(pool, uint16_t, size);
    map->noise = WG_NEW(pool, uint16_t, NOISE_SHIFTS + WINDOW + 2 * LANES);
    for (int axis = 0; axis < WG_AXES; axis++) {
        uint16_t *arrays = WG_NEW(pool, uint16_t, 5 * size);
        if (pool->failed)
            return false;
        map->axes[axis] = (wg_axis_costs){arrays, arrays + size, arrays + 2 * size,
                                          arrays + 3 * size, arrays + 4 * size};
        for (int at = placement->grid.size - 1; at >= 0; at--)
            if (placement->grid.cells[at] != WG_WALL)
                arrays[at] = (uint16_t)(1 + arrays[at + placement->steps[axis]]);
    }
    /* Geometric noise makes the cheapest noisy spot a draw that favours cheap spots smoothly. */
    for (int i = 0; i < NOISE_SHIFTS + WINDOW + 2 * LANES; i++) {
        uint64_t bits = wg_random_next(random);
        map->noise[i] = (uint16_t)((int)((bits >> 32) * NOISE >> 32) -
                                   NOISE * __builtin_ctzll(bits | 1U << 15));
    }
    return true;
}

void wg_costmap_review_rents(wg_costmap *map)
{
    const wg_cell *cells = map->placement->grid.cells;
    int size = map->placement->grid.size;
    uint16_t *neglect = map->neglect, *rent = map->rent;
    uint64_t total = 0;
    for (int at = 0; at < size; at++) {
        neglect[at] = (uint16_t)(neglect[at] - (neglect[at] >> NEGLECT_FADE_BITS) +
                                 (cells[at] == WG_EMPTY) * NEGLECT);
        total += neglect[at];
    }
    int16_t mean = (int16_t)(total / (uint64_t)map->placement->area);
    for (int at = 0; at < size; at++)
        rent[at] = (uint16_t)((int16_t)(mean - neglect[at]) / NEGLECT_PER_RENT);
}

void wg_costmap_charge(wg_costmap *map, uint32_t word, int amount)
{
    wg_run run = wg_placement_run(map->placement, word, map->placement->spots[word]);
    int step = map->placement->steps[run.axis], last = run.first + (run.length - 1) * step;
    uint16_t weight = (uint16_t)amount;
    for (int axis = 0; axis < WG_AXES; axis++) {
        uint16_t *costs = axis == run.axis ? map->axes[axis].along : map->axes[axis].across;
        for (int at = run.first; at < last + (axis != run.axis); at += step)
            costs[at] = (uint16_t)(costs[at] + weight);
    }
    wg_axis_costs *own = &map->axes[run.axis];
    own->begins[run.first] = (uint16_t)(own->begins[run.first] + weight);
    own->ends[last] = (uint16_t)(own->ends[last] + weight);
}

typedef struct survey {
    lanes letters[WG_MAX_WORD_CELLS];
    lanes bonus;
    int length;
    int first, end; /* the cells at which a spot may begin */
    const uint16_t *noise, *rent;
    int cheapest;
    wg_spot best;
} survey;

typedef struct tally {
    lanes common, forward, backward;
} tally;

/* Adds cell `i` of the spots. `clash` is what a different letter there would cost. */
static inline void add_cell(tally *sum, const survey *self, int i, lanes there, lanes across,
                            lanes clash)
{
    lanes saving = clash + ((lanes)(across != 0) & self->bonus);
    sum->common += clash;
    sum->forward += (lanes)(there == self->letters[i]) & saving;
    sum->backward += (lanes)(there == self->letters[self->length - 1 - i]) & saving;
}

/* Prices the spots that begin at LANES neighbouring cells, read forward and backward. End to end,
 * two words on one axis may share a cell, so at the ends they count as crossing. */
static inline void price(const survey *self, const wg_axis_costs *costs, const wg_cell *cells,
                         int at, int step, lanes prices[2])
{
    tally sum = {.common = load(costs->along + at) + load(self->rent + at)};
    lanes across = load(costs->across + at);
    add_cell(&sum, self, 0, load(cells + at), across, across + load(costs->ends + at));
    for (int i = 1; at += step, i < self->length - 1; i++) {
        across = load(costs->across + at);
        sum.common += load(costs->begins + at) + load(self->rent + at);
        add_cell(&sum, self, i, load(cells + at), across, across);
    }
    across = load(costs->across + at);
    sum.common += load(self->rent + at);
    add_cell(&sum, self, self->length - 1, load(cells + at), across,
             across + load(costs->begins + at));
    prices[0] = sum.common - sum.forward;
    prices[1] = sum.common - sum.backward;
}

static int survey_axis(survey *self, const wg_costmap *map, int axis, const int *surcharges)
{
    const wg_axis_costs *costs = &map->axes[axis];
    int step = map->placement->steps[axis], blocks = 0;
    for (int at = self->first; at < self->end; at += LANES) {
        signed_lanes fits =
            (signed_lanes)load(costs->room + at) >= (signed_lanes)spread(self->length);
        if (!any(fits))
            continue;
        lanes prices[2];
        price(self, costs, map->placement->grid.cells, at, step, prices);
        blocks++;
        for (int backward = 0; backward < 2; backward++) {
            int direction = wg_direction_of(axis, backward);
            const uint16_t *noise = self->noise + (at - self->first) + direction;
            signed_lanes total =
                (signed_lanes)(prices[backward] + load(noise) + spread(surcharges[direction]));
            if (surcharges[direction] == WG_BARRED ||
                !any(fits & (total < (signed_lanes)spread(self->cheapest))))
                continue;
            for (int lane = 0; lane < LANES; lane++)
                if (fits[lane] && total[lane] < self->cheapest) {
                    self->cheapest = total[lane];
                    self->best =
                        (wg_spot){at + lane + backward * (self->length - 1) * step, direction};
                }
        }
    }
    return blocks;
}

wg_spot wg_costmap_cheapest(const wg_costmap *map, const wg_bid *bid, wg_random *random,
                            int64_t *steps)
{
    const wg_grid *grid = &map->placement->grid;
    const wg_word *word = &map->placement->list->words[bid->word];
    survey self;
    for (int i = 0; i < word->length; i++)
        self.letters[i] = spread(map->placement->is_apart ? WG_WALL : word->cells[i]);
    self.bonus = spread(bid->bonus);
    self.length = word->length;
    self.first = grid->stride + 1;
    self.end = grid->size - grid->stride;
    if (self.end - self.first > WINDOW) {
        int middle = wg_random_between(random, self.first, self.end);
        self.first = WG_MAX(self.first, WG_MIN(middle - WINDOW / 2, self.end - WINDOW));
        self.end = self.first + WINDOW;
    }
    self.rent = map->rent;
    self.cheapest = bid->limit;
    self.best = (wg_spot){0};
    for (int axis = 0; axis < WG_AXES; axis++) {
        self.noise = map->noise + wg_random_below(random, NOISE_SHIFTS);
        if (bid->surcharges[wg_direction_of(axis, false)] != WG_BARRED ||
            bid->surcharges[wg_direction_of(axis, true)] != WG_BARRED)
            *steps -= (int64_t)survey_axis(&self, map, axis, bid->surcharges) * (word->length + 4);
    }
    return self.best;
}
