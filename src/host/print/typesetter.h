/* Shaping text with pango. Each text is shaped once, at one large size, and scaled from there. */
#ifndef WG_HOST_PRINT_TYPESETTER_H
#define WG_HOST_PRINT_TYPESETTER_H

#include "host/print/print.h"

#include <pango/pangocairo.h>

enum { WG_SHAPING_SIZE = 256 };

typedef struct wg_shaped {
    PangoLayout *layout;
    PangoLayoutLine *line;
    double width; /* in ems */
} wg_shaped;

/* The result lasts as long as the typesetter. */
const wg_shaped *wg_shape_text(wg_typesetter *typesetter, const char *fonts, bool bold, bool rtl,
                               const char *text);

/* The image of a data URI, which lasts likewise; NULL if it is damaged. */
cairo_surface_t *wg_image_surface(wg_typesetter *typesetter, const char *uri);

#endif
