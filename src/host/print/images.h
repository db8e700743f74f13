/* PNG and JPEG files, through gdk-pixbuf. */
#ifndef WG_HOST_PRINT_IMAGES_H
#define WG_HOST_PRINT_IMAGES_H

#include "core/options.h"

#include <cairo/cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

bool wg_is_png(const void *bytes, size_t size);

/* The upright pixels of a PNG or a JPEG; NULL if it is neither, is damaged or is past the limit. */
GdkPixbuf *wg_image_read(const void *bytes, size_t size);

/* A wg_image_sizer. */
bool wg_image_size(const char *uri, int *width, int *height);

/* Appends the data URI of a PNG or a JPEG. */
void wg_write_image_uri(const void *bytes, size_t size, wg_buffer *out);

/* Sets an option to the image in the file `name`. */
wg_status wg_image_set(wg_options *options, const char *option, const char *name,
                       const wg_buffer *bytes, wg_error *error);

/* The image of a data URI on white, since presses take no transparency; NULL on any failure. */
cairo_surface_t *wg_image_decode(const char *uri);

/* Appends an image surface as a PNG. That spoils the surface's pixels. */
bool wg_write_png(cairo_surface_t *surface, int dpi, wg_buffer *out);

#endif
