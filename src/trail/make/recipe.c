#include "trail/make/recipe.h"

#include "hunt/hand.h"
#include "trail/make/lay.h"
#include "trail/make/maker.h"
#include "trail/make/outline.h"
#include "words/blocked.h"
#include "words/text/tidy.h"

enum { USUAL_WIDTH = 6, USUAL_HEIGHT = 8, USUAL_WORDS = 12 };

static int letters_in(const wg_list *list)
{
    int letters = 0;
    for (size_t i = 0; i < list->count; i++)
        letters += list->words[i].length;
    return letters;
}

static bool has_filler(const wg_options *options)
{
    return options->filler ? options->filler != WG_FILLER_NONE
                           : options->turns == WG_TURNS_ONE || options->shape || options->mask;
}

static wg_status fold_span(wg_trail_recipe *self, wg_folding *folding, const char *text,
                           wg_error *error)
{
    wg_list *list = self->source;
    WG_TRY(wg_fold(folding, wg_span_of(text), &list->alphabet, error));
    if (!folding->count || folding->count > WG_MAX_WORD_CELLS)
        return WG_FAIL_OPTION(error, WG_BAD_INPUT, "span", "bad-value.span limit=%d",
                              WG_MAX_WORD_CELLS);
    wg_word word = {.text = text, .cells = folding->cells, .length = (int)folding->count};
    for (self->span = 0; self->span < list->count; self->span++) {
        const wg_word *other = &list->words[self->span];
        if (other->length == word.length &&
            memcmp(other->cells, word.cells, folding->count * sizeof(wg_cell)) == 0)
            return WG_OK;
    }
    wg_buffer scratch = {0};
    word.columns = wg_text_columns(list->rules.services, wg_span_of(text), &scratch);
    wg_buffer_free(&scratch);
    return wg_list_add(list, &word, error);
}

/* It is a copy, which the word that spans can join. */
static wg_status take_source(wg_trail_recipe *self, const wg_list *list, wg_error *error)
{
    const char *span = wg_tidy_optional(&self->pool, self->options.span);
    if (self->pool.failed)
        return WG_OUT_OF_MEMORY(error);
    WG_TRY(wg_list_select(list, NULL, list->count, &self->source, error));
    self->source->is_topic = list->is_topic;
    self->span = WG_NO_SPAN;
    wg_folding folding = {.rules = list->rules};
    wg_status status = span ? fold_span(self, &folding, span, error) : WG_OK;
    wg_folding_free(&folding);
    return status;
}

static void settle_words(wg_trail_recipe *self)
{
    const wg_options *options = &self->options;
    const wg_list *list = self->source;
    bool is_stock = list->is_topic || options->picks.count;
    self->has_filler = has_filler(options);
    self->size = (wg_size){options->size.width, options->size.height, false};
    self->pick = options->picks.count                 ? (size_t)options->picks.at[0]
                 : list->is_topic && self->has_filler ? WG_MIN(USUAL_WORDS, list->count)
                                                      : 0;
    self->chooses = is_stock && !self->has_filler && self->pick < list->count;
    if (self->size.width || !self->chooses)
        return;
    int letters = letters_in(list), cells = self->pick
                                                ? (int)((size_t)letters * self->pick / list->count)
                                                : USUAL_WIDTH * USUAL_HEIGHT;
    self->size = wg_shape_is_plain(&self->shape)
                     ? wg_rectangle_near(cells)
                     : wg_choose_outline((wg_needs){&self->shape, .cells = cells}, 0);
    if (!self->size.width ||
        wg_shape_area(&self->shape, self->size.width, self->size.height) > letters) {
        self->size = (wg_size){0};
        self->chooses = false;
    }
}

static wg_status prepare(wg_trail_recipe *self, const wg_list *list, wg_report *report)
{
    const wg_options *options = &self->options;
    if (WG_MAX(options->size.width, options->size.height) > WG_MOST_TRAIL_SIDE)
        return WG_FAIL_OPTION(&report->error, WG_BAD_INPUT, "size", "past-limit.trail limit=%d",
                              WG_MOST_TRAIL_SIDE);
    WG_TRY(wg_check_list_for_hunt(list, &(wg_options){.picks = options->picks}, report));
    WG_TRY(take_source(self, list, &report->error));
    WG_TRY(wg_shape_from(&self->shape, &self->pool, options, &report->error));
    settle_words(self);
    return wg_blocked_new(self->source, options, WG_LONG_FOREIGN, &self->blocked, &report->error);
}

wg_status wg_trail_prepare(const wg_list *list, const wg_options *options, void **maker,
                           wg_report *report)
{
    wg_trail_recipe *self = *maker = wg_pool_new_owner(sizeof *self);
    if (!self)
        return WG_OUT_OF_MEMORY(&report->error);
    self->options = *options;
    return list ? prepare(self, list, report) : WG_REFUSE(report, WG_BAD_INPUT, "no-words.search");
}

void wg_trail_free_maker(void *maker)
{
    wg_trail_recipe *self = maker;
    if (self) {
        wg_list_free(self->source);
        wg_list_free(self->blocked);
        wg_pool_free(&self->pool);
    }
}

bool wg_trail_has_plenty(const void *maker)
{
    enum { MANY_LETTERS = 64 };
    const wg_trail_recipe *self = maker;
    const wg_list *list = self->source;
    size_t letters =
        (size_t)letters_in(list) * (self->pick ? self->pick : list->count) / list->count;
    return letters >= MANY_LETTERS &&
           (!self->size.width || 2 * self->size.width * self->size.height > MANY_LETTERS);
}
