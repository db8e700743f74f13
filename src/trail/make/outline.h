/* The outline of a trail: its size, and the cells that it leaves out. */
#ifndef WG_TRAIL_MAKE_OUTLINE_H
#define WG_TRAIL_MAKE_OUTLINE_H

#include "core/options.h"
#include "hunt/shape.h"

/* What an outline has to suit. */
typedef struct wg_needs {
    const wg_shape *shape;
    int cells;
    int longest;  /* what a width and a height have to add up to */
    int span;     /* what one of them may be at most, or 0 */
    wg_size room; /* that a page has for it, or 0 */
} wg_needs;

/* The best size, or for a higher `rank` the next best. It is 0 if there is none. */
wg_size wg_choose_outline(wg_needs needs, int rank);

/* The rectangle nearest to so many cells, which may have a few more or fewer. */
wg_size wg_rectangle_near(int cells);

/* Walls off so many cells, in pairs that mirror each other: from the corners of a rectangle, or
 * from the middle of a shape, whose outline is its point. */
void wg_leave_out(wg_grid *grid, int count, bool is_shape);

/* The same, but as far from each other as can be, so that fewer letters touch. */
void wg_scatter_holes(wg_grid *grid, int count);

#endif
