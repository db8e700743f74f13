/* The cells of a trail while it is being laid: which are free, and whether the words left could
 * fill them. */
#ifndef WG_TRAIL_MAKE_FLOOR_H
#define WG_TRAIL_MAKE_FLOOR_H

#include "trail/route.h"

typedef struct wg_floor {
    wg_hunt *trail;
    const wg_cell *cells; /* the trail's */
    int stride, steps[WG_DIRECTIONS];
    int way_step;     /* from one direction that the rule allows to the next */
    uint32_t *owners; /* by cell: 1 more than its word, or 0 */
    uint8_t *crossed; /* by cell: a diagonal step passes its lower right corner */
    uint32_t *left;   /* the words that are not laid */
    size_t left_count;
    int spare; /* the cells that filler is to take */
    uint32_t *visits, visit;
    int *queue;
} wg_floor;

/* The trail's grid has its outline, and no letters. False without memory. */
bool wg_floor_init(wg_floor *floor, wg_pool *pool, wg_hunt *trail);

static inline uint8_t *wg_corner_between(const wg_floor *floor, int from, int to)
{
    return &floor->crossed[(from + to - floor->stride - 1) / 2];
}

/* Whether a step leads to a free cell, and crosses no other. */
static inline bool wg_is_open(const wg_floor *floor, int from, int direction)
{
    int to = from + floor->steps[direction];
    return floor->cells[to] == WG_EMPTY && !(direction % 2 && *wg_corner_between(floor, from, to));
}

static inline int wg_count_exits(const wg_floor *floor, int cell)
{
    int exits = 0;
    for (int direction = 0; direction < WG_DIRECTIONS; direction += floor->way_step)
        exits += wg_is_open(floor, cell, direction);
    return exits;
}

/* Takes a word up, and puts it among those that are left. */
void wg_lift_word(wg_floor *floor, uint32_t word);

/* Free cells that steps join. They stay in the floor's queue until the next survey. */
typedef struct wg_patch {
    const int *cells;
    int count;
} wg_patch;

/* Whether the words left could fill each patch, as far as their lengths tell. If so, it gives the
 * smallest patch that one of them fits. */
bool wg_survey_floor(wg_floor *floor, wg_patch *smallest);

#endif
