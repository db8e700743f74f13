/* Finds many words at once along a line of cells: an Aho-Corasick automaton.
 *
 * It holds each word and its reversal, so four passes over a grid cover all eight directions.
 * States are numbered breadth first. The shallow ones, where a scan spends nearly all its time,
 * have a full row of 16-bit transitions, which keeps them in the cache. The rest keep only their
 * children and fall back along failure links, so memory is linear in any alphabet. */
#ifndef WG_SEARCH_MATCHER_H
#define WG_SEARCH_MATCHER_H

#include "words/list.h"

typedef struct wg_pattern {
    const wg_cell *cells; /* in reading order, even if `reversed` */
    uint32_t word;        /* in the list, or in the blocked list */
    uint8_t length;
    bool reversed, blocked;
} wg_pattern;

typedef struct wg_node {
    uint32_t first_child; /* the children end where those of the next node begin */
    uint32_t fail;        /* the node of the longest proper suffix */
    uint32_t match;       /* the node of the longest suffix that is a pattern, or 0 */
    uint32_t first_pattern, pattern_count; /* that end exactly here */
    wg_cell cell;
    uint8_t depth;
} wg_node;

typedef struct wg_matcher {
    wg_pattern *patterns;
    wg_node *nodes;
    uint16_t *rows; /* a row of 1 << shift transitions for each of the first `dense` nodes */
    uint32_t count, dense;
    int shift, longest;
} wg_matcher;

/* A state is twice a node's index, plus this if a pattern ends there. Scans start from 0. */
#define WG_MATCHED 1U

/* Matches the words, and those of `blocked` that the words' alphabet can spell. The alphabet must
 * be complete, and outlive the matcher. */
wg_status wg_matcher_build(wg_matcher *matcher, wg_pool *pool, const wg_list *words,
                           const wg_list *blocked, wg_error *error);

uint32_t wg_matcher_step_sparse(const wg_matcher *matcher, uint32_t index, wg_cell cell);

static inline uint32_t wg_matcher_step(const wg_matcher *matcher, uint32_t state, wg_cell cell)
{
    if (state / 2 >= matcher->dense)
        return wg_matcher_step_sparse(matcher, state / 2, cell);
    return matcher->rows[(state / 2 << matcher->shift) + cell];
}

static inline const wg_node *wg_matcher_node(const wg_matcher *matcher, uint32_t state)
{
    return &matcher->nodes[state / 2];
}

/* The length of the longest pattern that ends at a matched state. */
static inline int wg_matcher_length(const wg_matcher *matcher, uint32_t state)
{
    return matcher->nodes[wg_matcher_node(matcher, state)->match].depth;
}

#endif
