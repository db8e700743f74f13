/* Scrambling a goal by moves of any line and any distance. */
#ifndef WG_SCRAMBLE_MAKE_TANGLE_H
#define WG_SCRAMBLE_MAKE_TANGLE_H

#include "core/random.h"
#include "core/report.h"
#include "scramble/make/dictionary.h"
#include "scramble/make/grade.h"
#include "scramble/puzzle.h"

/* Sets the puzzle's start, which is clean, and its route. */
wg_status wg_tangle(wg_scramble *puzzle, const wg_dictionary *dictionary, wg_grade grade,
                    wg_random *random, wg_report *report);

#endif
