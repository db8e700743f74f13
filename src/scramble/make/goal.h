/* Dealing words onto a board. */
#ifndef WG_SCRAMBLE_MAKE_GOAL_H
#define WG_SCRAMBLE_MAKE_GOAL_H

#include "core/random.h"
#include "scramble/make/dictionary.h"

typedef struct wg_goal {
    const wg_dictionary *dictionary;
    int size, count;
    uint32_t words[WG_MAX_BOARD_CELLS / 2 + 1];
    wg_cell cells[WG_MAX_BOARD_CELLS];
} wg_goal;

/* Set the first two members. It deals all the words in order if there is nothing to draw with. */
void wg_goal_deal(wg_goal *goal, wg_draw *draw, void *context);

/* Takes whole entries, each once, that leave few blanks and break few words across rows. Returns
 * whether it found some that are clean. */
bool wg_goal_fill(wg_goal *goal, wg_random *random);

/* Changes words until no blocked word shows: for others that it draws, or else by swapping two.
 * Returns whether that worked. It draws nothing for a goal that is clean. */
bool wg_goal_clean(wg_goal *goal, wg_draw *draw, void *context, wg_random *random);

#endif
