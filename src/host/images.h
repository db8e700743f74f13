/* PNG and JPEG files. */
#ifndef WG_HOST_IMAGES_H
#define WG_HOST_IMAGES_H

#include "core/base.h"

#include <cairo/cairo.h>

/* Appends a file as the data URI that an option takes. */
wg_status wg_image_to_uri(const char *name, const wg_buffer *bytes, wg_buffer *uri,
                          wg_error *error);

/* The image of such a URI on white, since presses take no transparency; NULL if it is damaged. */
cairo_surface_t *wg_image_decode(const char *uri);

/* Adds the resolution to the PNG that starts at an offset. */
void wg_png_record_dpi(wg_buffer *png, size_t start, int dpi);

#endif
