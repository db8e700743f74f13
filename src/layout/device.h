/* What a page is drawn with. Lengths are in points, from the top left; grey runs from 0, black,
 * to 1. There is no colour and no transparency, so that any printer or press can take it. */
#ifndef WG_LAYOUT_DEVICE_H
#define WG_LAYOUT_DEVICE_H

#include "core/base.h"

typedef enum wg_anchor { WG_LEFT, WG_CENTRE, WG_RIGHT } wg_anchor;

typedef struct wg_type {
    double size, grey;
    bool bold;
} wg_type;

typedef struct wg_lettering {
    const char *text;
    double x, y; /* of the anchor, on the baseline */
    wg_anchor anchor;
    wg_type type;
    bool rtl;     /* the direction of the paragraph */
    bool is_cell; /* one of very many short texts in one type */
} wg_lettering;

typedef struct wg_point {
    double x, y;
} wg_point;

typedef struct wg_segment {
    char verb;          /* as in SVG: M, L, C or Z */
    wg_point points[3]; /* C uses all three */
} wg_segment;

#define WG_NO_FILL (-1.0)

/* Ends and joins are round. A width of 0 draws no line. */
typedef struct wg_pen {
    double width, grey, fill;
} wg_pen;

typedef struct wg_device {
    void *context;
    void (*write)(void *context, const wg_lettering *lettering);
    void (*draw)(void *context, const wg_segment *path, size_t count, wg_pen pen);
} wg_device;

#endif
