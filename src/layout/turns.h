/* The parts of a sheet on which rows and columns turn. */
#ifndef WG_LAYOUT_TURNS_H
#define WG_LAYOUT_TURNS_H

#include "layout/figure.h"

/* Row 2, as four signs, before and after it turns by one step. The move is written between. */
void wg_put_turning_row(wg_flow *flow);

/* Empty grids like a figure to write in, each under a line for its move. The last may be shaded
 * where the figure's key is blank. */
void wg_put_workings(wg_flow *flow, const char *label, int count, const wg_figure *figure,
                     bool shades_last);

#endif
