/* The fixed words of a page, from data/labels/. */
#ifndef WG_PAGE_LABELS_H
#define WG_PAGE_LABELS_H

#include "page/document.h"

/* The user's text for a label, or else the language's, or else the English. */
const char *wg_label(wg_pages *pages, const char *language, const char *name);

/* Likewise, with the number in the place of its #. */
const char *wg_label_with(wg_pages *pages, const char *language, const char *name, uint64_t number);

/* Checks the user's lines of "name=text", which may be NULL. */
wg_status wg_check_labels(const char *labels, wg_error *error);

#endif
