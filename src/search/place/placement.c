#include "search/place/placement.h"

wg_placement *wg_placement_new(const wg_list *list, const wg_matcher *matcher, int width,
                               int height)
{
    wg_placement *placement = wg_pool_new_owner(sizeof *placement);
    if (!placement)
        return NULL;
    wg_pool *pool = &placement->pool;
    wg_grid_init(&placement->grid, pool, width, height);
    placement->cover = WG_NEW(pool, uint8_t, (size_t)placement->grid.size);
    placement->links = wg_pool_alloc(pool, (size_t)placement->grid.size, sizeof *placement->links);
    placement->spots = WG_NEW(pool, wg_spot, list->count);
    if (pool->failed) {
        wg_placement_free(placement);
        return NULL;
    }
    placement->list = list;
    placement->matcher = matcher;
    placement->area = width * height;
    for (int axis = 0; axis < WG_AXES; axis++)
        placement->steps[axis] = wg_grid_step(&placement->grid, wg_direction_of(axis, false));
    return placement;
}

void wg_placement_free(wg_placement *placement)
{
    if (placement)
        wg_pool_free(&placement->pool);
}

/* Two cells that it shares are seldom neighbours, so the first loop leaves their links alone. It
 * counts clashes, since a branch on each would be mispredicted. */
int wg_placement_fit(const wg_placement *placement, uint32_t word, wg_spot spot)
{
    const wg_word *entry = &placement->list->words[word];
    int step = wg_grid_step(&placement->grid, spot.direction), axis = wg_axis_of(spot.direction);
    int last = spot.start + (entry->length - 1) * step, shared = 0, filled = 0;
    for (int i = 0, at = spot.start; i < entry->length; i++, at += step) {
        wg_cell cell = placement->grid.cells[at];
        if (cell == WG_WALL)
            return -1;
        shared += cell == entry->cells[i];
        filled += cell != WG_EMPTY;
    }
    if (filled > (entry->length == 1 || placement->is_apart ? 0 : shared))
        return -1;
    for (int at = spot.start; at != last && shared > 1; at += step)
        if (placement->links[WG_MIN(at, at + step)][axis])
            return -1;
    return shared;
}

static void set_links(wg_placement *placement, wg_run run, uint32_t owner)
{
    int step = placement->steps[run.axis];
    for (int i = 0; i < run.length - 1; i++)
        placement->links[run.first + i * step][run.axis] = owner;
}

void wg_placement_place(wg_placement *placement, uint32_t word, wg_spot spot)
{
    const wg_word entry = placement->list->words[word];
    wg_cell *cells = placement->grid.cells; /* a store to `cover` would have it read again */
    uint8_t *cover = placement->cover;
    int step = wg_grid_step(&placement->grid, spot.direction), fresh = 0;
    set_links(placement, wg_placement_run(placement, word, spot), word + 1);
    for (int i = 0, at = spot.start; i < entry.length; i++, at += step) {
        cells[at] = entry.cells[i];
        fresh += cover[at]++ == 0;
    }
    placement->covered += fresh;
    placement->spots[word] = spot;
    placement->uses[spot.direction]++;
}

void wg_placement_lift(wg_placement *placement, uint32_t word)
{
    wg_spot *spot = &placement->spots[word];
    wg_run run = wg_placement_run(placement, word, *spot);
    for (int i = 0, at = run.first; i < run.length; i++, at += placement->steps[run.axis])
        if (--placement->cover[at] == 0) {
            placement->grid.cells[at] = WG_EMPTY;
            placement->covered--;
        }
    set_links(placement, run, 0);
    placement->uses[spot->direction]--;
    spot->start = 0;
}

int wg_placement_shared(const wg_placement *placement, uint32_t word)
{
    wg_run run = wg_placement_run(placement, word, placement->spots[word]);
    int shared = 0;
    for (int i = 0; i < run.length; i++)
        shared += placement->cover[run.first + i * placement->steps[run.axis]] > 1;
    return shared;
}

void wg_placement_erase_filler(wg_placement *placement)
{
    for (int at = 0; at < placement->grid.size; at++)
        if (!placement->cover[at] && placement->grid.cells[at] != WG_WALL)
            placement->grid.cells[at] = WG_EMPTY;
}

uint32_t wg_placement_word_at(const wg_placement *placement, int cell, uint32_t except)
{
    for (int arm = 0; arm < 2 * WG_AXES; arm++) {
        int axis = arm / 2;
        uint32_t owner = placement->links[cell - arm % 2 * placement->steps[axis]][axis];
        if (owner && owner - 1 != except)
            return owner - 1;
    }
    return WG_NO_WORD;
}

/* Looks along an axis for a stray that overlaps the run. Of the patterns that end at a cell only
 * the longest matters: if that lies inside a word, so do the others. */
static bool stray_over(const wg_placement *placement, wg_run run, wg_run *stray)
{
    const wg_matcher *matcher = placement->matcher;
    const wg_cell *cells = placement->grid.cells;
    int step = placement->steps[run.axis], at = run.first, position = 0;
    for (; position > 1 - matcher->longest && cells[at - step] >= WG_FIRST_LETTER; position--) {
        if (position <= -2 && !wg_matcher_may_hold(matcher, cells + at - step, step))
            break;
        at -= step;
    }
    uint32_t state = 0;
    for (; position < 0; position++, at += step)
        state = wg_matcher_step(matcher, state, cells[at]);
    for (; cells[at] >= WG_FIRST_LETTER; position++, at += step) {
        state = wg_matcher_step(matcher, state, cells[at]);
        int beyond = position - run.length + 1;
        if (beyond > 0 && state < matcher->deeper_than[WG_MIN(beyond, WG_MAX_WORD_CELLS)])
            break;
        int length = state & WG_MATCHED
                         ? wg_matcher_length(matcher, state, cells + at, step, WG_MAX_WORD_CELLS)
                         : 0;
        if (length > WG_MAX(beyond, 0)) {
            *stray = (wg_run){at - (length - 1) * step, length, run.axis};
            if (wg_placement_is_stray(placement, *stray))
                return true;
        }
    }
    return false;
}

static bool has_neighbour(const wg_placement *placement, wg_run run)
{
    const wg_cell *first = placement->grid.cells + run.first;
    int step = placement->steps[run.axis], past = run.length * step;
    return (first[-step] | first[past]) >= WG_FIRST_LETTER;
}

bool wg_placement_stray_at(const wg_placement *placement, int cell, wg_run *stray)
{
    for (int axis = 0; axis < WG_AXES; axis++)
        if (stray_over(placement, (wg_run){cell, 1, axis}, stray))
            return true;
    return false;
}

bool wg_placement_stray_by(const wg_placement *placement, uint32_t word, wg_run *stray)
{
    wg_run run = wg_placement_run(placement, word, placement->spots[word]);
    if (has_neighbour(placement, run) && stray_over(placement, run, stray))
        return true;
    for (int axis = 0; axis < WG_AXES; axis++)
        for (int i = 0; i < run.length && axis != run.axis; i++) {
            wg_run across = {run.first + i * placement->steps[run.axis], 1, axis};
            if (has_neighbour(placement, across) && stray_over(placement, across, stray))
                return true;
        }
    return false;
}
