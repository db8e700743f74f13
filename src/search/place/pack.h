/* Local search, for grids that are too dense for random placement or must leave an exact number
 * of cells free. */
#ifndef WG_SEARCH_PLACE_PACK_H
#define WG_SEARCH_PLACE_PACK_H

#include "hunt/hand.h"
#include "search/make/plan.h"
#include "search/place/placement.h"

/* How near a search came. Start from wg_no_progress. */
typedef struct wg_shortfall {
    size_t left;                   /* the fewest words that were ever left over */
    uint32_t words[WG_MOST_NAMED]; /* the first of them */
    int spare;                     /* with none left: free cells beyond the message, nearest to 0 */
} wg_shortfall;

static const wg_shortfall wg_no_progress = {.left = SIZE_MAX, .spare = INT32_MAX};

/* The free cells that the one-cell words and the message won't take; negative if they lack some. */
static inline int wg_spare_cells(const wg_placement *placement, const wg_plan *plan)
{
    return placement->area - placement->covered - (int)(plan->list->count - plan->long_words) -
           plan->message_length;
}

static inline bool wg_leaves_right_room(const wg_placement *placement, const wg_plan *plan)
{
    int spare = wg_spare_cells(placement, plan);
    return plan->filler.count ? spare >= 0 : spare == 0;
}

/* Moves words until all those of several cells are placed and leave the right room. Subtracts its
 * work from *steps. WG_NO_RESULT, with no message in the error, means that they ran out or that
 * going on looks hopeless. */
wg_status wg_pack(wg_placement *placement, const wg_plan *plan, wg_random *random, int64_t *steps,
                  wg_shortfall *shortfall, wg_error *error);

#endif
