/* A word's picture alone, for a screen. */
#ifndef WG_LAYOUT_DRAW_PICTURE_H
#define WG_LAYOUT_DRAW_PICTURE_H

#include "util/base.h"

/* Appends what wg_picture_of gives as an SVG document, or nothing for NULL. */
void wg_write_picture(const char *picture, wg_buffer *out);

#endif
