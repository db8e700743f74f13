/* A hunt from saved JSON. */
#include "core/options.h"
#include "hunt/members.h"
#include "hunt/twists.h"
#include "util/buffer.h"
#include "util/error.h"
#include "words/pictures.h"
#include "words/text/tidy.h"

typedef struct loader {
    wg_pool pool;
    const wg_lie *lie;
    const wg_options *options;
    wg_list *list;
    wg_hunt *hunt;
    wg_buffer scratch;
    wg_error *error;
} loader;

static size_t columns_of(loader *self, const char *text)
{
    return wg_text_columns(self->list->rules.services, wg_span_of(text), &self->scratch);
}

static wg_status load_cell(loader *self, wg_value value, wg_cell *cell)
{
    const char *text;
    WG_TRY(wg_value_string(value, &text, self->error));
    wg_span letter = wg_span_of(text);
    *cell = wg_alphabet_find(&self->list->alphabet, text, letter.size);
    if (*cell != WG_EMPTY)
        return WG_OK;
    return wg_add_stored_letter(self->list->rules.services, &self->list->alphabet, letter, cell,
                                self->error);
}

static wg_status load_cells(loader *self, wg_value array, size_t most, const wg_cell **cells,
                            int *count)
{
    size_t size;
    WG_TRY(wg_value_size(array, most, &size, self->error));
    wg_cell *loaded = WG_NEW(&self->pool, wg_cell, size);
    if (!loaded)
        return WG_OUT_OF_MEMORY(self->error);
    for (size_t i = 0; i < size; i++)
        WG_TRY(load_cell(self, wg_item(array, i), &loaded[i]));
    *cells = loaded;
    *count = (int)size;
    return WG_OK;
}

/* Gives NULL for text that is not given or is blank. */
static wg_status load_text(loader *self, wg_value value, wg_pool *pool, const char **text)
{
    WG_TRY(wg_value_optional_string(value, text, self->error));
    *text = wg_tidy_optional(pool, *text);
    return pool->failed ? WG_OUT_OF_MEMORY(self->error) : WG_OK;
}

static wg_status load_word(loader *self, wg_value entry)
{
    wg_word word = {0};
    WG_TRY(load_text(self, wg_member(entry, "text"), &self->pool, &word.text));
    WG_TRY(load_text(self, wg_member(entry, "clue"), &self->pool, &word.clue));
    WG_TRY(load_text(self, wg_member(entry, "headword"), &self->pool, &word.headword));
    if (!word.text)
        return WG_FAIL(self->error, WG_BAD_INPUT, "bad-puzzle.word number=%zu",
                       self->list->count + 1);
    WG_TRY(
        load_cells(self, wg_member(entry, "cells"), WG_MAX_WORD_CELLS, &word.cells, &word.length));
    WG_TRY(wg_value_optional_string(wg_member(entry, "picture"), &word.picture, self->error));
    WG_TRY(wg_check_picture(self->options, &word, self->error));
    word.columns = columns_of(self, word.text);
    return wg_list_add(self->list, &word, self->error);
}

static wg_status load_grid(loader *self, wg_value rows)
{
    size_t width, height;
    WG_TRY(wg_value_size(rows, WG_MAX_GRID, &height, self->error));
    WG_TRY(wg_value_size(wg_item(rows, 0), WG_MAX_GRID, &width, self->error));
    self->hunt = wg_hunt_new(self->lie, self->list, (int)width, (int)height);
    if (!self->hunt)
        return WG_OUT_OF_MEMORY(self->error);
    wg_grid *grid = &self->hunt->grid;
    for (size_t row = 0; row < height; row++) {
        wg_value cells = wg_item(rows, row);
        if (wg_item_count(cells) != width)
            return WG_FAIL(self->error, WG_BAD_INPUT, "bad-puzzle.row row=%zu width=%zu", row,
                           width);
        wg_cell *cell = grid->cells + wg_grid_index(grid, (int)row, 0);
        for (size_t col = 0; col < width; col++) {
            cell[col] = WG_WALL;
            if (wg_is_given(wg_item(cells, col)))
                WG_TRY(load_cell(self, wg_item(cells, col), &cell[col]));
        }
    }
    return WG_OK;
}

static wg_status load_message(loader *self, wg_value root)
{
    wg_hunt *hunt = self->hunt;
    const wg_cell *cells;
    WG_TRY(load_cells(self, wg_member(root, "message"), (size_t)WG_MAX_GRID * WG_MAX_GRID, &cells,
                      &hunt->message_length));
    const char *fit;
    WG_TRY(wg_value_optional_string(wg_member(root, "message_fit"), &fit, self->error));
    hunt->message_is_first = fit && strcmp(fit, "first") == 0;
    size_t length = (size_t)hunt->message_length;
    hunt->message = wg_pool_copy(&hunt->pool, cells, length * sizeof *cells);
    WG_TRY(load_text(self, wg_member(root, "message_text"), &hunt->pool, &hunt->message_text));
    if (!hunt->message_text) {
        self->scratch.size = 0;
        wg_alphabet_spell(&self->list->alphabet, cells, length, &self->scratch);
        hunt->message_text = wg_pool_string(&hunt->pool, wg_buffer_text(&self->scratch));
    }
    return WG_OK;
}

/* The unlisted words go last, wherever they stood. */
static wg_status load_words(loader *self, wg_value words, wg_value **entries)
{
    size_t count;
    wg_list *list = self->list;
    WG_TRY(wg_value_size(words, WG_MAX_WORDS, &count, self->error));
    if (!(*entries = WG_NEW(&self->pool, wg_value, count)))
        return WG_OUT_OF_MEMORY(self->error);
    for (int unlisted = 0; unlisted < 2; unlisted++)
        for (size_t i = 0; i < count; i++) {
            wg_value entry = wg_item(words, i);
            if ((wg_member(entry, "bonus").type == WG_TRUE) != unlisted)
                continue;
            (*entries)[list->count] = entry;
            list->unlisted += unlisted && list->count;
            WG_TRY(load_word(self, entry));
        }
    wg_list_settle_language(list);
    return WG_OK;
}

static unsigned twists_of(wg_value root)
{
    unsigned twists = 0;
    for (const wg_twist *twist = wg_twists; twist->name; twist++) {
        const char *value = wg_text_of(wg_member(root, twist->name));
        twists |= value && strcmp(value, twist->value) == 0 ? twist->bit : 0;
    }
    return twists;
}

static wg_status load(loader *self, wg_value root)
{
    wg_list *list = self->list;
    const char *tag;
    WG_TRY(wg_value_optional_string(wg_member(root, "language"), &tag, self->error));
    WG_TRY(wg_language_find(tag, &list->rules.language, self->error));
    WG_TRY(load_text(self, wg_member(root, "title"), &list->pool, &list->title));
    wg_list_retitle(list, self->options->title);

    wg_value *entries;
    WG_TRY(load_words(self, wg_member(root, "words"), &entries));
    WG_TRY(load_grid(self, wg_member(root, "grid")));
    for (size_t i = 0; i < list->count; i++)
        WG_TRY(self->lie->load_place(self->hunt, i, entries[i], self->error));
    if (wg_is_given(wg_member(root, "message")))
        WG_TRY(load_message(self, root));
    WG_TRY(wg_saved_origin(root, &self->hunt->seed, &self->hunt->number, self->error));
    WG_TRY(self->lie->load_rule(self->hunt, root, self->error));
    self->hunt->twists = twists_of(root);
    bool failed = self->scratch.failed || list->pool.failed || self->hunt->pool.failed;
    return failed ? WG_OUT_OF_MEMORY(self->error) : WG_OK;
}

wg_status wg_hunt_load(const wg_lie *lie, const wg_options *options, wg_value root, void **hunt,
                       wg_error *error)
{
    wg_rules rules = {.services = options->services, .accents = options->accents};
    loader self = {.lie = lie, .options = options, .list = wg_list_new(&rules), .error = error};
    wg_status status = self.list ? load(&self, root) : WG_OUT_OF_MEMORY(error);
    *hunt = status == WG_OK ? self.hunt : NULL;
    if (status != WG_OK)
        wg_hunt_free(self.hunt);
    wg_list_free(self.list);
    wg_buffer_free(&self.scratch);
    wg_pool_free(&self.pool);
    return status;
}
