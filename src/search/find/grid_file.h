/* Telling the grid in anyone's file from its words, and from all else that stands around them. */
#ifndef WG_SEARCH_FIND_GRID_FILE_H
#define WG_SEARCH_FIND_GRID_FILE_H

#include "util/span.h"

#define WG_GRID_DELIMITERS "\t,;|，、"
#define WG_GRID_GAPS " \"" WG_GRID_DELIMITERS
#define WG_GRID_RULES "-=+:─│┌┐└┘┬┴┼├┤" WG_GRID_GAPS

/* Some whole lines of a file. */
typedef struct wg_lines {
    wg_span text;
    size_t first; /* the number of the first */
} wg_lines;

/* Any part but the grid may be empty. */
typedef struct wg_grid_file {
    wg_lines above, grid, below;
    wg_lines below_key;
    wg_lines rest; /* from the grid of the next puzzle on */
} wg_grid_file;

/* A list that stands beside a grid goes to the end of the text. */
void wg_move_words_below(wg_buffer *tidy_text);

wg_grid_file wg_split_grid_file(wg_lines tidy_text);

#endif
