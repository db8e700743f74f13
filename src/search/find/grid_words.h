/* The words that a file gives with its grid. */
#ifndef WG_SEARCH_FIND_GRID_WORDS_H
#define WG_SEARCH_FIND_GRID_WORDS_H

#include "search/find/grid_file.h"

#include <wordgrid/words.h>

/* Reads those below the grid, or else those of its key, or else those above it. */
wg_status wg_read_grid_words(const wg_options *options, const char *name, const wg_grid_file *file,
                             wg_list **words, wg_error *error);

#endif
