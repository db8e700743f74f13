#include "hunt/filler.h"

#include "core/options.h"
#include "util/error.h"

/* Weights are shares of WHOLE, and the bag holds about BAG_SIZE letters. */
enum { WHOLE = 1 << 24, LEAST_BAG = 2048, PLACES_PER_LETTER = 16, MOST_TABLE_LETTERS = 2048 };

/* Reads the next entry of a language's letters. Without a figure, its rank stands in. */
static bool next_letter(wg_span *table, size_t rank, wg_span *letter, uint64_t *weight)
{
    wg_span entry = wg_span_token(table, " "), figure = entry;
    wg_span_next(&figure);
    while (figure.size && !wg_is_digit(*figure.text))
        wg_span_next(&figure);
    *letter = wg_span_between(entry.text, figure.text);
    *weight = figure.size ? 0 : 1000 / (rank + 12);
    while (figure.size)
        *weight = *weight * 10 + wg_span_next(&figure) - '0';
    return entry.size > 0;
}

static wg_status weigh_language(wg_list *list, wg_folding *folding, const wg_language *language,
                                uint64_t share, uint64_t *weights, wg_error *error)
{
    wg_span table = wg_span_of(language->letters), letter;
    uint64_t weight, total = 1;
    for (size_t rank = 0; next_letter(&table, rank, &letter, &weight); rank++)
        total += weight;
    table = wg_span_of(language->letters);
    for (size_t rank = 0; next_letter(&table, rank, &letter, &weight); rank++) {
        WG_TRY(wg_fold(folding, letter, &list->alphabet, error));
        if (folding->count == 1)
            weights[folding->cells[0]] += 1 + share * weight / total;
    }
    return WG_OK;
}

static wg_status weigh_scripts(wg_list *list, const size_t *counts, size_t total, uint64_t *weights,
                               wg_error *error)
{
    wg_folding folding = {.rules = list->rules};
    wg_status status = WG_OK;
    for (wg_script script = 0; script < WG_SCRIPTS && status == WG_OK; script++) {
        /* "USB" in a Russian list, or "R2D2", doesn't bring in a whole alphabet. */
        bool is_guest = (script == WG_LATIN && 2 * counts[script] < total - counts[WG_DIGITS]) ||
                        (script == WG_DIGITS && 2 * counts[script] <= total);
        if (counts[script] && !is_guest)
            status =
                weigh_language(list, &folding, wg_language_for(list->language, script),
                               (uint64_t)WHOLE * counts[script] / WG_MAX(total, 1), weights, error);
    }
    wg_folding_free(&folding);
    return status;
}

/* Where a script has thousands of letters, the words' own have to be far more of the filler. */
static void weigh_own_letters(const wg_list *list, size_t total, uint64_t *weights, bool *is_own)
{
    for (const wg_word *word = list->words; word < list->words + list->count; word++)
        for (int i = 0; i < word->length; i++) {
            wg_cell cell = word->cells[i];
            wg_script script = wg_script_of(wg_utf8_first(list->alphabet.letters[cell].text));
            bool is_large = script == WG_OTHER_SCRIPT || script >= WG_DEVANAGARI;
            weights[cell] += 1 + (is_large ? WHOLE : WHOLE / 8) / total;
            is_own[cell] = true;
        }
}

/* One that starts two words costs twice the looking, so it is worth four times the weight. */
static void weigh_first_letters(const wg_list *list, uint64_t *starts, uint64_t *weights)
{
    uint64_t total = 0;
    for (const wg_word *word = list->words; word < list->words + list->count; word++)
        total += 2 * starts[word->cells[0]]++ + 1;
    for (size_t cell = WG_FIRST_LETTER; cell < list->alphabet.count && total; cell++)
        weights[cell] += starts[cell] * starts[cell] * 4 * WHOLE / total;
}

/* Gives each cell of a text an equal part of a share, or with none takes it out. */
static wg_status weigh_text(wg_list *list, const char *text, uint64_t share, uint64_t *weights,
                            wg_error *error)
{
    wg_folding folding = {.rules = list->rules};
    wg_status status = wg_fold(&folding, wg_span_of(text ? text : ""), &list->alphabet, error);
    for (size_t i = 0; status == WG_OK && i < folding.count; i++)
        weights[folding.cells[i]] =
            share ? weights[folding.cells[i]] + WG_MIN(share / folding.count, WHOLE / 20) : 0;
    wg_folding_free(&folding);
    return status;
}

static void drop_whole_words(const wg_list *list, const wg_list *words, uint64_t *weights)
{
    for (const wg_word *word = words->words; word < words->words + words->count; word++)
        if (word->length == 1) {
            const wg_letter *letter = &words->alphabet.letters[word->cells[0]];
            weights[wg_alphabet_find(&list->alphabet, letter->text, letter->size)] = 0;
        }
}

/* Each letter has one place, and they share the rest: by their weights, or for NULL alike. */
static bool fill_bag(wg_filler *filler, wg_pool *pool, const uint64_t *weights)
{
    uint64_t total = 0, so_far = 0;
    uint32_t size = LEAST_BAG, at = 0;
    while (size < PLACES_PER_LETTER * filler->count && size <= UINT16_MAX)
        size *= 2;
    for (uint32_t i = 0; i < filler->count; i++)
        total += weights ? weights[filler->letters[i]] : 1;
    filler->bag = WG_NEW(pool, wg_cell, size);
    filler->mask = (uint16_t)(size - 1);
    for (uint32_t i = 0; i < filler->count && filler->bag; i++) {
        so_far += weights ? weights[filler->letters[i]] : 1;
        for (uint64_t end = i + 1 + so_far * (size - filler->count) / total; at < end; at++)
            filler->bag[at] = filler->letters[i];
    }
    return filler->bag != NULL;
}

static size_t size_of(const char *text)
{
    enum { MOST_CELLS_A_BYTE = 6 };
    return text ? MOST_CELLS_A_BYTE * strlen(text) : 0;
}

wg_filler_kind wg_filler_kind_of(int filler)
{
    return filler == WG_FILLER_UNIFORM  ? WG_LETTERS_ALIKE
           : filler == WG_FILLER_DECOYS ? WG_FIRST_LETTERS
           : filler == WG_FILLER_OWN    ? WG_OWN_LETTERS
                                        : WG_USUAL_LETTERS;
}

wg_status wg_filler_build(wg_filler *filler, wg_pool *pool, wg_list *list, const wg_list *blocked,
                          wg_filler_kind kind, const char *avoided, wg_error *error)
{
    size_t most = list->alphabet.count + MOST_TABLE_LETTERS + size_of(avoided) +
                  size_of(list->rules.graphemes),
           counts[WG_SCRIPTS], total = 0;
    uint64_t *weights = WG_NEW(pool, uint64_t, most),
             *starts = WG_NEW(pool, uint64_t, kind == WG_FIRST_LETTERS ? most : 0);
    bool *is_own = WG_NEW(pool, bool, most);
    *filler = (wg_filler){.letters = WG_NEW(pool, wg_cell, most), .has = WG_NEW(pool, bool, most)};
    if (pool->failed)
        return WG_OUT_OF_MEMORY(error);
    wg_list_count_scripts(list, counts);
    for (wg_script script = 0; script < WG_SCRIPTS; script++)
        total += counts[script];
    if (kind == WG_SPARE_LETTERS) {
        size_t spare[WG_SCRIPTS] = {0};
        spare[2 * counts[WG_DIGITS] > total ? WG_LATIN : WG_DIGITS] = total;
        WG_TRY(weigh_scripts(list, spare, total, weights, error));
    } else if (kind == WG_OWN_LETTERS) {
        weigh_own_letters(list, total, weights, is_own);
    } else {
        WG_TRY(weigh_scripts(list, counts, total, weights, error));
        weigh_own_letters(list, total, weights, is_own);
        WG_TRY(weigh_text(list, list->rules.graphemes, WHOLE / 2, weights, error));
    }
    if (kind == WG_FIRST_LETTERS)
        weigh_first_letters(list, starts, weights);
    WG_TRY(weigh_text(list, avoided, 0, weights, error));
    drop_whole_words(list, list, weights);
    drop_whole_words(list, blocked, weights);

    for (int own = 1; own >= 0; own--) {
        filler->own = filler->count;
        for (size_t cell = WG_FIRST_LETTER; cell < list->alphabet.count; cell++)
            if ((filler->has[cell] = weights[cell] > 0) && is_own[cell] == own)
                filler->letters[filler->count++] = (wg_cell)cell;
    }
    return fill_bag(filler, pool, kind == WG_LETTERS_ALIKE ? NULL : weights)
               ? WG_OK
               : WG_OUT_OF_MEMORY(error);
}
