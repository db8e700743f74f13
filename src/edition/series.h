/* Making the puzzles of one list, on the runner's threads. */
#ifndef WG_EDITION_SERIES_H
#define WG_EDITION_SERIES_H

#include "edition/edition.h"

/* Where puzzles go: written to a sink, or else one by one to `take`. */
typedef struct wg_outlet {
    wg_sink *sink;
    wg_status (*take)(void *context, const wg_puzzle *puzzle, wg_report *report);
    void *context;
    const bool *has_failed; /* for a cause of its own, and not of the puzzle */
} wg_outlet;

/* The options say which puzzles it has. */
typedef struct wg_series {
    const wg_edition *edition;
    const wg_kind *kind;
    const wg_list *list;
    const wg_options *options;
    wg_looks *first_looks, *looks; /* of its first puzzle, and of the rest */
} wg_series;

wg_status wg_make_series(const wg_series *series, const wg_outlet *outlet, wg_report *report);

#endif
