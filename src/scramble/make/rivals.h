/* Proving that a mystery board has one answer. */
#ifndef WG_SCRAMBLE_MAKE_RIVALS_H
#define WG_SCRAMBLE_MAKE_RIVALS_H

#include "scramble/make/dictionary.h"
#include "scramble/puzzle.h"

/* Whether the steps are enough to prove that no moves within par spell anything but the goal: from
 * the top left, with a blank between words, each of the dictionary or of its language. */
wg_status wg_prove_sole_answer(const wg_dictionary *dictionary, const wg_scramble *puzzle,
                               int64_t *steps, bool *is_sole, wg_error *error);

#endif
