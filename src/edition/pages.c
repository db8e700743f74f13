#include "edition/pages.h"

#include "edition/book/book.h"
#include "edition/book/cover/cover.h"
#include "edition/book/example.h"
#include "edition/book/page.h"
#include "edition/options/looks.h"
#include "edition/options/options.h"
#include "edition/sheets/html.h"
#include "edition/sheets/room.h"
#include "edition/sheets/sheets.h"
#include "edition/sheets/warnings.h"
#include "layout/draw/svg.h"
#include "puzzle/kinds.h"
#include "util/buffer.h"

wg_status wg_check_printed_count(uint64_t count, wg_report *report)
{
    if (count <= WG_MAX_PRINTED)
        return WG_OK;
    wg_report_way(report, "way.split-batch");
    return WG_REFUSE(report, WG_BAD_INPUT, "past-limit.printed limit=%d", WG_MAX_PRINTED);
}

static void start_document(wg_document *document, const wg_options *options, wg_measure *measure,
                           void *context)
{
    wg_document_init(document, options, measure, context);
    if (options->book)
        wg_use_trim(document, 0);
}

wg_status wg_pages_new(const wg_options *options, wg_measure *measure, void *context,
                       wg_pages **pages, wg_error *error)
{
    wg_pages *self = *pages = wg_pool_new_owner(sizeof *self);
    if (self && (self->options = wg_options_copy(options))) {
        start_document(&self->document, self->options, measure, context);
        return WG_OK;
    }
    wg_pages_free(self);
    *pages = NULL;
    return WG_OUT_OF_MEMORY(error);
}

void wg_pages_free(wg_pages *pages)
{
    if (!pages)
        return;
    for (size_t i = 0; i < pages->entries.count; i++)
        wg_puzzle_release(pages->entries.at[i].puzzle);
    wg_puzzle_release(pages->example.puzzle);
    wg_document_free(&pages->document);
    wg_options_free(pages->options);
    wg_pool_free(&pages->pool);
}

int wg_pages_fit(const wg_pages *pages)
{
    return wg_side_that_fits(pages->options, wg_kind_at(0));
}

/* The first puzzle gives the document its language, and any looks that the options leave open. */
static wg_status open_with(wg_pages *pages, const wg_entry *first, wg_error *error)
{
    wg_document *document = &pages->document;
    WG_TRY(wg_adopt_looks(pages->options, first->puzzle.looks, WG_KEPT_FOR_ALL, error));
    start_document(document, pages->options, document->measure, document->context);
    wg_document_set_language(document, first->facts.language, first->facts.rtl);
    document->title = pages->options->book ? pages->options->book_title : first->facts.title;
    return WG_OK;
}

static wg_status enter(wg_pages *pages, wg_entry *entry, wg_error *error)
{
    const wg_kind *kind = entry->puzzle.kind;
    entry->facts = kind->describe(entry->puzzle.own);
    if (!pages->document.language)
        WG_TRY(open_with(pages, entry, error));
    wg_options own = wg_options_borrow(pages->options);
    wg_status status = wg_adopt_looks(&own, entry->puzzle.looks, WG_KEPT_BY_EACH, error);
    entry->listing = wg_listing_of(&own);
    wg_pool_free(&own.pool);
    entry->figure = (wg_figure){
        .subject = entry->puzzle.own, .border = kind->border, .support = entry->listing.support};
    kind->measure(&pages->document, &entry->figure);
    return status;
}

wg_status wg_pages_add(wg_pages *pages, const wg_puzzle *puzzle, wg_report *report)
{
    wg_entries *entries = &pages->entries;
    WG_TRY(wg_check_printed_count(entries->count + 1, report));
    WG_TRY(wg_document_status(&pages->document, report));
    wg_entry *grown = wg_pool_grow(&pages->pool, entries->at, entries->count, sizeof *grown);
    wg_puzzle copy = {puzzle->kind, grown ? puzzle->kind->copy(puzzle->own) : NULL, NULL};
    if (!copy.own)
        return WG_OUT_OF_MEMORY(&report->error);
    entries->at = grown;
    copy.looks = wg_looks_retain(puzzle->looks);
    grown[entries->count] = (wg_entry){.puzzle = copy};
    wg_status status = enter(pages, &grown[entries->count++], &report->error);
    wg_document_fail(&pages->document, status, report);
    return wg_document_status(&pages->document, report);
}

static void lay_out_book(wg_pages *pages, wg_outcome *outcome)
{
    wg_report report = {0};
    wg_entry *example = &pages->example;
    wg_status status =
        wg_make_example(pages->options, pages->entries, &example->puzzle, &report.error);
    if (status == WG_OK && example->puzzle.own)
        status = enter(pages, example, &report.error);
    example->listing =
        (wg_listing){WG_LIST_WORDS, .has_pictures = pages->entries.at->listing.has_pictures};
    wg_document_fail(&pages->document, status, &report);
    if (status == WG_OK)
        wg_lay_out_book(&pages->document, pages->entries, example->puzzle.own ? example : NULL,
                        outcome);
}

/* A figure for another document comes without its key, unless that is asked for. */
static void lay_out(wg_pages *pages, wg_outcome *outcome)
{
    const wg_options *options = pages->options;
    bool has_keys = options->key != WG_KEY_NONE && wg_options_given(options, "key");
    if (options->book)
        lay_out_book(pages, outcome);
    else if (options->part == WG_PART_GRID)
        wg_lay_out_figures(&pages->document, pages->entries, options->key != WG_KEY_ONLY, has_keys);
    else
        wg_lay_out_sheets(&pages->document, pages->entries, outcome);
}

/* The failure is that of the first. The others are warned of, but for more of the same list. */
static void advise_on_big_grids(const wg_pages *pages, wg_report *report)
{
    const wg_entry *before = NULL;
    for (const wg_entry *entry = pages->entries.at;
         entry < pages->entries.at + pages->entries.count; entry++) {
        if (!entry->too_big_for || (before && entry->facts.number > before->facts.number))
            continue;
        wg_report later, *own = before ? &later : report;
        wg_refuse_too_big(entry, own);
        own->puzzle = (uint64_t)(entry - pages->entries.at) + 1;
        wg_advise_on_room(pages->options, entry, own);
        if (before)
            wg_report_send(own, WG_WARNING, pages->options->audience);
        before = entry;
    }
}

wg_status wg_pages_set(wg_pages *pages, wg_report *report)
{
    wg_document *document = &pages->document;
    if (pages->entries.count == 0)
        return WG_REFUSE(report, WG_BAD_INPUT, "bad-input.no-puzzle");
    WG_TRY(wg_document_status(document, report));
    wg_outcome outcome = {0};
    lay_out(pages, &outcome);
    wg_status status = wg_document_status(document, report);
    if (status == WG_NO_RESULT)
        advise_on_big_grids(pages, report);
    WG_TRY(status);
    wg_warn_of_layout(document, pages->entries, outcome, pages->options->audience);
    return wg_document_status(document, report);
}

const wg_puzzle *wg_pages_puzzle(const wg_pages *pages, size_t index)
{
    return index < pages->entries.count ? &pages->entries.at[index].puzzle : NULL;
}

size_t wg_pages_page_of(const wg_pages *pages, size_t index, bool of_key)
{
    const wg_entry *entry = index < pages->entries.count ? &pages->entries.at[index] : NULL;
    return !entry ? 0 : of_key ? entry->key_page : entry->page;
}

size_t wg_pages_in_sheet(const wg_pages *pages, size_t index)
{
    for (const wg_entry *entry = pages->entries.at;
         entry < pages->entries.at + pages->entries.count; entry++)
        if (entry->page == index + 1 && entry->more_pages)
            return 1 + entry->more_pages;
    return 1;
}

size_t wg_pages_count(const wg_pages *pages)
{
    return wg_page_count(&pages->document);
}

wg_status wg_pages_write_svg(const wg_pages *pages, size_t index, wg_buffer *out, wg_error *error)
{
    if (index >= wg_pages_count(pages))
        return WG_FAIL(error, WG_BAD_INPUT, "bad-input.no-page page=%zu", index);
    wg_write_svg(&pages->document, index, out);
    return wg_buffer_finish(out, error);
}

wg_status wg_pages_write_html(wg_pages *pages, wg_buffer *out, wg_error *error)
{
    wg_report report = {0};
    wg_write_html(&pages->document, pages->entries, out);
    wg_status status = wg_document_status(&pages->document, &report);
    WG_TRY(wg_report_end(&report, status, pages->options->audience, error));
    wg_warn_of_html(pages->options);
    return wg_buffer_finish(out, error);
}

static wg_status lay_out_cover(const wg_pages *book, wg_pages *cover, wg_report *report)
{
    wg_document *document = &cover->document;
    wg_document_set_language(document, book->document.language, book->document.rtl);
    document->title = cover->options->book_title;
    wg_lay_out_cover(document, book->entries, wg_pages_count(book));
    return wg_document_status(document, report);
}

wg_status wg_pages_cover(const wg_pages *book, wg_pages **cover, wg_error *error)
{
    wg_report report = {0};
    *cover = NULL;
    wg_status status = book->options->book
                           ? wg_pages_new(book->options, book->document.measure,
                                          book->document.context, cover, &report.error)
                           : WG_REFUSE(&report, WG_BAD_INPUT, "bad-input.no-cover");
    if (status == WG_OK)
        status = lay_out_cover(book, *cover, &report);
    if (status != WG_OK) {
        wg_pages_free(*cover);
        *cover = NULL;
    }
    return wg_report_end(&report, status, book->options->audience, error);
}
