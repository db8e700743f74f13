/* A figure: a rectangle of lettered cells that draws itself, such as a grid or a board. */
#ifndef WG_LAYOUT_FIGURE_H
#define WG_LAYOUT_FIGURE_H

#include "layout/flow.h"
#include "words/list.h"

/* Keeps a letter at its least size when a writer rounds that. */
#define WG_SIZE_MARGIN 0.05

/* No page holds more cells of legible letters, across or down. */
enum { WG_MOST_PRINTED_SIDE = 100 };

typedef struct wg_figure {
    const void *subject; /* what it is a figure of */
    void (*draw)(const wg_document *document, wg_showing showing, wg_point corner,
                 const wg_device *device);
    const char *title;    /* or NULL */
    const wg_list *words; /* that it must be large enough to hold, or NULL */
    int columns, rows;
    double border;                   /* in cells, added to the width and to the height */
    double least_cell, largest_cell; /* in points, whatever its letters */
    const char **letters;            /* by cell, in the case to print */
    double widest_letter;            /* in ems */
} wg_figure;

/* Sets the letters to those that the cells use, in the case that the options ask for. */
void wg_figure_spell(wg_document *document, wg_figure *figure, const wg_rules *rules,
                     const wg_alphabet *alphabet, const wg_cell *cells, int count);

/* Its width and height, in cells. */
static inline wg_point wg_figure_extent(const wg_figure *figure)
{
    return (wg_point){figure->columns + figure->border, figure->rows + figure->border};
}

/* The size of the letters in cells of a size. */
double wg_letter_size(const wg_document *document, const wg_figure *figure, double cell);

/* The least cell whose letters have a size. */
double wg_cell_for(const wg_figure *figure, double letter_size);

/* The largest cell, within reason, that keeps the figure within a box. */
double wg_cell_within(const wg_figure *figure, double width, double height);

/* The most cells of ordinary letters that any page can show across, beside a border. */
int wg_most_cells_across(const wg_document *document, double border);

/* Puts a figure in the middle of the flow, in at most `height`. If its letters would be too small
 * for that, it takes more, or a new page; if no page could do, the layout fails. */
void wg_put_figure(wg_flow *flow, const wg_figure *figure, bool is_key, double height);

#endif
