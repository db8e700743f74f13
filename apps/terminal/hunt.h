/* What the scenes of the word search and the trail share. They differ in how cells are chosen. */
#ifndef WG_TERMINAL_HUNT_H
#define WG_TERMINAL_HUNT_H

#include "terminal/session.h"

/* The last entries of either scene's keys. */
#define HUNT_KEYS                                                                                  \
    "c", "clues in place of words, where the list has them", "i", "a hint; again for more",        \
        "PgUp, PgDn", "scroll the list", NULL

/* `name` stands in for a title. */
void hunt_draw(session *self, const char *name, const wg_track *selection);

/* Takes the arrows, Esc, and the keys for the list and for hints. */
bool hunt_handle(session *self, event input);

/* Has some cells judged, and says how that went. */
wg_verdict hunt_offer(session *self, const wg_track *track);

/* The cursor stops at the grid's edges. */
void hunt_move_to(session *self, int row, int col);
wg_position hunt_place_on_screen(const viewport *view, wg_position at);

static inline wg_position hunt_cursor(const session *self)
{
    return (wg_position){self->controls.row, self->controls.col};
}

#endif
