/* A hunt as plain text. Each key follows its own puzzle, and each part ends in a blank
 * line, so that the outputs of a split batch join up to the output of the whole. */
#include "core/options.h"
#include "hunt/members.h"
#include "hunt/twists.h"
#include "hunt/write_grid.h"
#include "layout/items.h"
#include "util/buffer.h"
#include "words/anagram.h"
#include "words/riddle.h"

#include <stdlib.h>

static void write_heading(const wg_hunt *hunt, const wg_options *options, bool is_key,
                          wg_buffer *out)
{
    const char *title = hunt->list->title;
    if (is_key)
        wg_buffer_put(out, title || options->numbered ? "Key: " : "Key");
    if (title)
        wg_buffer_put(out, title);
    if (options->numbered) {
        wg_buffer_put(out, title ? " #" : "Puzzle #");
        wg_buffer_put_number(out, hunt->number);
    }
    if (is_key || title || options->numbered)
        wg_buffer_put(out, "\n\n");
}

static void write_word_columns(const wg_list *list, size_t page_width, wg_buffer *out)
{
    size_t count = wg_count_listed(list), width = wg_word_column_width(list);
    size_t columns = WG_MAX(1, (page_width + 3) / width), rows = (count + columns - 1) / columns;
    for (size_t row = 0; row < rows; row++) {
        size_t i = row;
        for (; i + rows < count; i += rows)
            wg_write_listed_word(list, &list->words[i], width, out);
        wg_write_listed_word(list, &list->words[i], 0, out);
        wg_buffer_append(out, "\n", 1);
    }
}

static void write_counted_words(const wg_list *list, wg_buffer *out)
{
    for (size_t i = 0; i < wg_count_listed(list); i++) {
        size_t times = wg_times_listed(list, i);
        if (times) {
            wg_write_listed_word(list, &list->words[i], 0, out);
            wg_buffer_format(out, times > 1 ? " ×%zu\n" : "\n", times);
        }
    }
}

static void write_anagrams(const wg_list *list, const wg_options *options, wg_buffer *out)
{
    wg_pool pool = {0};
    const char **anagrams = wg_anagrams_of(list, options, &pool);
    for (size_t i = 0; anagrams && i < wg_count_listed(list); i++)
        wg_buffer_format(out, "%s\n", anagrams[i]);
    out->failed |= pool.failed;
    wg_pool_free(&pool);
}

static void write_clues(const wg_list *list, wg_buffer *out)
{
    bool is_numbered = !wg_is_list_of_sums(list);
    for (size_t i = 0; i < wg_count_listed(list); i++) {
        const wg_word *word = &list->words[i];
        if (is_numbered)
            wg_buffer_format(out, "%2zu. ", i + 1);
        if (!wg_write_riddle(&list->rules, word, out)) {
            wg_write_listed_word(list, word, 0, out);
        } else if (wg_is_sum(word)) {
            wg_buffer_put(out, " ____");
        } else {
            wg_buffer_put(out, " (");
            wg_write_lengths(&list->rules, word, ", ", out);
            wg_buffer_put(out, ")");
        }
        wg_buffer_put(out, "\n");
    }
}

/* Text has no marks to put on a grid, so it gives the places. */
static void write_support(const wg_hunt *hunt, wg_listing listing, wg_buffer *out)
{
    const wg_list *list = hunt->list;
    const wg_grid *grid = &hunt->grid;
    size_t start = out->size;
    if (listing.form == WG_LIST_ANAGRAMS)
        wg_buffer_format(out, "%s ", wg_wording("en", "label.anagrams"));
    if (hunt->lie->winds)
        wg_buffer_format(out, "%s ", hunt->lie->explain(hunt, "en").text);
    wg_tell_twists(hunt, "en", out);
    if (out->size > start && !out->failed)
        out->data[out->size - 1] = '\n';
    if (listing.form == WG_LIST_NONE)
        wg_buffer_format(out, "%s\n",
                         wg_say_in("en", "label.word-count number=%zu", list->count).text);
    for (size_t i = 0; i < wg_count_listed(list) && wg_listing_has_bank(listing); i++)
        wg_buffer_format(out, "%s%s%s",
                         i ? ", " : "Word bank: ", wg_hidden_text(wg_banked_word(list, i)),
                         i + 1 < wg_count_listed(list) ? "" : "\n");
    for (size_t i = 0; i < list->count && listing.support & WG_SUPPORT_FIRST_LETTERS; i++) {
        int at = wg_hunt_cells(hunt, (size_t)(wg_banked_word(list, i) - list->words)).at[0];
        wg_buffer_format(
            out, "%s(%d, %d)%s",
            i ? " " : "The words start in these rows and columns: ", wg_grid_row(grid, at) + 1,
            wg_grid_col(grid, at) + 1, i + 1 < list->count ? "" : "\n");
    }
    if (listing.support & WG_SUPPORT_EXAMPLE) {
        wg_buffer_format(out, "For example, %s is at ", wg_hidden_text(list->words));
        hunt->lie->tell_place(hunt, 0, out);
        wg_buffer_put(out, ".\n");
    }
    wg_buffer_put(out, out->size > start ? "\n" : "");
}

static void write_both(const wg_list *list, wg_buffer *out)
{
    size_t width = wg_word_column_width(list);
    for (const wg_word *word = list->words; word < list->words + wg_count_listed(list); word++) {
        wg_write_listed_word(list, word, word->clue ? width : 0, out);
        wg_buffer_format(out, "%s%s\n", word->clue ? "- " : "", word->clue ? word->clue : "");
    }
}

/* Returns its width. A missing vowel is a dot. */
static size_t write_grid(const wg_hunt *hunt, bool lower, wg_buffer *out)
{
    const wg_grid *grid = &hunt->grid;
    uint8_t *shown = hunt->twists & WG_VOWELS_MISSING ? malloc((size_t)grid->size) : NULL;
    out->failed |= hunt->twists & WG_VOWELS_MISSING && !shown;
    for (int at = 0; shown && at < grid->size; at++)
        shown[at] = !wg_is_missing(hunt, grid->cells[at]);
    size_t width = wg_write_text_grid(grid, hunt->list, shown, lower, out);
    free(shown);
    return width;
}

static void write_puzzle(const wg_hunt *hunt, const wg_options *options, wg_buffer *out)
{
    enum { NARROWEST_LIST = 40 };
    write_heading(hunt, options, false, out);
    size_t width = write_grid(hunt, options->letter_case == WG_CASE_LOWER, out);
    wg_buffer_put(out, "\n");
    if (options->list == WG_LIST_WORDS && wg_list_has_repeats(hunt->list))
        write_counted_words(hunt->list, out);
    else if (options->list == WG_LIST_ANAGRAMS)
        write_anagrams(hunt->list, options, out);
    else if (options->list == WG_LIST_WORDS)
        write_word_columns(hunt->list, WG_MAX(width, NARROWEST_LIST), out);
    else if (options->list == WG_LIST_CLUES)
        write_clues(hunt->list, out);
    else if (options->list == WG_LIST_BOTH)
        write_both(hunt->list, out);
    if (options->list != WG_LIST_NONE)
        wg_buffer_put(out, "\n");
    write_support(hunt, wg_listing_of(options), out);
    if (hunt->message)
        wg_buffer_format(out, "The %s%d letters left over spell a message.\n\n",
                         hunt->message_is_first ? "first " : "", hunt->message_length);
}

static void write_key(const wg_hunt *hunt, const wg_options *options, wg_buffer *out)
{
    const wg_list *list = hunt->list;
    uint8_t *in_word = calloc((size_t)hunt->grid.size, 1);
    if (!in_word) {
        out->failed = true;
        return;
    }
    wg_hunt_mark_words(hunt, in_word);
    write_heading(hunt, options, true, out);
    wg_write_text_grid(&hunt->grid, list, in_word, options->letter_case == WG_CASE_LOWER, out);
    free(in_word);

    wg_buffer_put(out, "\n");
    size_t width = wg_word_column_width(list);
    for (size_t word = 0; word < list->count; word++) {
        wg_write_listed_word(list, &list->words[word], width, out);
        hunt->lie->tell_place(hunt, word, out);
        wg_buffer_put(out, "\n");
    }
    if (hunt->message)
        wg_buffer_format(out, "\nMessage: %s\n", hunt->message_text);
    wg_buffer_put(out, "\n");
}

void wg_hunt_write_text(const void *own, const wg_options *options, const char *extras,
                        wg_buffer *out)
{
    (void)extras;
    const wg_hunt *hunt = own;
    if (options->key != WG_KEY_ONLY)
        write_puzzle(hunt, options, out);
    if (options->key != WG_KEY_NONE)
        write_key(hunt, options, out);
}
