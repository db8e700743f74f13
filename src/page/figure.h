/* The size of a grid or a board on paper. */
#ifndef WG_PAGE_FIGURE_H
#define WG_PAGE_FIGURE_H

#include "page/flow.h"

/* In cells: the space between a grid's letters and its frame, and that for a board's numbers. */
#define WG_FRAME_PADDING 0.25
#define WG_NUMBER_MARGIN 0.9

/* No page holds more cells of legible letters, across or down. */
enum { WG_MOST_PRINTED_SIDE = 100 };

/* Its width and height, in cells. */
wg_point wg_figure_extent(const wg_entry *entry);

/* The size of the letters, and of a board's numbers, in cells of a size. */
double wg_letter_size(const wg_pages *pages, const wg_entry *entry, double cell);
double wg_number_size(const wg_pages *pages, double cell);

/* The least cell whose letters have a size. */
double wg_cell_for(const wg_pages *pages, const wg_entry *entry, double letter_size);

/* The largest cell, within reason, that keeps the figure within a box. */
double wg_cell_within(const wg_entry *entry, double width, double height);

/* Puts a figure in the middle of the flow, in at most `height`. If its letters would be too small
 * for that, it takes more, or a new page; if no page could do, the layout fails. */
void wg_put_figure(wg_flow *flow, const wg_entry *entry, bool is_key, double height);

#endif
