/* How much a run of letters is like a dictionary's words, from the counts of its runs of three. */
#ifndef WG_SCRAMBLE_SOLVE_LIKELIHOOD_H
#define WG_SCRAMBLE_SOLVE_LIKELIHOOD_H

#include "scramble/make/dictionary.h"

/* Scores are whole numbers, so that they are the same on every platform. This many make a nat. */
enum { WG_NAT = 256 };

/* Letters fall into so many classes, of which the blank is alone in the first. */
enum { WG_CLASS_BITS = 5, WG_CLASSES = 1 << WG_CLASS_BITS, WG_RUNS = 1 << 3 * WG_CLASS_BITS };

static inline unsigned wg_class_of(wg_cell cell)
{
    return cell == WG_BLANK ? 0 : 1 + (unsigned)(cell - WG_BLANK - 1) % (WG_CLASSES - 1);
}

/* A run is the classes of the last three cells. Before the first, it is 0. */
static inline unsigned wg_run_on(unsigned run, unsigned next)
{
    return (run << WG_CLASS_BITS | next) % WG_RUNS;
}

/* By run: the logarithm of how much likelier its first two letters make its third. It is in the
 * pool, or NULL. */
const int16_t *wg_likelihoods(const wg_dictionary *dictionary, wg_pool *pool);

/* The natural logarithm of a positive number, as a score. */
int wg_log(double number);

#endif
