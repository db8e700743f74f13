/* Users' text in SVG and HTML. */
#ifndef WG_LAYOUT_DRAW_MARKUP_H
#define WG_LAYOUT_DRAW_MARKUP_H

#include "util/span.h"

/* Appends text so that it stays text, in an element or in an attribute. */
void wg_put_escaped(wg_buffer *out, wg_span text);

/* Appends a list of families as the value of font-family. */
void wg_put_fonts(wg_buffer *out, const char *fonts);

#endif
