/* A set of boards that all differ. */
#ifndef WG_SCRAMBLE_SET_H
#define WG_SCRAMBLE_SET_H

#include "core/options.h"
#include "scramble/dictionary.h"

/* Past so many boards of one list, some may be the same. */
enum { WG_MOST_IN_SET = 1000 };

/* Start from {0}. */
typedef struct wg_set {
    uint8_t variants[WG_MOST_IN_SET]; /* by number from 1: the first that no earlier board has */
} wg_set;

/* Works them out up to the last board that the options ask for. Each depends only on those before
 * it, so a batch can still be split. */
wg_status wg_set_plan(wg_set *set, const wg_dictionary *dictionary, const wg_options *options,
                      wg_report *report);

static inline uint32_t wg_set_variant(const wg_set *set, uint64_t number)
{
    return number - 1 < WG_MOST_IN_SET ? set->variants[number - 1] : 0;
}

#endif
