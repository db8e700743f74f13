/* The designs of a cover, and the colours that go with the one that a publisher chooses. */
#ifndef WG_EDITION_BOOK_COVER_DESIGN_H
#define WG_EDITION_BOOK_COVER_DESIGN_H

#include "core/options.h"
#include "layout/draw/device.h"

#define WG_GOLD 0xFFD24AU

typedef enum wg_pattern {
    WG_NO_PATTERN,
    WG_FRAME,
    WG_BLOCK,
    WG_LETTER_FIELD,
    WG_SUN_RAYS,
    WG_STRIPES,
    WG_DOTS
} wg_pattern;

/* What the title stands on. */
typedef enum wg_mount { WG_ON_GROUND, WG_ON_PALE, WG_ON_LABEL, WG_ON_TILES } wg_mount;

typedef struct wg_design {
    const char *name;
    const char *family; /* NULL if it prints nothing on the front */
    wg_colour colour;   /* unless the publisher chooses */
    wg_pattern pattern;
    wg_mount mount;
    double title_size; /* the most, as a share of the width */
    wg_anchor anchor;
    double inset; /* of all that stands on the pattern, likewise */
    bool has_capitals, has_title_below, has_pictures;
} wg_design;

/* The value of the option cover-design at an index, or NULL after the last. */
const char *wg_design_name(size_t index);

const wg_design *wg_design_of(const wg_options *options);

/* Type in `ink` or `accent` is legible on the ground, and on its `tone`. */
typedef struct wg_palette {
    wg_colour ground, tone, ink, accent;
    wg_colour bright, dark; /* for a badge or a highlight, and for the type on it */
} wg_palette;

/* A colour with a share of another. */
wg_colour wg_mixed(wg_colour colour, wg_colour other, double share);

/* With the colour as the ground. */
wg_palette wg_palette_of(wg_colour colour);

/* With the colour, or as near as is legible, as the ink on a tint of it. A `paleness` of 1 is
 * white. */
wg_palette wg_pale_palette_of(wg_colour colour, double paleness);

#endif
