/* The fixed words of a page, from data/labels/. */
#ifndef WG_LAYOUT_LABELS_H
#define WG_LAYOUT_LABELS_H

#include "layout/document.h"
#include "util/span.h"

/* The user's text for a label, or else the language's, or else the English. */
const char *wg_label(wg_document *document, const char *language, const char *name);

/* Likewise, with the number in the place of its #. For 1, a language may have NAME-1. */
const char *wg_label_with(wg_document *document, const char *language, const char *name,
                          uint64_t number);

bool wg_is_label(wg_span name);

/* Appends the names of all the labels, with commas between. */
void wg_write_label_names(wg_buffer *out);

#endif
