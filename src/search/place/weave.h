/* Placing words as a constructor would: across each other, and not side by side, on the border or
 * all in one corner. */
#ifndef WG_SEARCH_PLACE_WEAVE_H
#define WG_SEARCH_PLACE_WEAVE_H

#include "search/make/plan.h"
#include "search/place/placement.h"

typedef struct wg_weaver {
    wg_placement *placement;
    const wg_plan *plan;
    wg_random *random;
    bool careful;              /* check each word for strays */
    struct wg_thread *threads; /* by word */
    int loads[4];              /* the letters in each quarter of the grid */
    int alone;                 /* how many placed words cross no other */
} wg_weaver;

/* Set the first four members, and leave the rest zero. Its memory is the placement's, and it
 * returns false without any. */
bool wg_weaver_init(wg_weaver *self);

/* Places the words of several cells in an empty grid, and returns how many it could not. */
size_t wg_weave(wg_weaver *self);

/* The steps of weaving. The weaver must be told of each word that is placed without it. */
void wg_weaver_forget(wg_weaver *self);
void wg_weaver_enter(wg_weaver *self, uint32_t word);
void wg_weaver_lift(wg_weaver *self, uint32_t word);

/* Places a word where it shares so many cells: at `known`, unless there is a better spot. */
bool wg_weaver_place(wg_weaver *self, uint32_t word, wg_spot known, int least_shared,
                     int most_shared);

/* How badly a placed word lies; 0 if it lies well. */
int wg_weaver_demerit(const wg_weaver *self, uint32_t word);

#endif
