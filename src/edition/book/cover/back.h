/* The back of a cover: the blurb, and a puzzle to try. */
#ifndef WG_EDITION_BOOK_COVER_BACK_H
#define WG_EDITION_BOOK_COVER_BACK_H

#include "edition/book/cover/panel.h"

void wg_put_back(const wg_cover *self);

#endif
