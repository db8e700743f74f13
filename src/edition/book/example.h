/* The small puzzle that shows how to play. */
#ifndef WG_EDITION_BOOK_EXAMPLE_H
#define WG_EDITION_BOOK_EXAMPLE_H

#include "edition/sheets/entry.h"

/* Hides a few short words of the book in a tiny grid. Its `own` is NULL if the book has no such
 * words, or they don't go in. */
wg_status wg_make_example(const wg_options *options, wg_entries entries, wg_puzzle *example,
                          wg_error *error);

#endif
