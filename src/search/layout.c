#include "search/layout.h"

wg_layout *wg_layout_new(const wg_list *list, const wg_matcher *matcher, int width, int height)
{
    wg_layout *layout = wg_pool_new_owner(sizeof *layout);
    if (!layout)
        return NULL;
    wg_pool *pool = &layout->pool;
    wg_grid_init(&layout->grid, pool, width, height);
    layout->cover = WG_NEW(pool, uint8_t, (size_t)layout->grid.size);
    layout->links = wg_pool_alloc(pool, (size_t)layout->grid.size, sizeof *layout->links);
    layout->spots = WG_NEW(pool, wg_spot, list->count);
    if (pool->failed) {
        wg_layout_free(layout);
        return NULL;
    }
    layout->list = list;
    layout->matcher = matcher;
    layout->area = width * height;
    for (int axis = 0; axis < WG_AXES; axis++)
        layout->steps[axis] = wg_grid_step(&layout->grid, wg_direction_of(axis, false));
    return layout;
}

void wg_layout_free(wg_layout *layout)
{
    if (layout)
        wg_pool_free(&layout->pool);
}

int wg_layout_fit(const wg_layout *layout, uint32_t word, wg_spot spot)
{
    const wg_word *entry = &layout->list->words[word];
    int step = wg_grid_step(&layout->grid, spot.direction), axis = wg_axis_of(spot.direction);
    int shared = 0;
    for (int i = 0, at = spot.start; i < entry->length; i++, at += step) {
        wg_cell cell = layout->grid.cells[at];
        if (cell == WG_EMPTY)
            continue;
        if (cell != entry->cells[i] || entry->length == 1 ||
            (i > 0 && layout->links[WG_MIN(at, at - step)][axis]))
            return -1;
        shared++;
    }
    return shared;
}

static void set_links(wg_layout *layout, wg_run run, uint32_t owner)
{
    int step = layout->steps[run.axis];
    for (int i = 0; i < run.length - 1; i++)
        layout->links[run.first + i * step][run.axis] = owner;
}

void wg_layout_place(wg_layout *layout, uint32_t word, wg_spot spot)
{
    const wg_word *entry = &layout->list->words[word];
    int step = wg_grid_step(&layout->grid, spot.direction), fresh = 0;
    for (int i = 0, at = spot.start; i < entry->length; i++, at += step) {
        layout->grid.cells[at] = entry->cells[i];
        fresh += layout->cover[at]++ == 0;
    }
    set_links(layout, wg_layout_run(layout, word, spot), word + 1);
    layout->covered += fresh;
    layout->spots[word] = spot;
    layout->uses[spot.direction]++;
}

void wg_layout_lift(wg_layout *layout, uint32_t word)
{
    wg_spot *spot = &layout->spots[word];
    wg_run run = wg_layout_run(layout, word, *spot);
    for (int i = 0, at = run.first; i < run.length; i++, at += layout->steps[run.axis])
        if (--layout->cover[at] == 0) {
            layout->grid.cells[at] = WG_EMPTY;
            layout->covered--;
        }
    set_links(layout, run, 0);
    layout->uses[spot->direction]--;
    spot->start = 0;
}

void wg_layout_erase_filler(wg_layout *layout)
{
    for (int at = 0; at < layout->grid.size; at++)
        if (!layout->cover[at] && layout->grid.cells[at] != WG_WALL)
            layout->grid.cells[at] = WG_EMPTY;
}

uint32_t wg_layout_word_at(const wg_layout *layout, int cell, uint32_t except)
{
    for (int arm = 0; arm < 2 * WG_AXES; arm++) {
        int axis = arm / 2;
        uint32_t owner = layout->links[cell - arm % 2 * layout->steps[axis]][axis];
        if (owner && owner - 1 != except)
            return owner - 1;
    }
    return WG_NO_WORD;
}

/* Looks along an axis for a stray that overlaps the run. Of the patterns that end at a cell only
 * the longest matters: if that lies inside a word, so do the others. */
static bool stray_over(const wg_layout *layout, wg_run run, wg_run *stray)
{
    const wg_matcher *matcher = layout->matcher;
    const wg_cell *cells = layout->grid.cells;
    int step = layout->steps[run.axis], at = run.first, position = 0;
    for (; position > 1 - matcher->longest && cells[at - step] >= WG_FIRST_LETTER; position--)
        at -= step;
    uint32_t state = 0;
    for (; position < 0; position++, at += step)
        state = wg_matcher_step(matcher, state, cells[at]);
    for (; cells[at] >= WG_FIRST_LETTER; position++, at += step) {
        state = wg_matcher_step(matcher, state, cells[at]);
        int beyond = position - run.length + 1;
        if (beyond > 0 && wg_matcher_node(matcher, state)->depth <= beyond)
            break;
        int length = state & WG_MATCHED ? wg_matcher_length(matcher, state) : 0;
        if (length > WG_MAX(beyond, 0)) {
            *stray = (wg_run){at - (length - 1) * step, length, run.axis};
            if (wg_layout_is_stray(layout, *stray))
                return true;
        }
    }
    return false;
}

static bool has_neighbour(const wg_layout *layout, wg_run run)
{
    const wg_cell *first = layout->grid.cells + run.first;
    int step = layout->steps[run.axis], past = run.length * step;
    return (first[-step] | first[past]) >= WG_FIRST_LETTER;
}

bool wg_layout_stray_at(const wg_layout *layout, int cell, wg_run *stray)
{
    for (int axis = 0; axis < WG_AXES; axis++)
        if (stray_over(layout, (wg_run){cell, 1, axis}, stray))
            return true;
    return false;
}

bool wg_layout_stray_by(const wg_layout *layout, uint32_t word, wg_run *stray)
{
    wg_run run = wg_layout_run(layout, word, layout->spots[word]);
    if (has_neighbour(layout, run) && stray_over(layout, run, stray))
        return true;
    for (int axis = 0; axis < WG_AXES; axis++)
        for (int i = 0; i < run.length && axis != run.axis; i++) {
            wg_run across = {run.first + i * layout->steps[run.axis], 1, axis};
            if (has_neighbour(layout, across) && stray_over(layout, across, stray))
                return true;
        }
    return false;
}
