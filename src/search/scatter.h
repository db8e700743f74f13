/* Placing words at random, which is all that a roomy grid needs. */
#ifndef WG_SEARCH_SCATTER_H
#define WG_SEARCH_SCATTER_H

#include "search/placement.h"
#include "search/plan.h"

/* Places the words of several cells, and returns how many it couldn't. Unless it is `careful`,
 * their letters may form strays. */
size_t wg_scatter(wg_placement *placement, const wg_plan *plan, bool careful, wg_random *random);

/* Gives each one-cell word a cell of its own. These go in last, since nothing may cross them.
 * Returns false, with some of them placed, if one has nowhere to go. */
bool wg_scatter_singles(wg_placement *placement, const wg_plan *plan, wg_random *random);

/* Draws a start from which `length` cells in a direction stay within the rectangle; 0 if none. */
int wg_random_start(const wg_grid *grid, int length, int direction, wg_random *random);

#endif
