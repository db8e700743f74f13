#include "words/matcher.h"

#include "util/buffer.h"
#include "util/error.h"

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

typedef struct gatherer {
    const wg_cell *like;
    wg_pool *pool;
    wg_buffer patterns;
    wg_pattern next;
    wg_cell *free; /* for the cells of patterns */
    int room;
} gatherer;

/* Adds a word, and its reversal unless that is the same. */
static void add_pattern(void *context, const wg_cell *cells, int length)
{
    gatherer *self = context;
    enum { CHUNK = 16384 };
    if (self->room < length) {
        self->free = WG_NEW(self->pool, wg_cell, CHUNK);
        self->room = CHUNK;
    }
    if (!self->free)
        return;
    wg_cell *firsts = self->free;
    self->free += length;
    self->room -= length;
    bool is_palindrome = true;
    for (int i = 0; i < length; i++) {
        firsts[i] = self->like[cells[i]];
        is_palindrome &= cells[i] == cells[length - 1 - i];
    }
    wg_pattern pattern = self->next;
    pattern.cells = firsts;
    pattern.length = (uint8_t)length;
    wg_buffer_append(&self->patterns, &pattern, sizeof pattern);
    pattern.reversed = true;
    if (!is_palindrome)
        wg_buffer_append(&self->patterns, &pattern, sizeof pattern);
}

static size_t gather_patterns(wg_matcher *matcher, wg_pool *pool, const wg_list *words,
                              const wg_list *blocked, bool is_exact)
{
    gatherer self = {.like = matcher->likeness.like, .pool = pool};
    for (size_t cell = 0; cell < words->alphabet.count && is_exact; cell++)
        matcher->has_likes |= self.like[cell] != cell;
    for (; self.next.word < words->count; self.next.word++) {
        const wg_word *word = &words->words[self.next.word];
        self.next.exact = matcher->has_likes ? word->cells : NULL;
        add_pattern(&self, word->cells, word->length);
    }
    for (self.next = (wg_pattern){.blocked = true}; self.next.word < blocked->count;
         self.next.word++)
        wg_each_spelling(&matcher->likeness, &blocked->words[self.next.word], add_pattern, &self);
    size_t size = self.patterns.size;
    matcher->patterns = wg_pool_copy(pool, self.patterns.data, size);
    pool->failed |= self.patterns.failed;
    wg_buffer_free(&self.patterns);
    return size / sizeof(wg_pattern);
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
    cell = matcher->likeness.like[cell];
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
    return matcher->next[(size_t)cell * matcher->dense + index];
}

/* Breadth first, a node's links depend only on nodes that are already done. */
static void link_nodes(wg_matcher *matcher, size_t letters)
{
    size_t dense = matcher->dense;
    for (uint32_t index = 0; index < matcher->count; index++) {
        const wg_node *node = &matcher->nodes[index];
        bool is_dense = index < dense;
        for (size_t at = 0, fail = node->fail; is_dense && at < letters * dense; at += dense)
            matcher->next[at + index] = matcher->next[at + fail];
        for (uint32_t i = node->first_child; i < node[1].first_child; i++) {
            wg_node *child = &matcher->nodes[i];
            if (index)
                child->fail = wg_matcher_step(matcher, 2 * node->fail, child->cell) / 2;
            child->match = child->pattern_count ? i : matcher->nodes[child->fail].match;
            for (wg_cell cell = child->cell; is_dense && cell;
                 cell = matcher->likeness.next_alike[cell])
                matcher->next[cell * dense + index] = (uint16_t)state_of(matcher, i);
        }
    }
}

wg_status wg_matcher_build(wg_matcher *matcher, wg_pool *pool, const wg_list *words,
                           const wg_list *blocked, bool merges_vowels, wg_error *error)
{
    *matcher = (wg_matcher){.count = 1};
    WG_TRY(wg_likeness_build(&matcher->likeness, pool, words, blocked, error));
    if (merges_vowels)
        wg_likeness_merge_vowels(&matcher->likeness, words);
    matcher->fours = WG_NEW(pool, uint8_t, (1 << WG_FOURS_BITS) / 8);
    size_t pattern_count = gather_patterns(matcher, pool, words, blocked, !merges_vowels);
    if (pool->failed)
        return WG_OUT_OF_MEMORY(error);
    qsort(matcher->patterns, pattern_count, sizeof(wg_pattern), compare_patterns);
    for (size_t i = 0; i < pattern_count; i++) {
        const wg_pattern *pattern = &matcher->patterns[i];
        matcher->count +=
            (uint32_t)(pattern->length - (i ? common_prefix(pattern - 1, pattern) : 0));
        matcher->longest = WG_MAX(matcher->longest, pattern->length);
        for (int k = 0; k + 3 < pattern->length; k++) {
            uint32_t bit = wg_hash_of_four(cell_of(pattern, k), cell_of(pattern, k + 1),
                                           cell_of(pattern, k + 2), cell_of(pattern, k + 3));
            matcher->fours[bit / 8] |= (uint8_t)(1U << bit % 8);
        }
    }
    size_t letters = words->alphabet.count;
    matcher->dense = WG_MIN(matcher->count, (uint32_t)(MOST_TRANSITIONS / letters));
    matcher->nodes = WG_NEW(pool, wg_node, matcher->count + 1);
    matcher->next = WG_NEW(pool, uint16_t, matcher->dense *letters);
    if (pool->failed)
        return WG_OUT_OF_MEMORY(error);
    build_trie(matcher, pattern_count);
    for (uint32_t depth = 0, first = 1; depth <= WG_MAX_WORD_CELLS;
         depth++, first = matcher->nodes[first].first_child)
        matcher->deeper_than[depth] = 2 * first;
    while (matcher->dense && matcher->nodes[matcher->dense].first_child > (UINT16_MAX + 1) / 2)
        matcher->dense--; /* a transition couldn't name those children */
    link_nodes(matcher, letters);
    return WG_OK;
}

int wg_matcher_forward_length(const wg_matcher *matcher, uint32_t state)
{
    const wg_node *nodes = matcher->nodes;
    for (uint32_t at = wg_matcher_node(matcher, state)->match; at; at = nodes[nodes[at].fail].match)
        for (uint32_t i = 0; i < nodes[at].pattern_count; i++)
            if (!matcher->patterns[nodes[at].first_pattern + i].reversed)
                return nodes[at].depth;
    return 0;
}
