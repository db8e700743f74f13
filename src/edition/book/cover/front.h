/* The front of a cover, as a design has it. */
#ifndef WG_EDITION_BOOK_COVER_FRONT_H
#define WG_EDITION_BOOK_COVER_FRONT_H

#include "edition/book/cover/panel.h"

void wg_put_front(const wg_cover *self);

#endif
