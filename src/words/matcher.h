/* Finds many words at once along a line of cells: an Aho-Corasick automaton.
 *
 * It holds each word and its reversal, so four passes over a grid cover all eight directions.
 * States are numbered breadth first. The shallow ones, where a scan spends nearly all its time,
 * have a 16-bit transition for every cell, which keeps them in the cache. The rest keep only their
 * children and fall back along failure links, so memory is linear in any alphabet. */
#ifndef WG_WORDS_MATCHER_H
#define WG_WORDS_MATCHER_H

#include "words/letters/likeness.h"

typedef struct wg_pattern {
    const wg_cell *cells; /* the first of their like; in reading order, even if `reversed` */
    const wg_cell *exact; /* those of a listed word, if any has a like; or else NULL */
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
    wg_likeness likeness;
    wg_pattern *patterns;
    wg_node *nodes;
    uint16_t *next; /* for each cell, the state that follows each of the first `dense` nodes */
    uint8_t *fours; /* a bit for the hash of any four cells in a row of a pattern */
    uint32_t count, dense;
    uint32_t deeper_than[WG_MAX_WORD_CELLS + 1]; /* by depth: the first state past it */
    int longest;
    bool has_likes; /* some cells read alike */
} wg_matcher;

/* A state is twice a node's index, plus this if a pattern ends there. Scans start from 0. */
#define WG_MATCHED 1U

/* Matches the words, and those of `blocked` that the words' alphabet can spell. It takes cells that
 * read alike, such as E and É, for the same, so a match of a listed word needs confirming. The
 * alphabet must be complete, and outlive the matcher. If it `merges_vowels`, they all read alike,
 * and any match stands. */
wg_status wg_matcher_build(wg_matcher *matcher, wg_pool *pool, const wg_list *words,
                           const wg_list *blocked, bool merges_vowels, wg_error *error);

uint32_t wg_matcher_step_sparse(const wg_matcher *matcher, uint32_t index, wg_cell cell);

static inline uint32_t wg_matcher_step(const wg_matcher *matcher, uint32_t state, wg_cell cell)
{
    if (state / 2 >= matcher->dense)
        return wg_matcher_step_sparse(matcher, state / 2, cell);
    return matcher->next[(size_t)cell * matcher->dense + state / 2];
}

static inline const wg_node *wg_matcher_node(const wg_matcher *matcher, uint32_t state)
{
    return &matcher->nodes[state / 2];
}

enum { WG_FOURS_BITS = 17 };

static inline uint32_t wg_hash_of_four(wg_cell a, wg_cell b, wg_cell c, wg_cell d)
{
    return (a * 0x9E3779B1U + b * 0x85EBCA77U + c * 0xC2B2AE3DU + d * 0x27D4EB2FU) >>
           (32 - WG_FOURS_BITS);
}

/* False if no pattern has four cells of a grid in a row, so that none can reach across them. */
static inline bool wg_matcher_may_hold(const wg_matcher *matcher, const wg_cell *first,
                                       ptrdiff_t step)
{
    const wg_cell *like = matcher->likeness.like;
    uint32_t bit = wg_hash_of_four(like[first[0]], like[first[step]], like[first[2 * step]],
                                   like[first[3 * step]]);
    return matcher->fours[bit / 8] >> bit % 8 & 1;
}

/* Whether a pattern that has matched is truly there, ending at a cell of a grid. */
static inline bool wg_pattern_is_at(const wg_pattern *pattern, const wg_cell *last, ptrdiff_t step)
{
    for (int i = 0; pattern->exact && i < pattern->length; i++)
        if (last[-i * step] != pattern->exact[pattern->reversed ? i : pattern->length - 1 - i])
            return false;
    return true;
}

/* The length of the longest pattern of at most so many cells that truly ends there, or 0. */
static inline int wg_matcher_length(const wg_matcher *matcher, uint32_t state, const wg_cell *last,
                                    ptrdiff_t step, int most)
{
    const wg_node *nodes = matcher->nodes;
    for (uint32_t at = wg_matcher_node(matcher, state)->match; at; at = nodes[nodes[at].fail].match)
        for (uint32_t i = 0; i < nodes[at].pattern_count && nodes[at].depth <= most; i++)
            if (!matcher->has_likes ||
                wg_pattern_is_at(&matcher->patterns[nodes[at].first_pattern + i], last, step))
                return nodes[at].depth;
    return 0;
}

/* The length of the longest that has matched and is not reversed, or 0. */
int wg_matcher_forward_length(const wg_matcher *matcher, uint32_t state);

#endif
