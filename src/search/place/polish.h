/* Improving the looks of a placement that is complete. */
#ifndef WG_SEARCH_PLACE_POLISH_H
#define WG_SEARCH_PLACE_POLISH_H

#include "search/place/weave.h"

/* Moves words that lie badly. All stay placed, and the room that they leave stays right. With
 * `is_fresh`, the weaver has placed them all itself. */
void wg_polish(wg_weaver *weaver, bool is_fresh);

#endif
