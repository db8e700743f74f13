#include "search/matcher.h"

#include "core/error.h"

#include <stdlib.h>

enum { MOST_TRANSITIONS = 2 << 20 };

static wg_cell cell_of(const wg_pattern *pattern, int index)
{
    return pattern->cells[pattern->reversed ? pattern->length - 1 - index : index];
}

static int common_prefix(const wg_pattern *a, const wg_pattern *b)
{
    int length = 0;
    while (length < a->length && length < b->length && cell_of(a, length) == cell_of(b, length))
        length++;
    return length;
}

static int compare_patterns(const void *left, const void *right)
{
    const wg_pattern *a = left, *b = right;
    int common = common_prefix(a, b);
    if (common < a->length && common < b->length)
        return cell_of(a, common) - cell_of(b, common);
    if (a->length != b->length)
        return a->length - b->length;
    if (a->blocked != b->blocked)
        return a->blocked - b->blocked;
    return a->word != b->word ? (int)a->word - (int)b->word : a->reversed - b->reversed;
}

/* Adds a word, and its reversal unless that is the same. */
static size_t add_pattern(wg_pattern *patterns, size_t count, wg_pattern pattern)
{
    patterns[count++] = pattern;
    pattern.reversed = true;
    if (common_prefix(&patterns[count - 1], &pattern) < pattern.length)
        patterns[count++] = pattern;
    return count;
}

static size_t gather_patterns(wg_matcher *matcher, wg_pool *pool, const wg_list *words,
                              const wg_list *blocked)
{
    size_t count = 0, blocked_cells = 0;
    for (size_t i = 0; i < blocked->count; i++)
        blocked_cells += (size_t)blocked->words[i].length;
    wg_cell *cells = WG_NEW(pool, wg_cell, blocked_cells);
    matcher->patterns = WG_NEW(pool, wg_pattern, 2 * (words->count + blocked->count));
    if (!cells || !matcher->patterns)
        return 0;
    for (uint32_t i = 0; i < words->count; i++) {
        wg_pattern pattern = {words->words[i].cells, i, (uint8_t)words->words[i].length, false,
                              false};
        count = add_pattern(matcher->patterns, count, pattern);
    }
    for (uint32_t i = 0; i < blocked->count; i++) {
        const wg_word *word = &blocked->words[i];
        bool possible = true;
        for (int k = 0; k < word->length && possible; k++) {
            const wg_letter *letter = &blocked->alphabet.letters[word->cells[k]];
            cells[k] = wg_alphabet_find(&words->alphabet, letter->text, letter->size);
            possible = cells[k] != WG_EMPTY;
        }
        if (possible)
            count = add_pattern(matcher->patterns, count,
                                (wg_pattern){cells, i, (uint8_t)word->length, false, true});
        cells += word->length;
    }
    return count;
}

/* With the patterns sorted, each node stands for a range of them, which its children divide.
 * Until a node's turn comes, `pattern_count` is the size of its whole range. */
static void build_trie(wg_matcher *matcher, size_t pattern_count)
{
    const wg_pattern *patterns = matcher->patterns;
    wg_node *next = matcher->nodes + 1;
    matcher->nodes[0].pattern_count = (uint32_t)pattern_count;
    for (wg_node *node = matcher->nodes; node < next; node++) {
        uint32_t at = node->first_pattern, end = at + node->pattern_count;
        while (at < end && patterns[at].length == node->depth)
            at++;
        node->pattern_count = at - node->first_pattern;
        node->first_child = (uint32_t)(next - matcher->nodes);
        for (; at < end; next++) {
            *next = (wg_node){.first_pattern = at,
                              .cell = cell_of(&patterns[at], node->depth),
                              .depth = (uint8_t)(node->depth + 1)};
            while (at < end && cell_of(&patterns[at], node->depth) == next->cell)
                at++;
            next->pattern_count = at - next->first_pattern;
        }
    }
    next->first_child = matcher->count;
}

static uint32_t state_of(const wg_matcher *matcher, uint32_t index)
{
    return 2 * index + (matcher->nodes[index].match ? WG_MATCHED : 0);
}

uint32_t wg_matcher_step_sparse(const wg_matcher *matcher, uint32_t index, wg_cell cell)
{
    for (; index >= matcher->dense; index = matcher->nodes[index].fail) {
        uint32_t low = matcher->nodes[index].first_child;
        uint32_t high = matcher->nodes[index + 1].first_child;
        while (low < high) {
            uint32_t middle = (low + high) / 2;
            if (matcher->nodes[middle].cell == cell)
                return state_of(matcher, middle);
            if (matcher->nodes[middle].cell < cell)
                low = middle + 1;
            else
                high = middle;
        }
        if (index == 0)
            return 0;
    }
    return matcher->rows[(index << matcher->shift) + cell];
}

/* Breadth first, a node's links depend only on nodes that are already done. */
static void link_nodes(wg_matcher *matcher)
{
    size_t row_size = (size_t)1 << matcher->shift;
    for (uint32_t index = 0; index < matcher->count; index++) {
        const wg_node *node = &matcher->nodes[index];
        uint16_t *row = index < matcher->dense ? matcher->rows + index * row_size : NULL;
        if (row && index)
            memcpy(row, matcher->rows + node->fail * row_size, row_size * sizeof *row);
        for (uint32_t i = node->first_child; i < node[1].first_child; i++) {
            wg_node *child = &matcher->nodes[i];
            if (index)
                child->fail = wg_matcher_step(matcher, 2 * node->fail, child->cell) / 2;
            child->match = child->pattern_count ? i : matcher->nodes[child->fail].match;
            if (row)
                row[child->cell] = (uint16_t)state_of(matcher, i);
        }
    }
}

wg_status wg_matcher_build(wg_matcher *matcher, wg_pool *pool, const wg_list *words,
                           const wg_list *blocked, wg_error *error)
{
    *matcher = (wg_matcher){.count = 1};
    size_t pattern_count = gather_patterns(matcher, pool, words, blocked);
    if (pool->failed)
        return WG_OUT_OF_MEMORY(error);
    qsort(matcher->patterns, pattern_count, sizeof(wg_pattern), compare_patterns);
    for (size_t i = 0; i < pattern_count; i++) {
        const wg_pattern *pattern = &matcher->patterns[i];
        matcher->count +=
            (uint32_t)(pattern->length - (i ? common_prefix(pattern - 1, pattern) : 0));
        matcher->longest = WG_MAX(matcher->longest, pattern->length);
    }
    while ((size_t)1 << matcher->shift < words->alphabet.count)
        matcher->shift++;
    matcher->dense = WG_MIN(matcher->count, (uint32_t)MOST_TRANSITIONS >> matcher->shift);
    matcher->nodes = WG_NEW(pool, wg_node, matcher->count + 1);
    matcher->rows = WG_NEW(pool, uint16_t, (size_t)matcher->dense << matcher->shift);
    if (pool->failed)
        return WG_OUT_OF_MEMORY(error);
    build_trie(matcher, pattern_count);
    while (matcher->dense && matcher->nodes[matcher->dense].first_child > (UINT16_MAX + 1) / 2)
        matcher->dense--; /* a row couldn't name those children */
    link_nodes(matcher);
    return WG_OK;
}
