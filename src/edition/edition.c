#include "edition/edition.h"

#include "edition/options/choices.h"
#include "edition/options/options.h"
#include "puzzle/kinds.h"
#include "util/number.h"
#include "words/letters/variety.h"
#include "words/topics/lists.h"

enum { SEEDS_APART = 1000003 };

static const wg_kind *kind_of(const wg_options *options)
{
    return wg_kind_at((size_t)options->kind);
}

static wg_status settle(wg_options *options, wg_report *report)
{
    if (options->daily && wg_options_given(options, "seed")) {
        wg_report_way(report, "way.no-seed");
        return WG_REFUSE(report, WG_BAD_INPUT, "bad-option.daily-seed");
    }
    if (options->daily && wg_options_given(options, "level")) /* which then outweighs the day */
        WG_TRY(wg_options_set(options, "difficulty",
                              wg_difficulties_choices[options->levels.at[0]].value,
                              &report->error));
    for (const wg_setting *usual = options->daily ? kind_of(options)->daily : NULL;
         usual && usual->name; usual++)
        if (!wg_options_given(options, usual->name))
            WG_TRY(wg_options_set(options, usual->name, usual->value, &report->error));
    if (options->clue_language && !wg_options_given(options, "list"))
        WG_TRY(wg_options_set(options, "list", "both", &report->error));
    if (options->language && wg_regional_variety(options->language)) /* for saved puzzles to keep */
        WG_TRY(wg_options_set(options, "locale", wg_regional_variety(options->language),
                              &report->error));
    /* Even one puzzle may be a part of a batch that has been split. */
    options->numbered |= wg_options_given(options, "count") || wg_options_given(options, "first") ||
                         options->levels.count > 1;
    return WG_OK;
}

wg_status wg_edition_new(const wg_options *options, wg_edition **edition, wg_error *error)
{
    wg_report report = {0};
    wg_edition *self = *edition = wg_pool_new_owner(sizeof *self);
    wg_status status = self && (self->options = wg_options_copy(options))
                           ? settle(self->options, &report)
                           : WG_NO_MEMORY;
    if (status != WG_OK) {
        wg_edition_free(self);
        *edition = NULL;
    }
    return wg_report_end(&report, status, options->audience, error);
}

void wg_edition_free(wg_edition *edition)
{
    if (!edition)
        return;
    for (size_t i = 0; i < edition->part_count; i++) {
        wg_puzzle_release(edition->parts[i].puzzle);
        wg_list_free(edition->parts[i].list);
    }
    wg_options_free(edition->options);
    wg_pool_free(&edition->pool);
}

/* The index after the last part of a chapter, or the end if it has none yet. */
static size_t end_of_chapter(const wg_edition *edition, const char *chapter)
{
    for (size_t end = edition->part_count; chapter && end > 0; end--) {
        const wg_part *part = &edition->parts[end - 1];
        const char *its =
            part->list ? part->list->chapter : wg_look_value(part->puzzle.looks, "chapter");
        if (its && strcmp(its, chapter) == 0)
            return end;
    }
    return edition->part_count;
}

/* An empty part for so many puzzles, or NULL. The chapter may be NULL. */
static wg_part *add_part(wg_edition *edition, uint64_t count, const char *chapter)
{
    wg_part *parts =
        wg_pool_grow(&edition->pool, edition->parts, edition->part_count, sizeof *parts);
    if (!parts)
        return NULL;
    edition->parts = parts;
    count = WG_MIN(count, UINT64_MAX - edition->puzzle_count);
    wg_part *part = &parts[end_of_chapter(edition, chapter)], *end = &parts[edition->part_count++];
    uint64_t index = part < end ? part->index : edition->puzzle_count;
    for (; end > part; end--) {
        *end = end[-1];
        end->index += count;
    }
    *part = (wg_part){.index = index};
    edition->puzzle_count += count;
    return edition->latest = part;
}

/* Where the count of the times that the list has come is kept, or NULL. */
static uint64_t *times_seen(wg_edition *edition, const wg_list *list)
{
    wg_pool *pool = &edition->pool;
    uint64_t digest = wg_list_digest(list);
    uint32_t index = wg_map_get(&edition->digests, &digest, sizeof digest);
    if (index == WG_ABSENT) {
        index = (uint32_t)edition->digests.count;
        uint64_t *counts = wg_pool_grow(pool, edition->times_seen, index, sizeof *counts);
        const void *key = wg_pool_copy(pool, &digest, sizeof digest);
        if (!counts || !key || !wg_map_add(&edition->digests, pool, key, sizeof digest, index))
            return NULL;
        edition->times_seen = counts;
        counts[index] = 0;
    }
    return &edition->times_seen[index];
}

static wg_status add_list(wg_edition *edition, const wg_list *list, wg_error *error)
{
    const wg_options *options = edition->options;
    uint64_t *seen = times_seen(edition, list),
             levels = options->book ? 1 : (uint64_t)options->levels.count;
    const char *chapter = options->book && list ? list->chapter : NULL;
    wg_part *part = seen ? add_part(edition, options->count * levels, chapter) : NULL;
    if (!part)
        return WG_OUT_OF_MEMORY(error);
    part->list = list ? wg_list_retain(list) : NULL;
    part->seed = wg_seed_of(options) + (*seen)++ * SEEDS_APART;
    return WG_OK;
}

wg_status wg_edition_add_list(wg_edition *edition, const wg_list *list, wg_error *error)
{
    const wg_options *options = edition->options;
    if (list || !options->daily || !kind_of(options)->is_hunt)
        return add_list(edition, list, error);
    wg_list *topic;
    WG_TRY(wg_list_of_day(options, wg_day_number(options->daily), false, &topic, error));
    wg_status status = add_list(edition, topic, error);
    wg_list_free(topic);
    return status;
}

wg_status wg_edition_add_lists(wg_edition *edition, const wg_list *first, wg_error *error)
{
    WG_TRY(wg_edition_add_list(edition, first, error));
    const wg_kind *kind = kind_of(edition->options);
    if (first && !(kind->joins_lists && kind->joins_lists(edition->options)))
        for (const wg_list *list = first->next; list; list = list->next)
            WG_TRY(wg_edition_add_list(edition, list, error));
    return WG_OK;
}

wg_status wg_edition_add_puzzle(wg_edition *edition, const wg_puzzle *puzzle, wg_error *error)
{
    WG_TRY(wg_puzzle_validate(puzzle, error));
    wg_puzzle copy = {puzzle->kind, puzzle->kind->copy(puzzle->own),
                      wg_looks_retain(puzzle->looks)};
    wg_part *part = copy.own ? add_part(edition, 1, NULL) : NULL;
    if (!part) {
        wg_puzzle_release(copy);
        return WG_OUT_OF_MEMORY(error);
    }
    part->puzzle = copy;
    edition->options->numbered |= ++edition->finished_count > 1;
    return WG_OK;
}

void wg_edition_redraw(wg_edition *edition, uint64_t times)
{
    if (edition->latest)
        edition->latest->redraws = times;
}

static wg_status set_own(wg_edition *edition, const char *name, const char *value,
                         wg_report *report)
{
    const wg_option *option = wg_option_named(name);
    wg_part *part = edition->latest;
    if (!part || !option || !value || strcmp(name, "kind") == 0 || strcmp(name, "count") == 0)
        return WG_REFUSE(report, WG_BAD_INPUT, "bad-option.for-list name=%s",
                         wg_excerpt(name).text);
    report->puzzle = part->index + 1;
    WG_TRY(edition->options->check(name, value, report));
    const char *kept = wg_pool_string(&edition->pool, value);
    wg_setting *settings =
        kept ? wg_pool_grow(&edition->pool, part->settings, part->setting_count, sizeof *settings)
             : NULL;
    if (!settings)
        return WG_OUT_OF_MEMORY(&report->error);
    part->settings = settings;
    settings[part->setting_count++] = (wg_setting){option->name, kept};
    return WG_OK;
}

wg_status wg_edition_set(wg_edition *edition, const char *name, const char *value, wg_error *error)
{
    wg_report report = {0};
    wg_status status = set_own(edition, name, value, &report);
    return wg_report_end(&report, status, edition->options->audience, error);
}

uint64_t wg_edition_count(const wg_edition *edition)
{
    return edition->puzzle_count;
}

void wg_edition_use_runner(wg_edition *edition, wg_runner *runner, void *context)
{
    edition->runner = runner;
    edition->runner_context = context;
}

void wg_edition_use_watcher(wg_edition *edition, wg_watcher *watcher, void *context)
{
    edition->watcher = watcher;
    edition->watcher_context = context;
}
