/* The pattern on the ground of a front. */
#ifndef WG_EDITION_BOOK_COVER_PATTERN_H
#define WG_EDITION_BOOK_COVER_PATTERN_H

#include "edition/book/cover/panel.h"

/* `area` is the front with its bleed, and `hero` is the part of the panel for its grid or its art.
 * The badges start at `footing`. */
void wg_put_pattern(const wg_cover *cover, wg_flow area, const wg_flow *hero, double footing);

#endif
