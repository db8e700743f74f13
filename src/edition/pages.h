/* Puzzles in a document. */
#ifndef WG_EDITION_PAGES_H
#define WG_EDITION_PAGES_H

#include "edition/sheets/entry.h"

struct wg_pages {
    wg_pool pool;
    wg_options *options; /* a copy */
    wg_document document;
    wg_entries entries;
    wg_entry example; /* of a book; its puzzle may be empty */
};

/* A document is started, given its puzzles, and then set once. */
wg_status wg_pages_new(const wg_options *options, wg_measure *measure, void *context,
                       wg_pages **pages, wg_error *error);
wg_status wg_pages_add(wg_pages *pages, const wg_puzzle *puzzle, wg_report *report);
wg_status wg_pages_set(wg_pages *pages, wg_report *report);

/* Refuses more puzzles than one document may have. */
wg_status wg_check_printed_count(uint64_t count, wg_report *report);

#endif
