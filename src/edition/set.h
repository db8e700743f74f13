/* A set of puzzles that all differ, where there are so few that some might not. */
#ifndef WG_EDITION_SET_H
#define WG_EDITION_SET_H

#include "kind/kind.h"

/* Past so many puzzles of one list, some may be the same. */
enum { WG_MOST_IN_SET = 1000 };

/* Set the first three, and leave the rest zero. */
typedef struct wg_set {
    const wg_kind *kind;
    const void *maker;
    const wg_options *options;
    struct wg_set_member {
        void *puzzle;
        uint64_t digest;
    } *members; /* by number from 1 */
    size_t count;
    int ease; /* that the last needed */
} wg_set;

/* Makes them, up to the last that the options ask for. Each depends only on those before it, so a
 * batch can still be split. */
wg_status wg_set_plan(wg_set *set, wg_report *report);
void wg_set_free(wg_set *set);

/* Gives the caller a puzzle of its own. Several threads may call it. */
wg_status wg_set_take(const wg_set *set, uint64_t number, void **puzzle, wg_report *report);

#endif
