/* The cover of a paperback: back, spine and front on one page, with bleed. */
#ifndef WG_EDITION_BOOK_COVER_COVER_H
#define WG_EDITION_BOOK_COVER_COVER_H

#include "edition/sheets/entry.h"

/* For a book of those entries and so many pages. */
void wg_lay_out_cover(wg_document *document, wg_entries entries, size_t pages);

#endif
