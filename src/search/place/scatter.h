/* Placing words at random, which is all that a roomy grid needs. */
#ifndef WG_SEARCH_PLACE_SCATTER_H
#define WG_SEARCH_PLACE_SCATTER_H

#include "search/make/plan.h"
#include "search/place/placement.h"

/* Places the words of several cells, and returns how many it couldn't. Unless it is `careful`,
 * their letters may form strays. */
size_t wg_scatter(wg_placement *placement, const wg_plan *plan, bool careful, wg_random *random);

/* Gives each one-cell word a cell of its own. These go in last, since nothing may cross them.
 * Returns false, with some of them placed, if one has nowhere to go. */
bool wg_scatter_singles(wg_placement *placement, const wg_plan *plan, wg_random *random);

/* Draws a start from which `length` cells in a direction stay within the rectangle; 0 if none. */
int wg_random_start(const wg_grid *grid, int length, int direction, wg_random *random);

/* Places a word somewhere that covers a cell, if a few tries can. */
bool wg_scatter_over(wg_placement *placement, const wg_plan *plan, uint32_t word, int cell,
                     wg_random *random);

/* The steps of scattering. Quarters are numbered in reading order. */
enum { WG_ANYWHERE = -1 };

bool wg_scatter_word(wg_placement *placement, const wg_plan *plan, size_t rank, int quarter,
                     bool careful, wg_random *random);
int wg_draw_least_used(const wg_placement *placement, unsigned directions, wg_random *random);
bool wg_can_run(const wg_grid *grid, int length, int direction);

/* A random start for a word that can run in that direction. */
int wg_start_in(const wg_grid *grid, int length, int direction, int quarter, wg_random *random);

/* Places a word if it fits, and with `careful` if it forms no stray. */
bool wg_try_spot(wg_placement *placement, uint32_t word, wg_spot spot, bool careful);

#endif
