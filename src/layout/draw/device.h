/* What a page is drawn with. Lengths are in points, from the top left. There is no transparency,
 * and no colour but on a cover, so that any printer or press can take it. */
#ifndef WG_LAYOUT_DRAW_DEVICE_H
#define WG_LAYOUT_DRAW_DEVICE_H

#include "util/base.h"

typedef uint32_t wg_colour; /* 0xRRGGBB */

enum {
    WG_BLACK = 0x000000,
    WG_GREY = 0x4D4D4D,
    WG_FAINT = 0x999999, /* which a photocopy still shows */
    WG_SHADE = 0xE0E0E0,
    WG_WHITE = 0xFFFFFF,
    WG_NO_FILL = 0x1000000
};

typedef enum wg_anchor { WG_LEFT, WG_CENTRE, WG_RIGHT } wg_anchor;
typedef enum wg_face { WG_TEXT_FACE, WG_TITLE_FACE, WG_ITALIC_FACE, WG_FACES } wg_face;

typedef struct wg_type {
    double size;
    wg_colour colour;
    bool bold;
    wg_face face;
} wg_type;

typedef struct wg_lettering {
    const char *text;
    double x, y; /* of the anchor, on the baseline */
    wg_anchor anchor;
    wg_type type;
    bool rtl;       /* the direction of the paragraph */
    bool is_cell;   /* one of very many short texts in one type */
    bool is_turned; /* to read downward, as on a spine */
} wg_lettering;

typedef struct wg_point {
    double x, y;
} wg_point;

typedef struct wg_segment {
    char verb;          /* as in SVG: M, L, C or Z */
    wg_point points[3]; /* C uses all three */
} wg_segment;

/* Ends and joins are round. A width of 0 draws no line. */
typedef struct wg_pen {
    double width;
    wg_colour colour, fill;
    bool is_even_odd;
} wg_pen;

typedef struct wg_device {
    void *context;
    void (*write)(void *context, const wg_lettering *lettering);
    void (*draw)(void *context, const wg_segment *path, size_t count, wg_pen pen);
    /* Centres the image of a data URI in a rectangle: whole, or else cropped to cover it. */
    void (*paint)(void *context, const char *image, wg_point corner, wg_point size,
                  bool is_cropped);
} wg_device;

#endif
