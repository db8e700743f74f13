/* The interior of a paperback. */
#ifndef WG_EDITION_BOOK_BOOK_H
#define WG_EDITION_BOOK_BOOK_H

#include "edition/sheets/entry.h"

void wg_lay_out_book(wg_document *document, wg_entries entries, wg_outcome *outcome);

#endif
