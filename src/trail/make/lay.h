/* Laying the words of a trail in its outline, and then the filler. */
#ifndef WG_TRAIL_MAKE_LAY_H
#define WG_TRAIL_MAKE_LAY_H

#include "hunt/filler.h"
#include "trail/strays.h"

#define WG_NO_SPAN UINT32_MAX

typedef struct wg_laying {
    wg_hunt *trail; /* with its rule and its outline */
    const wg_suspects *suspects;
    const wg_filler *filler; /* for any cells that are left over */
    uint32_t span;           /* the word that touches two opposite sides */
    int level;
    int64_t letters;    /* that it may still try */
    uint32_t *troubles; /* by word: counts each time that it couldn't be laid */
} wg_laying;

/* Gives WG_NO_RESULT, with no message, if its letters run out. */
wg_status wg_lay_trail(wg_laying *laying, wg_random *random, wg_error *error);

#endif
