#include "core/grid.h"

#include "util/utf8.h"

const wg_compass_point wg_compass[WG_DIRECTIONS] = {
    {"N", -1, 0}, {"NE", -1, 1}, {"E", 0, 1},  {"SE", 1, 1},
    {"S", 1, 0},  {"SW", 1, -1}, {"W", 0, -1}, {"NW", -1, -1},
};

bool wg_grid_init(wg_grid *grid, wg_pool *pool, int width, int height)
{
    int stride = width + 1;
    int size = (height + 2) * stride + 1;
    size_t room = (size_t)size + WG_GRID_SLACK;
    *grid = (wg_grid){width, height, stride, size, WG_NEW(pool, wg_cell, room)};
    if (!grid->cells)
        return false;
    for (int i = 0; i < stride; i++)
        grid->cells[i] = grid->cells[size - 1 - i] = WG_WALL;
    for (int i = 0; i < size; i += stride)
        grid->cells[i] = WG_WALL;
    return true;
}

int wg_direction_named(const char *name)
{
    for (int direction = 0; direction < WG_DIRECTIONS; direction++)
        if (wg_equals_ignoring_case(name, wg_compass[direction].name))
            return direction;
    return -1;
}
