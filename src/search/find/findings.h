/* What a search of a grid turned up. */
#ifndef WG_SEARCH_FIND_FINDINGS_H
#define WG_SEARCH_FIND_FINDINGS_H

#include "search/find/grid_file.h"
#include "search/puzzle.h"

typedef struct wg_occurrence {
    uint32_t word; /* blocked words come after all the sought ones */
    wg_spot spot;
    uint8_t length;
    bool is_own, is_stray; /* is_own: this is the word's place */
} wg_occurrence;

/* A file that may hold more puzzles. The findings of each hand it on to those of the next. */
typedef struct wg_searched_file {
    const char *name;
    wg_buffer text;
    wg_lines rest;
    bool has_given_words, has_direction_marks;
} wg_searched_file;

struct wg_findings {
    wg_pool pool;
    wg_searched_file file;
    wg_list *words; /* as sought */
    wg_list
        *spellings; /* in the cells of the grid, whose alphabet this has; a word may have several */
    uint32_t *word_of; /* by spelling */
    wg_list *blocked;
    wg_grid grid;

    wg_buffer occurrences; /* in the order of word, start and direction */
    size_t *firsts; /* by word: its first occurrence; then the first blocked one; then the end */
    uint8_t *used;  /* by cell: some sought word lies on it */

    wg_buffer key_faults; /* a string for each */
    size_t faults;
};

static inline wg_occurrence *wg_occurrences(const wg_findings *findings)
{
    return (void *)findings->occurrences.data;
}

/* Marks the strays and counts the faults; in audit.c. `puzzle` gives each word's place. Without
 * it, each takes the first occurrence that is not inside a longer word. */
wg_status wg_audit(wg_findings *findings, const wg_hunt *puzzle, wg_error *error);

#endif
