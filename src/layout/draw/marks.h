/* From the marks of a page to a device's lettering and paths. */
#ifndef WG_LAYOUT_DRAW_MARKS_H
#define WG_LAYOUT_DRAW_MARKS_H

#include "layout/document.h"

/* Draws a page that has been laid out, counted from 0. */
void wg_draw_page(const wg_document *document, size_t index, const wg_device *device);

#endif
