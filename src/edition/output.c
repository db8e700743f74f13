/* The three ways out of an edition: puzzles, text and pages. */
#include "edition/book/plan/plan.h"
#include "edition/pages.h"
#include "edition/part.h"
#include "edition/sheets/clues.h"

static bool offers_size(const wg_report *report)
{
    for (size_t i = 0; i < report->fix_count; i++)
        if (strcmp(report->fixes[i].option, "size") == 0)
            return true;
    return false;
}

/* The report outlives a book's plan, so the list is the edition's own. */
static void name_list(const wg_list *list, wg_report *report)
{
    report->source = list->source;
    report->list = list->title;
    if (list->settings[WG_LIST_SIZE] && offers_size(report)) {
        wg_report first = {0};
        wg_report_way(&first, "way.own-size");
        wg_report_put_first(report, &first);
    }
}

/* A book goes on past a list that fails, so that all such are named in one run. */
static wg_status give_parts(const wg_edition *edition, const wg_edition *plan,
                            const wg_outlet *outlet, wg_report *report)
{
    const wg_options *options = edition->options;
    wg_status first_failure = WG_OK;
    for (const wg_part *part = edition->parts; part < edition->parts + edition->part_count;
         part++) {
        wg_report own = {0};
        wg_status status = wg_give_part(plan, plan->parts + (part - edition->parts), outlet, &own);
        bool is_its_fault = part->list && (status == WG_NO_RESULT || status == WG_BAD_INPUT) &&
                            !*outlet->has_failed;
        own.puzzle = is_its_fault ? part->index + 1 : 0;
        if (is_its_fault && (edition->part_count > 1 || options->book))
            name_list(part->list, &own);
        if (status == WG_OK && edition->watcher)
            status = edition->watcher(edition->watcher_context,
                                      part + 1 < edition->parts + edition->part_count
                                          ? part[1].index
                                          : edition->puzzle_count,
                                      edition->puzzle_count, &own.error);
        if (status != WG_OK && first_failure != WG_OK && is_its_fault) {
            wg_report_send(&own, WG_WARNING, options->audience);
        } else if (status != WG_OK) {
            *report = own;
            first_failure = status;
        }
        if (status != WG_OK && !(is_its_fault && options->book))
            break;
    }
    return first_failure;
}

static wg_status give_all(const wg_edition *edition, const wg_outlet *outlet, wg_report *report)
{
    if (!edition->options->book)
        return give_parts(edition, edition, outlet, report);
    wg_edition plan;
    wg_status status = wg_plan_book(edition, &plan, &report->error);
    if (status == WG_OK)
        status = give_parts(edition, &plan, outlet, report);
    wg_free_book_plan(&plan);
    return status;
}

static wg_status give_and_tell(const wg_edition *edition, const wg_outlet *outlet, wg_error *error)
{
    wg_report report = {0};
    wg_status status = give_all(edition, outlet, &report);
    return wg_report_end(&report, status, edition->options->audience, error);
}

static void warn_of_clues(const wg_edition *edition)
{
    wg_clue_faults faults = {0};
    for (size_t i = 0; i < edition->part_count; i++) {
        wg_puzzle puzzle = edition->parts[i].puzzle;
        wg_find_clue_faults(
            &faults, puzzle.own ? puzzle.kind->describe(puzzle.own).words : edition->parts[i].list,
            (wg_listing){.form = edition->options->list});
    }
    if (edition->options->key != WG_KEY_ONLY)
        wg_warn_of_clue_faults(&faults, edition->options->audience);
}

/* One of the caller's functions, whose failures are not those of a list. */
typedef struct receiver {
    wg_taker *take;
    wg_sink *sink;
    void *context;
    bool has_failed;
} receiver;

static wg_status pass_bytes(void *context, const void *bytes, size_t size, wg_error *error)
{
    receiver *self = context;
    wg_status status = self->sink(self->context, bytes, size, error);
    self->has_failed = status != WG_OK;
    return status;
}

static wg_status pass_puzzle(void *context, const wg_puzzle *puzzle, wg_report *report)
{
    receiver *self = context;
    wg_status status = self->take(self->context, puzzle, &report->error);
    self->has_failed = status != WG_OK;
    return status;
}

wg_status wg_edition_write(const wg_edition *edition, wg_sink *sink, void *context, wg_error *error)
{
    receiver self = {.sink = sink, .context = context};
    wg_outlet outlet = {.sink = pass_bytes, .context = &self, .has_failed = &self.has_failed};
    WG_TRY(give_and_tell(edition, &outlet, error));
    warn_of_clues(edition);
    return WG_OK;
}

wg_status wg_edition_make(const wg_edition *edition, wg_taker *take, void *context, wg_error *error)
{
    receiver self = {.take = take, .context = context};
    wg_outlet outlet = {.take = pass_puzzle, .context = &self, .has_failed = &self.has_failed};
    WG_TRY(give_and_tell(edition, &outlet, error));
    warn_of_clues(edition);
    return WG_OK;
}

static wg_status add_to_pages(void *pages, const wg_puzzle *puzzle, wg_report *report)
{
    return wg_pages_add(pages, puzzle, report);
}

static wg_status print(const wg_edition *edition, wg_pages *pages, wg_report *report)
{
    WG_TRY(wg_check_printed_count(edition->puzzle_count, report));
    WG_TRY(give_all(
        edition, &(wg_outlet){.take = add_to_pages, .context = pages, .has_failed = &(bool){false}},
        report));
    return wg_pages_set(pages, report);
}

wg_status wg_edition_print(const wg_edition *edition, wg_measure *measure, void *context,
                           wg_pages **pages, wg_error *error)
{
    wg_report report = {0};
    wg_status status = wg_pages_new(edition->options, measure, context, pages, &report.error);
    if (status == WG_OK)
        status = print(edition, *pages, &report);
    if (status != WG_OK) {
        wg_pages_free(*pages);
        *pages = NULL;
    }
    return wg_report_end(&report, status, edition->options->audience, error);
}
