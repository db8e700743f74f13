/* What an edition holds: its options, and the parts that give its puzzles. */
#ifndef WG_EDITION_EDITION_H
#define WG_EDITION_EDITION_H

#include "puzzle/puzzle.h"

#include <wordgrid/edition.h>

/* A finished puzzle, or else a series to make. */
typedef struct wg_part {
    wg_puzzle puzzle;
    wg_list *list; /* NULL for a series of the kind's built-in words */
    uint64_t seed, redraws;
    wg_puzzle ahead;      /* its only puzzle, if a book's plan has made that already */
    wg_setting *settings; /* that are its own, in the edition's pool */
    size_t setting_count;
    uint64_t index; /* of its first puzzle among the edition's */
} wg_part;

struct wg_edition {
    wg_pool pool;
    wg_options *options; /* a copy, with all that the edition settles */
    wg_part *parts;
    size_t part_count, finished_count;
    wg_part *latest; /* that was added */
    uint64_t puzzle_count;
    wg_map digests; /* of the lists so far, each with its index in: */
    uint64_t *times_seen;
    wg_size usual[WG_LEVELS]; /* the size of its grids, once a book is planned */
    wg_runner *runner;
    wg_watcher *watcher;
    void *runner_context, *watcher_context;
};

#endif
