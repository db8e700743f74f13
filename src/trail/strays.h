/* Finds a listed or blocked word that can be traced astray through one cell.
 *
 * Every letter of every such word is filed under that letter, with the letters on either side of
 * it. A cell is tried only as those whose sides are among its neighbours, and from there the word
 * is traced both ways. So a grid that is written letter by letter is checked at the cost of a few
 * short walks for each. */
#ifndef WG_TRAIL_STRAYS_H
#define WG_TRAIL_STRAYS_H

#include "trail/route.h"
#include "words/letters/likeness.h"

typedef struct wg_suspect {
    const wg_cell *cells; /* of a blocked word, the first of their like */
    const wg_word *word;
    int length;
    bool is_blocked;
    bool only_straight; /* it is short, or foreign: routes spell too many such words for all to be
                           avoided */
} wg_suspect;

typedef struct wg_suspects {
    wg_likeness likeness;
    struct wg_lead *leads;
    uint32_t *first_lead; /* by cell; one more ends them */
} wg_suspects;

/* The list's alphabet must be complete. Both lists must outlive the suspects. */
wg_status wg_suspects_build(wg_suspects *suspects, wg_pool *pool, const wg_list *list,
                            const wg_list *blocked, wg_error *error);

/* Fill in the first five. */
typedef struct wg_prowl {
    const wg_suspects *suspects;
    const wg_grid *grid;
    const uint32_t *owners; /* by cell: 1 more than its word, or 0 */
    int turns;
    int64_t steps; /* that it may still take; once they run out, whatever it tries is a stray */
    const wg_suspect *suspect;
    int route[WG_MAX_WORD_CELLS];
} wg_prowl;

/* Whether there is a stray through a cell. If so, the prowl has its suspect and its route. */
bool wg_has_stray_through(wg_prowl *prowl, int cell);

/* Finds the next word that can be traced astray from a cell. *passed starts as 0. */
bool wg_next_stray_from(wg_prowl *prowl, int cell, uint32_t *passed);

#endif
