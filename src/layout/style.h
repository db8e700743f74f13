/* A style: all that makes one look of a sheet differ from another. */
#ifndef WG_LAYOUT_STYLE_H
#define WG_LAYOUT_STYLE_H

#include "layout/draw/device.h"

#define WG_HAIRLINE 0.75  /* the thinnest that Amazon KDP prints */
#define WG_LEAST_TYPE 7.0 /* likewise */
#define WG_LARGE_PRINT 18.0

/* Display faces, which are always bold. Where the licence reserves a font's name, the first family
 * is the part of it that the browser page holds. */
#define WG_HEAVY_FAMILY "Open Sans Extrabold"
#define WG_NARROW_FAMILY "Open Sans Condensed"
#define WG_SERIF_FAMILY "Vollkorn"
#define WG_ROUND_FAMILY "WG Bubble,Comfortaa"

/* The sizes that a grid's letters may have, and one that is comfortable. */
typedef struct wg_letters {
    double least, good, most;
} wg_letters;

/* Sizes of type, in points. */
typedef struct wg_scale {
    double least, small, body, heading, title;
    double least_list, most_list;
    wg_letters letters;
} wg_scale;

typedef enum wg_border { WG_NO_BORDER, WG_DOUBLE_RULE, WG_SCALLOPS } wg_border;

typedef struct wg_style {
    const char *name;
    const char *family, *display; /* the second is for the titles of a book */
    double breadth;               /* of its letters, beside those of Noto Sans */
    wg_scale scale;
    double letter_to_list; /* how much larger than the list's a grid's letters should be */
    wg_colour quiet;       /* for instructions and labels */
    bool has_bold_title, has_title_rule, has_small_letters, has_ruled_cells, has_banded_rows,
        has_tick_boxes, is_for_children;
    double air; /* how much wider than usual its cells are, for their letters */
    double frame_weight, frame_radius; /* in cells */
    double arrow_size;                 /* in ems */
    wg_border border;                  /* of a worksheet */
    const char *cover;                 /* the design that suits it */
    const wg_setting *defaults;        /* as wg_style_defaults gives them */
} wg_style;

/* NULL after the last. */
const wg_style *wg_style_at(size_t index);

/* The sizes that the options ask for, with so many sheets to a page. */
wg_scale wg_scale_of(const wg_options *options, int per_page);

#endif
