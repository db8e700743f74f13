#include "words/blocked.h"

#include "core/options.h"
#include "util/buffer.h"
#include "util/error.h"
#include "words/data.h"
#include "words/text/tidy.h"

typedef struct collector {
    wg_list *list;
    wg_folding folding;
    wg_map seen;
    wg_buffer text;
    bool has_accents; /* in the list */
} collector;

/* Without its accent, a short word is often an innocent one of another language. */
static bool is_too_short(const collector *self, wg_span line, int shortest)
{
    enum { SHORTEST_UNACCENTED = 5 };
    int length = (int)self->folding.count;
    if (shortest <= 1)
        return length == 0;
    if (wg_script_of(wg_span_first(line)) >= WG_DEVANAGARI)
        return length + 1 < shortest; /* a cell is a syllable or more */
    bool loses_accent = !self->has_accents && !wg_is_ascii(line.text, line.size);
    return length < (loses_accent ? WG_MAX(shortest, SHORTEST_UNACCENTED) : shortest);
}

static wg_status add_lines(collector *self, const char *lines, int shortest, wg_error *error)
{
    wg_list *list = self->list;
    wg_span rest = wg_span_of(lines ? lines : "");
    for (wg_span line; (line = wg_span_token(&rest, "\n")).size;) {
        WG_TRY(wg_fold(&self->folding, line, &list->alphabet, error));
        size_t length = self->folding.count, size = length * sizeof(wg_cell);
        if (is_too_short(self, line, shortest) || length > WG_MAX_WORD_CELLS ||
            wg_map_get(&self->seen, self->folding.cells, size) != WG_ABSENT)
            continue;
        self->text.size = 0;
        wg_buffer_append(&self->text, line.text, line.size);
        wg_word word = {wg_buffer_text(&self->text), .cells = self->folding.cells,
                        .length = (int)length};
        WG_TRY(wg_list_add(list, &word, error));
        if (self->text.failed ||
            !wg_map_add(&self->seen, &list->pool, list->words[list->count - 1].cells, size, 0))
            return WG_OUT_OF_MEMORY(error);
    }
    return WG_OK;
}

/* As far as its first few short words tell. */
static bool looks_english(const wg_list *words)
{
    enum { LOOKED_UP = 8, SHORTEST = 3 };
    int tried = 0, known = 0;
    for (const wg_word *word = words->words;
         word < words->words + words->count && tried < LOOKED_UP; word++)
        if (word->length >= SHORTEST && strlen(wg_hidden_text(word)) <= WG_LONGEST_IN_DICTIONARY) {
            tried++;
            known += wg_is_english(wg_span_of(wg_hidden_text(word)));
        }
    return known && 4 * known >= 3 * tried;
}

static wg_status add_built_in(collector *self, const wg_list *words, int shortest_foreign,
                              wg_error *error)
{
    size_t counts[WG_SCRIPTS];
    wg_list_count_scripts(words, counts);
    WG_TRY(add_lines(self, wg_data_of_language("blocked/", words->language->tag), 1, error));
    WG_TRY(add_lines(self, wg_data("blocked/", "en"), 1, error));
    if (shortest_foreign < WG_LONG_FOREIGN && !self->has_accents && looks_english(words))
        shortest_foreign = WG_LONG_FOREIGN;
    const wg_language *language;
    for (size_t i = 0; (language = wg_language_at(i)); i++) {
        bool is_own = language == wg_language_for(words->language, language->script);
        size_t first = self->list->count;
        if (counts[language->script] && strcmp(language->tag, words->language->tag) != 0 &&
            (is_own || (!words->rules.language && shortest_foreign != WG_NO_FOREIGN)))
            WG_TRY(add_lines(self, wg_data("blocked/", language->tag),
                             is_own ? 1 : shortest_foreign, error));
        while (first < self->list->count)
            self->list->words[first++].is_foreign = !is_own;
    }
    return WG_OK;
}

static wg_status collect(collector *self, const wg_list *words, const wg_options *options,
                         int shortest_foreign, wg_error *error)
{
    const char *own = wg_tidy_lines(&self->list->pool, options->block ? options->block : "");
    if (self->list->pool.failed)
        return WG_OUT_OF_MEMORY(error);

    /* A pupil would read "ship" in S H I P as well as in SH I P. */
    for (size_t i = 0; i < words->count && words->rules.graphemes; i++)
        WG_TRY(add_lines(self, wg_hidden_text(&words->words[i]), 1, error));

    /* A word is as rude with AE in the place of Ä as with A. */
    const wg_language *language = words->rules.language;
    for (int pass = 0; pass < (language && language->spells ? 2 : 1); pass++) {
        self->folding.rules.language = pass ? language : NULL;
        WG_TRY(add_lines(self, own, 1, error));
        if (!options->no_block)
            WG_TRY(add_built_in(self, words, shortest_foreign, error));
    }
    return WG_OK;
}

wg_status wg_blocked_new(const wg_list *words, const wg_options *options, int shortest_foreign,
                         wg_list **blocked, wg_error *error)
{
    wg_rules plain = {.services = words->rules.services, .accents = WG_ACCENTS_DROP};
    collector self = {.list = wg_list_new(&plain),
                      .folding.rules = plain,
                      .has_accents = !wg_list_is_ascii(words)};
    wg_status status = self.list ? collect(&self, words, options, shortest_foreign, error)
                                 : WG_OUT_OF_MEMORY(error);
    wg_folding_free(&self.folding);
    wg_buffer_free(&self.text);
    *blocked = status == WG_OK ? self.list : NULL;
    if (status != WG_OK)
        wg_list_free(self.list);
    return status;
}
