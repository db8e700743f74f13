/* Making a grid of one given size. */
#ifndef WG_SEARCH_MAKE_ATTEMPT_H
#define WG_SEARCH_MAKE_ATTEMPT_H

#include "search/place/pack.h"

/* Work is counted in steps of a few nanoseconds, never by the clock, so that a seed gives the
 * same puzzle everywhere. This is what one unit of effort buys. */
#define WG_STEPS_PER_EFFORT INT64_C(1800000000)

typedef enum wg_setback {
    WG_WORD_TOO_LONG,    /* proved */
    WG_TOO_MANY_LETTERS, /* proved */
    WG_WORDS_LEFT_OVER,
    WG_WRONG_ROOM, /* the words fit, but leave too many or too few cells */
    WG_STRAYS_REMAIN
} wg_setback;

typedef struct wg_attempt {
    int width, height;
    int64_t steps; /* to spend; afterwards, what is left */

    wg_placement *placement; /* after success; the caller frees it */

    wg_setback setback; /* after WG_NO_RESULT */
    wg_shortfall shortfall;
    int area, longest_line;
    char stray[80]; /* the last one that was in the way */
} wg_attempt;

/* WG_NO_RESULT leaves the error alone: the attempt says what went wrong. */
wg_status wg_attempt_run(wg_attempt *attempt, const wg_plan *plan, wg_random *random,
                         wg_error *error);

#endif
