/* The publisher's own pages, from Markdown. */
#ifndef WG_EDITION_BOOK_OWN_PAGES_H
#define WG_EDITION_BOOK_OWN_PAGES_H

#include "edition/sheets/entry.h"

/* A # heading starts a page. Pictures that have only such headings or rules around them each fill
 * one. The text may be NULL. */
void wg_put_own_pages(wg_document *document, const wg_entry *first, const char *markdown);

#endif
