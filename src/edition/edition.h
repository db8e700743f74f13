/* What an edition holds: its options, and the parts that give its puzzles. */
#ifndef WG_EDITION_EDITION_H
#define WG_EDITION_EDITION_H

#include "puzzle/puzzle.h"

#include <wordgrid/edition.h>

/* A finished puzzle, or else a series to make. */
typedef struct wg_part {
    wg_puzzle puzzle;        /* its kind is set in either case */
    wg_list *list;           /* NULL for a series of the kind's built-in words */
    wg_options *own_options; /* where they differ from the edition's, or NULL */
    uint64_t count;
} wg_part;

struct wg_edition {
    wg_pool pool;
    wg_options *options; /* a copy, with all that the edition settles */
    wg_part *parts;
    size_t part_count, finished_count;
    uint64_t puzzle_count;
    wg_map digests; /* of the lists so far, each with its index in: */
    uint64_t *times_seen;
    wg_runner *runner;
    void *runner_context;
};

static inline const wg_options *wg_options_of_part(const wg_edition *edition, const wg_part *part)
{
    return part->own_options ? part->own_options : edition->options;
}

#endif
