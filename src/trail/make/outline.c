#include "trail/make/outline.h"

#include "trail/route.h"

#include <stdlib.h>

/* A grid that is a little taller than it is wide suits both a page and a phone. */
enum { TALLER_BY = 2 };
enum {
    COST_HOLE = 2,
    COST_SKEW = 3,
    COST_LOPSIDED = 40,
    COST_PAST_ROOM = 25,
    HOPELESS = INT32_MAX
};

static int cost_of(wg_needs needs, int width, int height)
{
    bool is_plain = wg_shape_is_plain(needs.shape);
    int holes =
        (is_plain ? width * height : wg_shape_area(needs.shape, width, height)) - needs.cells;
    if (holes < 0 || width + height < needs.longest ||
        (needs.span && WG_MIN(width, height) > needs.span))
        return HOPELESS;
    int past_room = needs.room.width ? WG_MAX(width - needs.room.width, 0) +
                                           WG_MAX(height - needs.room.height, 0)
                                     : 0;
    return COST_HOLE * holes + COST_SKEW * abs(height - width - TALLER_BY) * is_plain +
           COST_LOPSIDED * (holes % 2 && width % 2 == 0) + COST_PAST_ROOM * past_room;
}

/* A shape is square, and a mask keeps its proportions. */
static bool suits_shape(const wg_shape *shape, int width, int height)
{
    if (shape->width)
        return height == WG_MAX(1, (width * shape->height + shape->width / 2) / shape->width);
    return wg_shape_is_plain(shape) ||
           (width == height && wg_shape_good_side(shape, width) == width);
}

wg_size wg_choose_outline(wg_needs needs, int rank)
{
    enum { RANKS = 4 };
    struct {
        wg_size size;
        int cost;
    } best[RANKS + 1];
    int count = 0;
    for (int width = 1; width <= WG_MOST_TRAIL_SIDE; width++)
        for (int height = (needs.cells + width - 1) / width; height <= WG_MOST_TRAIL_SIDE;
             height++) {
            int cost = suits_shape(needs.shape, width, height) ? cost_of(needs, width, height)
                                                               : HOPELESS,
                place = count;
            for (; place > 0 && best[place - 1].cost > cost; place--)
                best[place] = best[place - 1];
            best[place].size = (wg_size){width, height, false};
            best[place].cost = cost;
            count += count < RANKS && cost != HOPELESS;
            if (count == RANKS && cost != HOPELESS &&
                COST_HOLE * (width * height / 4 - needs.cells) > best[RANKS - 1].cost)
                break;
        }
    return count ? best[rank % count].size : (wg_size){0};
}

wg_size wg_rectangle_near(int cells)
{
    wg_size best = {0};
    for (int width = 1; width <= WG_MOST_TRAIL_SIDE; width++)
        for (int height = width; height <= WG_MIN(width + TALLER_BY, WG_MOST_TRAIL_SIDE); height++)
            if (abs(width * height - cells) < abs(best.width * best.height - cells))
                best = (wg_size){width, height, false};
    return best;
}

/* The free cell that is farthest from the centre, or else nearest. One of a pair isn't on the
 * middle line. */
static int next_hole(const wg_grid *grid, bool is_of_pair, bool is_inmost)
{
    enum { LAST_RESORT = 1 << 24 };
    int best = 0, least = INT32_MAX;
    for (int at = 0; at < grid->size; at++) {
        int across = abs(grid->width - 1 - 2 * wg_grid_col(grid, at)),
            down = abs(grid->height - 1 - 2 * wg_grid_row(grid, at));
        int distance = across * grid->height + down * grid->width;
        int cost =
            (is_inmost ? distance : -distance) + LAST_RESORT * (is_of_pair ? !across : across > 1);
        if (grid->cells[at] == WG_EMPTY && cost < least) {
            least = cost;
            best = at;
        }
    }
    return best;
}

void wg_leave_out(wg_grid *grid, int count, bool is_shape)
{
    while (count > 0) {
        bool is_single = count % 2;
        int at = next_hole(grid, !is_single, is_shape || is_single);
        int mirrored = at + grid->width - 1 - 2 * wg_grid_col(grid, at);
        for (int i = 0; i < 2 - is_single; i++, at = mirrored) {
            count -= grid->cells[at] == WG_EMPTY;
            grid->cells[at] = WG_WALL;
        }
    }
}

/* Each cell's clearance is the square of its distance from the nearest hole or edge. */
static void make_hole(wg_grid *grid, int hole, int *clearances)
{
    int row = hole / grid->stride, col = hole % grid->stride;
    grid->cells[hole] = WG_WALL;
    for (int at = 0; at < grid->size; at++) {
        int down = at / grid->stride - row, across = at % grid->stride - col;
        clearances[at] = WG_MIN(clearances[at], down * down + across * across);
    }
}

void wg_scatter_holes(wg_grid *grid, int count)
{
    int clearances[(WG_MOST_TRAIL_SIDE + 2) * (WG_MOST_TRAIL_SIDE + 2)];
    wg_leave_out(grid, count % 2, false);
    for (int at = 0; at < grid->size; at++)
        clearances[at] = INT32_MAX;
    for (int at = 0; at < grid->size; at++)
        if (grid->cells[at] == WG_WALL)
            make_hole(grid, at, clearances);
    for (; count > 1; count -= 2) {
        int best = 0, most = 0;
        for (int at = 0; at < grid->size; at++) {
            int across = grid->width - 1 - 2 * wg_grid_col(grid, at);
            int room = across > 0 ? WG_MIN(clearances[at], across * across) : 0;
            best = room > most ? at : best;
            most = WG_MAX(most, room);
        }
        if (!most)
            break;
        make_hole(grid, best, clearances);
        make_hole(grid, best + grid->width - 1 - 2 * wg_grid_col(grid, best), clearances);
    }
    wg_leave_out(grid, count & ~1, false);
}
