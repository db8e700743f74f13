/* The interior of a paperback, within Amazon KDP's rules. */
#ifndef WG_EDITION_BOOK_H
#define WG_EDITION_BOOK_H

#include "edition/entry.h"

/* Gives a new document the paper and the margins of a book. */
void wg_use_trim(wg_document *document);

void wg_lay_out_book(wg_document *document, wg_entries entries);

#endif
