/* The interior of a paperback. */
#ifndef WG_EDITION_BOOK_BOOK_H
#define WG_EDITION_BOOK_BOOK_H

#include "edition/sheets/entry.h"

/* The example is for the page on how to play, and may be NULL. */
void wg_lay_out_book(wg_document *document, wg_entries entries, const wg_entry *example,
                     wg_outcome *outcome);

#endif
