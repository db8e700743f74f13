/* A title spelled in tiles, as in a word game. */
#ifndef WG_EDITION_BOOK_COVER_TILES_H
#define WG_EDITION_BOOK_COVER_TILES_H

#include "edition/book/cover/panel.h"

/* Puts it within a height, in tiles of at most a side. False, with nothing put, if its letters
 * join or the tiles would be small. */
bool wg_put_tiles(const wg_cover *cover, wg_flow *flow, const char *title, double most_side,
                  double height);

#endif
