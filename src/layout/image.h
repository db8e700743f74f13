/* The user's own images, which options hold as data URIs so that they can be saved as text. */
#ifndef WG_LAYOUT_IMAGE_H
#define WG_LAYOUT_IMAGE_H

#include "layout/device.h"

enum { WG_MOST_PIXELS = 64 * 1000 * 1000 };

/* Its size in pixels. False unless it is a PNG or a JPEG in base 64, within the limit. */
bool wg_image_size(const char *uri, wg_point *pixels);

#endif
