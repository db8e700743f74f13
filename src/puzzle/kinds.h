/* The table of kinds. */
#ifndef WG_PUZZLE_KINDS_H
#define WG_PUZZLE_KINDS_H

#include "kind/kind.h"

/* From 0, as the option kind counts them; NULL after the last. */
const wg_kind *wg_kind_at(size_t index);

/* These fail if there is no such kind. A letter may be a puzzle's or a game's. */
wg_status wg_kind_named(const char *name, const wg_kind **kind, wg_error *error);
wg_status wg_kind_of_code(char letter, const wg_kind **kind, wg_error *error);

#endif
