#include "edition/part.h"

#include "core/random.h"
#include "edition/mix.h"
#include "edition/options/choices.h"
#include "edition/options/looks.h"
#include "edition/options/options.h"
#include "edition/sheets/room.h"
#include "puzzle/kinds.h"
#include "util/buffer.h"
#include "words/riddle.h"

static wg_status pass_on(const wg_puzzle *puzzle, const wg_options *options,
                         const wg_outlet *outlet, wg_report *report)
{
    if (!outlet->sink)
        return outlet->take(outlet->context, puzzle, report);
    wg_buffer text = {0};
    wg_status status = wg_puzzle_write(puzzle, options, &text, &report->error);
    if (status == WG_OK)
        status = outlet->sink(outlet->context, text.data, text.size, &report->error);
    wg_buffer_free(&text);
    return status;
}

static wg_status give_puzzle(wg_puzzle *puzzle, wg_options *own, const wg_outlet *outlet,
                             wg_report *report)
{
    WG_TRY(wg_adopt_looks(own, puzzle->looks, WG_KEPT_BY_EACH, &report->error));
    if (own->sort && puzzle->kind->sort)
        WG_TRY(puzzle->kind->sort(puzzle->own, own->collate, &report->error));
    return pass_on(puzzle, own, outlet, report);
}

static wg_status give_finished(const wg_part *part, wg_options *own, const wg_outlet *outlet,
                               wg_report *report)
{
    wg_puzzle puzzle = {part->puzzle.kind, part->puzzle.kind->copy(part->puzzle.own), NULL};
    wg_look_sources sources = {.saved = part->puzzle.looks, .is_first = part->index == 0};
    wg_status status = puzzle.own ? wg_gather_looks(own, sources, &puzzle.looks, &report->error)
                                  : WG_OUT_OF_MEMORY(&report->error);
    if (status == WG_OK)
        status = give_puzzle(&puzzle, own, outlet, report);
    wg_puzzle_release(puzzle);
    return status;
}

/* Latin letters don't tell one language from another. */
static bool is_of_untold_language(const wg_list *list)
{
    return !list->rules.language && list->language->script <= WG_LATIN;
}

/* What the user has given wins, but a size or clues were given for the edition's own kind. A book's
 * rising levels are for the lists that have none. */
static wg_status take_settings(wg_options *own, const wg_list *list, wg_error *error)
{
    const char *kind = list->settings[WG_LIST_KIND];
    if (kind && !wg_options_given(own, "kind") &&
        strcmp(kind, wg_kind_at((size_t)own->kind)->name) != 0) {
        WG_TRY(wg_options_set(own, "kind", kind, error));
        WG_TRY(wg_options_set(own, "size", NULL, error));
        WG_TRY(wg_options_set(own, "list", NULL, error));
    }
    if (wg_is_list_of_sums(list) && !wg_options_given(own, "list"))
        WG_TRY(wg_options_set(own, "list", "clues", error));
    if (own->own_pictures && !wg_options_given(own, "pictures"))
        WG_TRY(wg_options_set(own, "pictures", "yes", error));
    if (own->users_language && !own->label_language && is_of_untold_language(list))
        WG_TRY(wg_options_set(own, "label-language", own->users_language, error));
    if (own->book && own->levels.count > 1 && list->settings[WG_LIST_LEVEL])
        WG_TRY(wg_options_set(own, "level", NULL, error));
    for (int i = 0; i < WG_LIST_KIND; i++)
        if (list->settings[i] && !wg_options_given(own, wg_setting_names[i]) &&
            !(i == WG_LIST_SHAPE && own->mask))
            WG_TRY(wg_options_set(own, wg_setting_names[i], list->settings[i], error));
    return WG_OK;
}

static wg_status take_options(wg_options *own, const wg_part *part, wg_error *error)
{
    own->seed = part->seed;
    if (part->list)
        WG_TRY(take_settings(own, part->list, error));
    for (size_t i = 0; i < part->setting_count; i++)
        WG_TRY(wg_options_set(own, part->settings[i].name, part->settings[i].value, error));
    for (int i = 0; i < own->picks.count && part->list && part->list->is_topic; i++)
        own->picks.at[i] =
            WG_MIN(own->picks.at[i], (int)part->list->count); /* which is not the user's to mend */
    own->seed ^= wg_mix(part->redraws);
    return WG_OK;
}

typedef struct giver {
    const wg_edition *edition;
    const wg_outlet *outlet;
} giver;

/* The puzzles of one level, with their looks and a size that suits the page. */
static wg_status give_series(void *context, const wg_part *part, wg_options *own,
                             wg_look_sources sources, wg_report *report)
{
    const giver *self = context;
    if (part->ahead.own)
        return pass_on(&part->ahead, own, self->outlet, report);

    wg_series series = {self->edition, wg_kind_at((size_t)own->kind), part->list, own, NULL, NULL};
    wg_status status = wg_gather_looks(own, sources, &series.first_looks, &report->error);
    sources.is_first = false;
    own->usual = self->edition->usual[own->levels.at[0]];
    if (status == WG_OK)
        status = wg_gather_looks(own, sources, &series.looks, &report->error);
    if (status == WG_OK)
        status = wg_find_room(own, series.kind, part->list, series.looks, report);
    if (status == WG_OK)
        status = wg_make_series(&series, self->outlet, report);
    wg_looks_free(series.first_looks);
    wg_looks_free(series.looks);
    return status;
}

/* A list of a book may have a level of its own, and then takes that level's number. */
static int pick_for(const wg_options *given, const wg_options *own, int level, uint64_t turn)
{
    for (int i = 0; i < given->levels.count && own->levels.count == 1; i++)
        if (given->levels.at[i] == level)
            return own->picks.at[i];
    return own->picks.at[turn];
}

static bool has_own(const wg_part *part, wg_list_setting setting)
{
    bool is_own = part->list && part->list->settings[setting];
    for (size_t i = 0; i < part->setting_count; i++)
        is_own |= strcmp(part->settings[i].name, wg_setting_names[setting]) == 0;
    return is_own;
}

/* In a mixed book, each puzzle has options of its own. */
static wg_status visit_turns(const wg_part *part, wg_options *all, uint64_t index,
                             wg_look_sources sources, wg_visitor *visit, void *context,
                             wg_report *report)
{
    if (!all->mix || has_own(part, WG_LIST_KIND))
        return visit(context, part, all, sources, report);
    wg_status status = WG_OK;
    for (uint64_t i = 0; i < all->count && status == WG_OK; i++) {
        wg_options own = wg_options_borrow(all);
        status = wg_take_turn(&own, index + i, &report->error);
        own.seed = all->seed;
        own.levels = wg_options_given(all, "level") ? all->levels : own.levels;
        own.picks = all->picks;
        own.numbered = all->numbered;
        own.first = all->first + i;
        own.count = 1;
        sources.is_first &= i == 0;
        if (status == WG_OK)
            status = visit(context, part, &own, sources, report);
        wg_pool_free(&own.pool);
    }
    return status;
}

/* Sheets come at each level in turn. A book rises through the levels once, from cover to cover. */
static wg_status visit_levels(const wg_edition *edition, const wg_part *part, const wg_options *all,
                              wg_visitor *visit, void *context, wg_report *report)
{
    uint64_t levels = (uint64_t)all->levels.count, done = 0;
    bool is_marked =
        levels > 1 ||
        (all->book && (edition->options->levels.count > 1 || has_own(part, WG_LIST_LEVEL)));
    if (all->picks.count > 1 && all->picks.count != edition->options->levels.count)
        return WG_FAIL_OPTION(&report->error, WG_BAD_INPUT, "pick",
                              "bad-value.picks levels=%d count=%d", edition->options->levels.count,
                              all->picks.count);
    for (uint64_t level = 0;
         level < (all->book ? levels : (uint64_t)edition->options->levels.count); level++) {
        wg_options own = wg_options_borrow(all);
        uint64_t end = (edition->puzzle_count * (level + 1) + levels - 1) / levels;
        own.levels = (wg_levels){1, {all->levels.at[level]}};
        if (all->picks.count > 1)
            own.picks = (wg_levels){1, {pick_for(edition->options, all, own.levels.at[0], level)}};
        own.first += done;
        if (all->book)
            own.count = WG_MIN(all->count - done, end - WG_MIN(end, part->index + done));
        wg_look_sources sources = {.list = part->list,
                                   .is_first = part->index == 0 && own.first == 1,
                                   .mark = is_marked ? wg_levels_choices[own.levels.at[0]].value
                                                     : NULL};
        if (own.count)
            WG_TRY(visit_turns(part, &own, part->index + done, sources, visit, context, report));
        done += own.count;
    }
    return WG_OK;
}

wg_status wg_visit_levels(const wg_edition *edition, const wg_part *part, wg_visitor *visit,
                          void *context, wg_report *report)
{
    wg_options own = wg_options_borrow(edition->options);
    own.most_pages = 2 * WG_MIN(edition->puzzle_count, WG_MAX_PRINTED);
    wg_status status = take_options(&own, part, &report->error);
    if (status == WG_OK)
        status = visit_levels(edition, part, &own, visit, context, report);
    wg_pool_free(&own.pool);
    return status;
}

wg_status wg_give_part(const wg_edition *edition, const wg_part *part, const wg_outlet *outlet,
                       wg_report *report)
{
    if (!part->puzzle.own)
        return wg_visit_levels(edition, part, give_series, &(giver){edition, outlet}, report);
    wg_options own = wg_options_borrow(edition->options);
    wg_status status = take_options(&own, part, &report->error);
    if (status == WG_OK)
        status = give_finished(part, &own, outlet, report);
    wg_pool_free(&own.pool);
    return status;
}
