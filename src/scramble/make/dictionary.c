#include "scramble/make/dictionary.h"

#include "core/options.h"
#include "scramble/make/clean.h"
#include "util/buffer.h"
#include "util/error.h"
#include "words/data.h"
#include "words/letters/variety.h"
#include "words/list.h"
#include "words/topics/lists.h"

/* Folds text as a word search would, then into small letters. */
typedef struct lowerer {
    wg_pool pool;
    wg_folding folding;
    wg_alphabet capitals;
    wg_buffer small;
} lowerer;

static wg_status lowerer_init(lowerer *self, const wg_rules *rules, wg_error *error)
{
    *self = (lowerer){.folding.rules = *rules};
    return wg_alphabet_init(&self->capitals, &self->pool) ? WG_OK : WG_OUT_OF_MEMORY(error);
}

static void lowerer_free(lowerer *self)
{
    wg_folding_free(&self->folding);
    wg_buffer_free(&self->small);
    wg_pool_free(&self->pool);
}

/* Leaves one cell of the text last folded in self->small. */
static wg_status lower(lowerer *self, size_t index, wg_error *error)
{
    self->small.size = 0;
    wg_lower_cell(&self->folding.rules, &self->capitals.letters[self->folding.cells[index]],
                  &self->small);
    return wg_buffer_finish(&self->small, error);
}

typedef struct builder {
    wg_dictionary *dictionary;
    lowerer lowerer;
    wg_buffer cells, starts, entries;
} builder;

static wg_status add_word(builder *self, wg_span text, wg_error *error)
{
    wg_dictionary *dictionary = self->dictionary;
    wg_folding *folding = &self->lowerer.folding;
    size_t length = text.size;
    if (!dictionary->is_built_in) { /* which is in small ASCII letters already */
        WG_TRY(wg_fold(folding, text, &self->lowerer.capitals, error));
        length = folding->count;
    }
    for (size_t i = 0; i < length; i++) {
        wg_letter letter = {text.text + i, 1, 1};
        if (!dictionary->is_built_in) {
            WG_TRY(lower(&self->lowerer, i, error));
            letter = (wg_letter){self->lowerer.small.data, (uint8_t)self->lowerer.small.size,
                                 self->lowerer.capitals.letters[folding->cells[i]].columns};
        }
        wg_cell cell;
        WG_TRY(wg_alphabet_add(&dictionary->alphabet, letter.text, letter.size, letter.columns,
                               &cell, error));
        wg_buffer_append(&self->cells, &cell, sizeof cell);
    }
    if (length) {
        uint32_t end = (uint32_t)(self->cells.size / sizeof(wg_cell));
        wg_buffer_append(&self->starts, &end, sizeof end);
        dictionary->shortest = WG_MIN(dictionary->shortest, (int)length);
        dictionary->longest = WG_MAX(dictionary->longest, (int)length);
        dictionary->count++;
    }
    return WG_OK;
}

static wg_status add_words(builder *self, const char *text, wg_error *error)
{
    wg_span rest = wg_span_of(text);
    for (wg_span word; (word = wg_span_token(&rest, " \n")).size;)
        WG_TRY(add_word(self, word, error));
    wg_buffer_append(&self->entries, &self->dictionary->count, sizeof(uint32_t));
    self->dictionary->entry_count++;
    return WG_OK;
}

static void build_trie(wg_dictionary *dictionary)
{
    uint32_t node_count = 1;
    for (uint32_t word = 0; word < dictionary->count; word++) {
        uint32_t node = 0;
        for (uint32_t at = dictionary->starts[word]; at < dictionary->starts[word + 1]; at++) {
            wg_cell cell = dictionary->cells[at];
            uint64_t *edge = wg_trie_slot(dictionary, node, cell);
            if (!*edge)
                *edge = ((uint64_t)node << 16 | cell) << 24 | node_count++;
            dictionary->nodes[node].letters |= 1U << cell % 32;
            node = *edge & 0xFFFFFF;
        }
        if (!dictionary->nodes[node].rank)
            dictionary->nodes[node].rank = word + 1;
    }
}

static wg_status build(builder *self, const wg_list *words, const wg_list *end, wg_error *error)
{
    wg_dictionary *dictionary = self->dictionary;
    wg_pool *pool = &dictionary->pool;
    /* A board's string could not show them. */
    dictionary->rules.no_digraphs = dictionary->rules.no_signs = true;
    dictionary->is_built_in = !words;
    dictionary->is_topic = words && words->is_topic;
    dictionary->digest = wg_list_digest(words);
    dictionary->title = words ? wg_pool_string(pool, words->title) : NULL;
    WG_TRY(wg_language_find(words ? words->language->tag : "en", &dictionary->language, error));
    dictionary->shortest = INT32_MAX;
    WG_TRY(lowerer_init(&self->lowerer, &dictionary->rules, error));
    WG_TRY(wg_board_alphabet_init(&dictionary->alphabet, pool, error));
    wg_buffer_append(&self->starts, &(uint32_t){0}, sizeof(uint32_t));
    wg_buffer_append(&self->entries, &(uint32_t){0}, sizeof(uint32_t));
    if (!words)
        WG_TRY(add_words(self, wg_data("", "dictionary"), error));
    for (; words != end; words = words->next)
        for (size_t i = 0; i < words->count; i++)
            WG_TRY(add_words(self, wg_hidden_text(&words->words[i]), error));

    size_t letters = self->cells.size / sizeof(wg_cell);
    for (dictionary->edge_bits = 4; (size_t)1 << dictionary->edge_bits <= letters + letters / 32;)
        dictionary->edge_bits++;
    dictionary->cells = wg_pool_copy(pool, self->cells.data, self->cells.size);
    dictionary->starts = wg_pool_copy(pool, self->starts.data, self->starts.size);
    dictionary->entries = wg_pool_copy(pool, self->entries.data, self->entries.size);
    dictionary->edges = WG_NEW(pool, uint64_t, (size_t)1 << dictionary->edge_bits);
    dictionary->nodes = WG_NEW(pool, struct wg_trie_node, letters + 1);
    if (pool->failed || self->cells.failed || self->starts.failed || self->entries.failed)
        return WG_OUT_OF_MEMORY(error);
    build_trie(dictionary);
    return WG_OK;
}

static wg_status make(const wg_options *options, const wg_list *words, const wg_list *end,
                      wg_dictionary **dictionary, wg_error *error)
{
    builder self = {.dictionary = wg_pool_new_owner(sizeof **dictionary)};
    wg_status status = WG_OK;
    if (self.dictionary) {
        self.dictionary->rules = words ? words->rules : (wg_rules){.services = options->services};
        status = build(&self, words, end, error);
    } else {
        status = WG_OUT_OF_MEMORY(error);
    }
    if (status == WG_OK)
        status = wg_dictionary_guard(self.dictionary, words, options, error);
    lowerer_free(&self.lowerer);
    wg_buffer_free(&self.cells);
    wg_buffer_free(&self.starts);
    wg_buffer_free(&self.entries);
    *dictionary = status == WG_OK ? self.dictionary : NULL;
    if (status != WG_OK)
        wg_dictionary_free(self.dictionary);
    return status;
}

static wg_status make_built_in(const wg_options *options, wg_dictionary **dictionary,
                               wg_error *error)
{
    if (!options->language || wg_are_of_one_language(options->language, "en") ||
        wg_are_of_one_language(options->language, "und"))
        return make(options, NULL, NULL, dictionary, error);
    wg_list *own;
    *dictionary = NULL;
    WG_TRY(wg_list_of_short_words(options, &own, error));
    wg_status status = make(options, own, NULL, dictionary, error);
    wg_list_free(own);
    return status;
}

wg_status wg_dictionary_of(const wg_options *options, const wg_list *words, const wg_list *end,
                           wg_dictionary **dictionary, wg_error *error)
{
    if (!words)
        return make_built_in(options, dictionary, error);
    WG_TRY(make(options, words, end, dictionary, error));
    const wg_options plain = {.services = options->services,
                              .language = words->language->tag,
                              .accents = options->accents,
                              .no_block = true};
    wg_status status =
        options->mystery ? make_built_in(&plain, &(*dictionary)->language_words, error) : WG_OK;
    if (status != WG_OK) {
        wg_dictionary_free(*dictionary);
        *dictionary = NULL;
    }
    return status;
}

wg_status wg_dictionary_new(const wg_options *options, const wg_list *words,
                            wg_dictionary **dictionary, wg_error *error)
{
    return wg_dictionary_of(options, words, NULL, dictionary, error);
}

void wg_dictionary_free(wg_dictionary *dictionary)
{
    if (dictionary) {
        wg_dictionary_free(dictionary->language_words);
        wg_pool_free(&dictionary->pool);
    }
}

static wg_status translate(lowerer *self, const wg_dictionary *dictionary, const wg_board *board,
                           wg_cell *cells, wg_error *error)
{
    for (int i = 0; i < board->size * board->size; i++) {
        const wg_letter *letter = &board->alphabet.letters[board->cells[i]];
        cells[i] = wg_alphabet_find(&dictionary->alphabet, letter->text, letter->size);
        if (cells[i] != WG_EMPTY)
            continue;
        WG_TRY(wg_fold(&self->folding, wg_span_of(letter->text), &self->capitals, error));
        if (self->folding.count == 1) {
            WG_TRY(lower(self, 0, error));
            cells[i] = wg_alphabet_find(&dictionary->alphabet, self->small.data, self->small.size);
        }
    }
    return WG_OK;
}

wg_status wg_dictionary_translate(const wg_dictionary *dictionary, const wg_board *board,
                                  wg_cell *cells, wg_error *error)
{
    lowerer self;
    wg_status status = lowerer_init(&self, &dictionary->rules, error);
    if (status == WG_OK)
        status = translate(&self, dictionary, board, cells, error);
    lowerer_free(&self);
    return status;
}
