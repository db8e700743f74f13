/* A finished word search. */
#ifndef WG_SEARCH_PUZZLE_H
#define WG_SEARCH_PUZZLE_H

#include "kind/saved.h"
#include "search/place/placement.h"

#include <wordgrid/search.h>

struct wg_search {
    wg_pool pool;
    wg_list *list; /* the words, the title and the alphabet */
    wg_grid grid;
    wg_spot *spots;      /* by word */
    unsigned directions; /* that were allowed */
    uint64_t seed, number;
    const char *message_text; /* as typed, or NULL */
    const wg_cell *message;
    int message_length;
    bool message_is_first; /* and filler follows it */
};

/* A puzzle with an empty grid and no word placed, or NULL. It keeps a reference to the list. */
wg_search *wg_search_new(wg_list *list, int width, int height);

/* NULL without memory. */
wg_search *wg_search_copy(const wg_search *puzzle);

/* Whether a word that starts in the grid also ends in it. */
bool wg_search_holds(const wg_grid *grid, wg_place place, int length);

/* The index in the grid of one cell of a word. */
static inline int wg_search_index(const wg_search *puzzle, size_t word, int index)
{
    wg_spot spot = puzzle->spots[word];
    return spot.start + index * wg_grid_step(&puzzle->grid, spot.direction);
}

/* Sets the flag of each cell that a word uses. There is a flag for each index of the grid. */
void wg_search_mark_words(const wg_search *puzzle, uint8_t *in_word);

/* Builds a puzzle from the JSON that wg_search_write_json gives. */
wg_status wg_search_load(const wg_options *options, wg_value root, wg_search **puzzle,
                         wg_error *error);

void wg_search_write_json(const void *search, const char *extras, wg_json *json);
void wg_search_write_text(const void *search, const wg_options *options, const char *extras,
                          wg_buffer *out);

/* Writes the members row, col and direction. */
void wg_spot_write_json(const wg_grid *grid, wg_spot spot, wg_json *json);

#endif
