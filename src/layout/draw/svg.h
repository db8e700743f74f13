/* A page as SVG, with its text as text. */
#ifndef WG_LAYOUT_DRAW_SVG_H
#define WG_LAYOUT_DRAW_SVG_H

#include "layout/document.h"

void wg_write_svg(const wg_document *document, size_t index, wg_buffer *out);

#endif
