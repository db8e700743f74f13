/* What may be unusual about a hunt, beyond its list and the way its words lie. */
#ifndef WG_HUNT_TWISTS_H
#define WG_HUNT_TWISTS_H

#include "hunt/hunt.h"

enum { WG_VOWELS_MISSING = 1, WG_OWN_LETTERS_ONLY = 2, WG_ONE_SPANS = 4 };

typedef struct wg_twist {
    unsigned bit;
    const char *name, *value;   /* as it is stored */
    const char *label, *how_to; /* for its sheet, and for a book or NULL */
} wg_twist;

/* One with no name ends them. */
extern const wg_twist wg_twists[];

/* Those that the options ask for, whatever the kind. */
unsigned wg_twists_for(const wg_options *options);

/* Whether a cell is left for the player to fill in. */
bool wg_is_missing(const wg_hunt *hunt, wg_cell cell);

/* Appends all that a player has to be told of it, besides how its words run. */
void wg_tell_twists(const wg_hunt *hunt, const char *language, wg_buffer *out);

#endif
