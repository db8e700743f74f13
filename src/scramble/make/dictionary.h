/* The Unscrambler's words, in small letters: in order, to deal from, and as a trie. */
#ifndef WG_SCRAMBLE_MAKE_DICTIONARY_H
#define WG_SCRAMBLE_MAKE_DICTIONARY_H

#include "scramble/board.h"
#include "words/matcher.h"

struct wg_dictionary {
    wg_pool pool;
    wg_rules rules;
    wg_alphabet alphabet;
    wg_cell *cells;   /* of all the words, end to end */
    uint32_t *starts; /* of each word there, and of none after the last */
    uint32_t count;
    uint32_t *entries,
        entry_count; /* the first word of each entry of a list, and of none after the last */
    int shortest, longest;
    const wg_language *language;
    const char *title; /* of its list, or NULL */
    bool is_built_in, is_topic;
    wg_dictionary *language_words; /* the built-in ones too, if a mystery needs them; or NULL */
    uint64_t digest;               /* of a list's words, or 0 */
    wg_matcher blocked;

    /* The trie's edges in one hash table: parent, cell and child in 24, 16 and 24 bits. */
    uint64_t *edges;
    int edge_bits;
    struct wg_trie_node {
        uint32_t letters; /* a bit for each child's cell modulo 32: it saves most look-ups */
        uint32_t rank;    /* 1 + the index of the word that ends here, or 0 */
    } *nodes;
};

static inline int wg_dictionary_length(const wg_dictionary *dictionary, uint32_t word)
{
    return (int)(dictionary->starts[word + 1] - dictionary->starts[word]);
}

/* The dealing rule stops when fewer cells than this are free. */
static inline int wg_dictionary_room(const wg_dictionary *dictionary)
{
    return WG_MAX(dictionary->shortest, WG_ROOM_FOR_A_WORD);
}

static inline uint64_t *wg_trie_slot(const wg_dictionary *dictionary, uint32_t node, wg_cell cell)
{
    uint64_t key = (uint64_t)node << 16 | cell, mask = ((uint64_t)1 << dictionary->edge_bits) - 1;
    uint64_t index = key * 0x9E3779B97F4A7C15 >> (64 - dictionary->edge_bits);
    while (dictionary->edges[index] && dictionary->edges[index] >> 24 != key)
        index = (index + 1) & mask;
    return &dictionary->edges[index];
}

/* The child of a node, or 0, which is also the root. */
static inline uint32_t wg_trie_child(const wg_dictionary *dictionary, uint32_t node, wg_cell cell)
{
    if (!(dictionary->nodes[node].letters >> cell % 32 & 1))
        return 0;
    return *wg_trie_slot(dictionary, node, cell) & 0xFFFFFF;
}

/* Takes a board's next cell, with `free` cells left, this one included. `node` is the word so far,
 * or 0 between words. False if the dealing rule could not have put the cell there. */
static inline bool wg_dealing_allows(const wg_dictionary *dictionary, uint32_t *node, wg_cell cell,
                                     int free)
{
    if (*node == 0 && free < wg_dictionary_room(dictionary))
        return cell == WG_BLANK;
    if (cell == WG_BLANK) {
        bool ends_word = dictionary->nodes[*node].rank != 0;
        *node = 0;
        return ends_word;
    }
    *node = wg_trie_child(dictionary, *node, cell);
    return *node && (free > 1 || dictionary->nodes[*node].rank);
}

/* wg_dictionary_new for the lists before `end`. */
wg_status wg_dictionary_of(const wg_options *options, const wg_list *words, const wg_list *end,
                           wg_dictionary **dictionary, wg_error *error);

/* The dictionary's cell for each cell of a board, in any case; WG_EMPTY where it has none. */
wg_status wg_dictionary_translate(const wg_dictionary *dictionary, const wg_board *board,
                                  wg_cell *cells, wg_error *error);

#endif
