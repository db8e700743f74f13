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
    /* The letter in a cell as it is seen: "" for a key's filler, and NULL outside the shape. */
    const char *(*cell)(const struct wg_figure *figure, bool is_key, int row, int col);
    /* Whether the support gives a cell away. It may be NULL. */
    bool (*is_given)(const struct wg_figure *figure, int row, int col);
    const struct wg_figure *key; /* to print as its key, if that is another figure */
    unsigned support;            /* a value of that option */
    int columns, rows;
    double border;                   /* in cells, added to the width and to the height */
    double least_cell, largest_cell; /* in points, whatever its letters */
    const char **letters;            /* by cell, in the case to print */
    bool is_lower;                   /* that case */
    double widest_letter;            /* in ems */
} wg_figure;

/* That of the letters of a grid: as the options ask, or else as the style does. */
int wg_case_of(const wg_document *document);

/* Sets the letters to those that the cells use, in the case that the options ask for. */
void wg_figure_spell(wg_document *document, wg_figure *figure, const wg_rules *rules,
                     const wg_alphabet *alphabet, const wg_cell *cells, int count);

static inline const wg_figure *wg_key_of(const wg_figure *figure)
{
    return figure->key ? figure->key : figure;
}

/* Its width and height, in cells. */
static inline wg_point wg_figure_extent(const wg_figure *figure)
{
    return (wg_point){figure->columns + figure->border, figure->rows + figure->border};
}

/* The least cell whose letters have a size. */
double wg_cell_for(const wg_figure *figure, double letter_size);

/* It as large as fits a box, within reason. */
wg_showing wg_showing_within(const wg_document *document, const wg_figure *figure, wg_point box,
                             wg_letters letters);

/* Whether its letters are of at least a size. */
static inline bool wg_is_legible(wg_showing showing, double least)
{
    return showing.cell + WG_NEGLIGIBLE >= wg_cell_for(showing.figure, least);
}

static inline wg_point wg_showing_size(wg_showing showing)
{
    wg_point extent = wg_figure_extent(showing.figure);
    return (wg_point){extent.x * showing.cell, extent.y * showing.cell};
}

/* Puts it in the middle of the flow, and moves down past it. */
void wg_put_figure(wg_flow *flow, wg_showing showing);

#endif
