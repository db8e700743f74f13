/* The strokes that marks and figures are drawn with. */
#ifndef WG_LAYOUT_DRAW_DRAW_H
#define WG_LAYOUT_DRAW_DRAW_H

#include "layout/document.h"

#define WG_HALF_ROOT_TWO 0.70711
#define WG_EASTWARD ((wg_point){1, 0})

static inline wg_point wg_along(wg_point from, wg_point way, double distance)
{
    return (wg_point){from.x + way.x * distance, from.y + way.y * distance};
}

static inline wg_point wg_turned_right(wg_point way)
{
    return (wg_point){-way.y, way.x};
}

/* The vector of length 1 in one of the eight directions. */
wg_point wg_unit_of(int direction);

/* Rounds a corner that is entered one way and left another. */
wg_segment wg_bend(wg_point corner, wg_point in, wg_point out, double radius);

/* A rounded rectangle at any angle: from a corner, along `way`, and clockwise round. */
void wg_draw_rounded(const wg_device *device, wg_point corner, wg_point way, wg_point size,
                     double radius, wg_pen pen);

void wg_draw_line(const wg_device *device, wg_point from, wg_point to, wg_pen pen);

/* It fills a square. */
void wg_draw_arrow(const wg_device *device, wg_point corner, double size, int direction,
                   wg_pen pen);

/* Writes a letter so that it looks centred on a point. */
void wg_write_cell(const wg_device *device, const char *text, wg_point centre, wg_type type,
                   bool is_lower);

#endif
