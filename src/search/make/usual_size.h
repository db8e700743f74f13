/* One size of grid for the puzzles of a book. */
#ifndef WG_SEARCH_MAKE_USUAL_SIZE_H
#define WG_SEARCH_MAKE_USUAL_SIZE_H

#include "kind/kind.h"

wg_size wg_usual_size(const wg_demand *demands, size_t count, int level, wg_size easier);

#endif
