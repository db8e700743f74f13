/* The text on a spine. */
#ifndef WG_EDITION_BOOK_COVER_SPINE_H
#define WG_EDITION_BOOK_COVER_SPINE_H

#include "edition/book/cover/panel.h"

/* It needs a book of enough pages. */
void wg_put_spine(wg_cover *self, size_t pages);

#endif
