#include "edition/edition.h"

#include "core/number.h"
#include "core/random.h"
#include "edition/options.h"
#include "edition/pages.h"
#include "puzzle/kinds.h"

static const wg_kind *kind_of(const wg_options *options)
{
    return wg_kind_at((size_t)options->kind);
}

static wg_status settle(wg_options *options, wg_report *report)
{
    if (options->daily && wg_options_given(options, "seed")) {
        wg_report_way(report,
                      (wg_way){.words = "leave out the seed", .flagged = "leave out --seed"});
        return WG_REFUSE(report, "bad-option", WG_BAD_INPUT,
                         "the day is the seed of a daily board");
    }
    if (!options->fit)
        options->fit = wg_side_that_fits(options, kind_of(options));
    /* Even one puzzle may be a part of a batch that has been split. */
    options->numbered |= wg_options_given(options, "count") || wg_options_given(options, "first");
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
        wg_options_free(edition->parts[i].own_options);
    }
    wg_options_free(edition->options);
    wg_pool_free(&edition->pool);
}

/* An empty part at the end, or NULL. */
static wg_part *add_part(wg_edition *edition, const wg_kind *kind, uint64_t count)
{
    wg_part *parts =
        wg_pool_grow(&edition->pool, edition->parts, edition->part_count, sizeof *parts);
    if (!parts)
        return NULL;
    edition->parts = parts;
    edition->puzzle_count += WG_MIN(count, UINT64_MAX - edition->puzzle_count);
    parts[edition->part_count] = (wg_part){.puzzle.kind = kind, .count = count};
    return &parts[edition->part_count++];
}

/* Lists with the same words would give the same grids, whatever their titles and clues. */
static uint64_t digest_of(const wg_list *list)
{
    uint64_t digest = 0;
    for (size_t i = 0; list && i < list->count; i++)
        digest = wg_mix(digest + wg_hash(list->words[i].text, strlen(list->words[i].text)));
    return digest;
}

/* Where the count of the times that the list has come is kept, or NULL. */
static uint64_t *times_seen(wg_edition *edition, const wg_list *list)
{
    wg_pool *pool = &edition->pool;
    uint64_t digest = digest_of(list);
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

static bool has_settings(const wg_list *list)
{
    for (int i = 0; list && i < WG_LIST_NOTE; i++)
        if (list->settings[i])
            return true;
    return false;
}

/* What the user has given wins. A size or clues were given for the edition's own kind. */
static wg_status take_settings(wg_options *own, const wg_options *given, const wg_list *list,
                               wg_error *error)
{
    const char *kind = list->settings[WG_LIST_KIND];
    if (kind && !wg_options_given(given, "kind") && strcmp(kind, kind_of(given)->name) != 0) {
        WG_TRY(wg_options_set(own, "kind", kind, error));
        WG_TRY(wg_options_set(own, "size", NULL, error));
        WG_TRY(wg_options_set(own, "list", NULL, error));
        own->fit = wg_side_that_fits(own, kind_of(own));
    }
    for (int i = 0; i < WG_LIST_KIND; i++)
        if (list->settings[i] && !wg_options_given(own, wg_setting_names[i]) &&
            !(i == WG_LIST_SHAPE && own->mask))
            WG_TRY(wg_options_set(own, wg_setting_names[i], list->settings[i], error));
    return WG_OK;
}

wg_status wg_edition_add_list(wg_edition *edition, const wg_list *list, wg_error *error)
{
    enum { SEEDS_APART = 1000003 };
    const wg_options *options = edition->options;
    uint64_t *seen = times_seen(edition, list);
    wg_part *part = seen ? add_part(edition, kind_of(options), options->count) : NULL;
    if (!part)
        return WG_OUT_OF_MEMORY(error);
    part->list = list ? wg_list_retain(list) : NULL;
    uint64_t repeat = (*seen)++;
    if (!repeat && !has_settings(list))
        return WG_OK;
    wg_options *own = part->own_options = wg_options_copy(options);
    if (!own)
        return WG_OUT_OF_MEMORY(error);
    if (list)
        WG_TRY(take_settings(own, options, list, error));
    WG_TRY(wg_options_set(own, "seed", wg_number_text(options->seed + repeat * SEEDS_APART).text,
                          error));
    part->puzzle.kind = kind_of(own);
    return WG_OK;
}

wg_status wg_edition_add_lists(wg_edition *edition, const wg_list *first, wg_error *error)
{
    WG_TRY(wg_edition_add_list(edition, first, error));
    if (first && !kind_of(edition->options)->joins_lists(edition->options))
        for (const wg_list *list = first->next; list; list = list->next)
            WG_TRY(wg_edition_add_list(edition, list, error));
    return WG_OK;
}

wg_status wg_edition_add_puzzle(wg_edition *edition, const wg_puzzle *puzzle, wg_error *error)
{
    WG_TRY(wg_puzzle_validate(puzzle, error));
    wg_puzzle copy = {puzzle->kind, puzzle->kind->copy(puzzle->own)};
    wg_part *part = copy.own ? add_part(edition, copy.kind, 1) : NULL;
    if (!part) {
        wg_puzzle_release(copy);
        return WG_OUT_OF_MEMORY(error);
    }
    part->puzzle = copy;
    edition->options->numbered |= ++edition->finished_count > 1;
    return WG_OK;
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
