/* Filling the cells between the words, without strays. */
#ifndef WG_SEARCH_MAKE_FILL_H
#define WG_SEARCH_MAKE_FILL_H

#include "search/make/plan.h"
#include "search/place/placement.h"

/* Writes the message or the filler into every empty cell. WG_NO_RESULT, with no message in the
 * error, means that it can't be done with the words where they are; `obstacle` is then a stray
 * that stood in the way. */
wg_status wg_fill(wg_placement *placement, const wg_plan *plan, wg_random *random, wg_run *obstacle,
                  wg_error *error);

#endif
