/* How much a board's text is like a dictionary's words, when many of its cells are still wrong.
 *
 * A long sample is dealt from the dictionary, and two things are counted in it: its runs of four
 * letters, and its rhythm, which is where the blanks fall among eight cells. The counts are then
 * blurred, as if each cell had some chance of being any other. So a word with a wrong letter still
 * earns a part of its score, which gives a search a slope to climb. */
#ifndef WG_SCRAMBLE_SOLVE_LIKELIHOOD_H
#define WG_SCRAMBLE_SOLVE_LIKELIHOOD_H

#include "scramble/make/dictionary.h"

/* Letters fall into so many classes, of which the blank is alone in the first. */
enum { WG_CLASS_BITS = 5, WG_CLASSES = 1 << WG_CLASS_BITS };

static inline uint8_t wg_class_of(wg_cell cell)
{
    return (uint8_t)(cell == WG_BLANK ? 0 : 1 + (cell - WG_BLANK - 1) % (WG_CLASSES - 1));
}

typedef struct wg_model wg_model;

/* It is in the pool, or NULL. */
const wg_model *wg_model_new(const wg_dictionary *dictionary, wg_pool *pool);

/* The logarithm of how much likelier a board's classes are as words than by chance, as a score. */
int wg_likelihood(const wg_model *model, const uint8_t *classes, int count);

#endif
