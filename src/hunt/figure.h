/* What a lie needs to draw a word. */
#ifndef WG_HUNT_FIGURE_H
#define WG_HUNT_FIGURE_H

#include "hunt/hunt.h"
#include "layout/draw/draw.h"

static inline wg_point wg_centre_of(const wg_placed_grid *on, int index)
{
    return (wg_point){on->origin.x + (wg_grid_col(on->grid, index) + 0.5) * on->cell,
                      on->origin.y + (wg_grid_row(on->grid, index) + 0.5) * on->cell};
}

/* The radius is in cells. */
void wg_draw_disc(const wg_placed_grid *on, int index, double radius, wg_pen pen);

#endif
