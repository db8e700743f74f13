/* The state of a hunt being played. */
#ifndef WG_HUNT_GAME_H
#define WG_HUNT_GAME_H

#include "hunt/hunt.h"

struct wg_hunt_game {
    wg_pool pool;
    wg_hunt *hunt;
    bool *found;    /* by word */
    uint8_t *shown; /* by word: the hints that it has had, which are at most its length */
    bool gives_hints;
    bool has_picked; /* since it was opened, or since the last hint; and if so, what came of it */
    wg_verdict verdict;
    size_t picked;
};

size_t wg_hunt_game_count_found(const wg_hunt_game *game);

#endif
