/* A book whose puzzles take turns among kinds and variants. */
#ifndef WG_EDITION_MIX_H
#define WG_EDITION_MIX_H

#include "core/options.h"

/* Sets the options of the puzzle at an index of the book. */
wg_status wg_take_turn(wg_options *options, uint64_t index, wg_error *error);

#endif
