/* The outline of a grid: a built-in shape or a user's mask, at any size. */
#ifndef WG_HUNT_SHAPE_H
#define WG_HUNT_SHAPE_H

#include "core/grid.h"

enum { WG_LARGEST_DRAWN = 13 };

/* All zero: the whole rectangle. */
typedef struct wg_shape {
    const struct wg_outline *outline;
    const char
        *drawings[WG_LARGEST_DRAWN / 2 + 1]; /* from data/shapes.txt, by half their side; or NULL */
    int width, height;                       /* of a mask, cropped to its marks */
    uint32_t *sums; /* of a mask: the marks above and left of each corner */
} wg_shape;

/* Reads the options shape and mask. */
wg_status wg_shape_from(wg_shape *shape, wg_pool *pool, const wg_options *options, wg_error *error);

static inline bool wg_shape_is_plain(const wg_shape *shape)
{
    return !shape->outline && !shape->sums;
}

/* The number of cells inside. */
int wg_shape_area(const wg_shape *shape, int width, int height);

/* The least side, from this one up, at which it looks like itself. */
int wg_shape_good_side(const wg_shape *shape, int side);

/* Walls off the cells outside, and returns the number inside. */
int wg_shape_carve(const wg_shape *shape, wg_grid *grid);

#endif
