/* Choosing words that fill a grid exactly. */
#ifndef WG_TRAIL_MAKE_CHOOSE_H
#define WG_TRAIL_MAKE_CHOOSE_H

#include "core/random.h"
#include "words/list.h"

/* Puts in `chosen` the rising indices of random words that have so many cells together, or else as
 * nearly as many as can be, and returns their number: `wanted` if it can be, unless that is 0. The
 * word `first` is among them, if it is one of the list's. Words that `shunned` marks are a last
 * resort. There is room in `chosen` for all the list. It returns SIZE_MAX without memory. */
size_t wg_choose_to_fill(const wg_list *list, int cells, size_t wanted, uint32_t first,
                         const bool *shunned, wg_random *random, uint32_t *chosen);

#endif
