/* Reading anyone's grid from text. */
#ifndef WG_SEARCH_FIND_READ_GRID_H
#define WG_SEARCH_FIND_READ_GRID_H

#include "core/grid.h"
#include "words/letters/fold.h"

/* Reads rows of letters, packed or set apart by spaces, tabs, commas, semicolons or bars. A gap, or
 * a cell that is no letter, is outside the shape. Letters that share a cell (IJ) stay one. */
wg_status wg_grid_from_text(wg_span text, size_t line, const wg_rules *rules, wg_alphabet *alphabet,
                            wg_grid *grid, wg_error *error);

#endif
