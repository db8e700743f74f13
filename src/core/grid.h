/* A rectangle of cells, and the eight directions in it.
 *
 * The cells lie in one array with walls all round, so a walk in any direction is a fixed stride
 * that stops at a wall and needs no bounds check. One wall column serves both sides. */
#ifndef WG_CORE_GRID_H
#define WG_CORE_GRID_H

#include "core/alphabet.h"

/* Cells past the end of the array that vector code may touch. */
enum { WG_GRID_SLACK = 48 };

typedef struct wg_grid {
    int width, height;
    int stride; /* from a cell to the one below */
    int size;   /* of the array, walls included */
    wg_cell *cells;
} wg_grid;

/* Every cell starts as WG_EMPTY. Returns false without memory. */
bool wg_grid_init(wg_grid *grid, wg_pool *pool, int width, int height);

static inline int wg_grid_index(const wg_grid *grid, int row, int col)
{
    return (row + 1) * grid->stride + col + 1;
}

static inline bool wg_grid_has(const wg_grid *grid, int row, int col)
{
    return row >= 0 && row < grid->height && col >= 0 && col < grid->width;
}

static inline int wg_grid_row(const wg_grid *grid, int index)
{
    return index / grid->stride - 1;
}

static inline int wg_grid_col(const wg_grid *grid, int index)
{
    return index % grid->stride - 1;
}

/* The index of the cell at a position in reading order. */
static inline int wg_reading_index(const wg_grid *grid, bool rtl, int position)
{
    int col = position % grid->width;
    return wg_grid_index(grid, position / grid->width, rtl ? grid->width - 1 - col : col);
}

/* Directions are numbered clockwise from north, as in wg_direction. */
enum {
    WG_DIRECTIONS = 8,
    WG_AXES = 4,
    WG_ALL_DIRECTIONS = (1 << WG_DIRECTIONS) - 1 /* a bit for each */
};

typedef struct wg_compass_point {
    char name[3];
    int down, right;
} wg_compass_point;

extern const wg_compass_point wg_compass[WG_DIRECTIONS];

static inline int wg_grid_step(const wg_grid *grid, int direction)
{
    return wg_compass[direction].down * grid->stride + wg_compass[direction].right;
}

/* An axis is a pair of opposite directions. It runs the way in which indices grow:
 * 0 east, 1 south-east, 2 south, 3 south-west. */
static inline int wg_axis_of(int direction)
{
    return (direction + 2) % WG_AXES;
}

static inline int wg_direction_of(int axis, bool backward)
{
    return (axis + (backward ? 6 : 2)) % WG_DIRECTIONS;
}

static inline bool wg_is_backward(int direction)
{
    return direction < 2 || direction > 5;
}

/* The direction of that name in any case, or -1. */
int wg_direction_named(const char *name);

/* A grid is at most half as long again as it is broad, or three times if a word needs that. */
static inline int wg_most_length(int breadth, int needed)
{
    return WG_MAX(breadth * 3 / 2, WG_MIN(needed, 3 * breadth));
}

#endif
