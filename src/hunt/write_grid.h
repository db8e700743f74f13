/* A grid as lines of text that line up, whatever the widths of its letters. */
#ifndef WG_HUNT_WRITE_GRID_H
#define WG_HUNT_WRITE_GRID_H

#include "core/grid.h"
#include "words/list.h"

/* Appends the rows and returns their width. With `shown`, which is indexed like the cells, those
 * where it is 0 are dots. */
size_t wg_write_text_grid(const wg_grid *grid, const wg_list *list, const uint8_t *shown,
                          bool lower, wg_buffer *out);

/* Appends "row 1, column 3, SE". For people, rows and columns count from 1. */
void wg_write_text_spot(const wg_grid *grid, int start, int direction, wg_buffer *out);

#endif
