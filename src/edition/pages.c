#include "edition/pages.h"

#include "core/buffer.h"
#include "edition/book.h"
#include "edition/options.h"
#include "edition/sheets.h"
#include "edition/warnings.h"
#include "layout/svg.h"
#include "puzzle/typed.h"

wg_status wg_check_printed_count(uint64_t count, wg_report *report)
{
    if (count <= WG_MAX_PRINTED)
        return WG_OK;
    wg_report_way(report, (wg_way){.words = "split it", .flagged = "split it with --first"});
    return WG_REFUSE(report, "past-limit", WG_BAD_INPUT,
                     "the limit is 10,000 puzzles in one document");
}

static void start_document(wg_document *document, const wg_options *options, wg_measure *measure,
                           void *context)
{
    wg_document_init(document, options, measure, context);
    if (options->book)
        wg_use_trim(document);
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

static void forget_layout(wg_pages *pages)
{
    wg_document_clear(&pages->document);
    wg_buffer_free(&pages->notes);
}

void wg_pages_free(wg_pages *pages)
{
    if (!pages)
        return;
    for (size_t i = 0; i < pages->entries.count; i++)
        wg_puzzle_release(pages->entries.at[i].puzzle);
    wg_buffer_free(&pages->notes);
    wg_document_free(&pages->document);
    wg_options_free(pages->options);
    wg_pool_free(&pages->pool);
}

int wg_side_that_fits(const wg_options *options, const wg_kind *kind)
{
    wg_document document;
    start_document(&document, options, NULL, NULL);
    return wg_most_cells_across(&document, kind->border);
}

int wg_pages_fit(const wg_pages *pages)
{
    return wg_side_that_fits(pages->options, wg_puzzle_of_search(NULL).kind);
}

static void enter(wg_document *document, wg_entry *entry)
{
    const wg_kind *kind = entry->puzzle.kind;
    wg_facts facts = entry->facts = kind->describe(entry->puzzle.own);
    if (!document->fonts) {
        wg_document_set_language(document, facts.language, facts.rtl);
        document->title = document->options->book ? document->options->book_title : facts.title;
    }
    entry->figure = (wg_figure){.subject = entry->puzzle.own,
                                .title = facts.title,
                                .words = facts.words,
                                .border = kind->border};
    kind->measure(document, &entry->figure);
}

wg_status wg_pages_add(wg_pages *pages, const wg_puzzle *puzzle, wg_report *report)
{
    wg_entries *entries = &pages->entries;
    if (pages->options->book && !puzzle->kind->put_body)
        return WG_REFUSE(report, "not-for-books", WG_BAD_INPUT, "a book takes word searches only");
    WG_TRY(wg_check_printed_count(entries->count + 1, report));
    forget_layout(pages); /* its marks point into the entries */
    WG_TRY(wg_document_status(&pages->document, report));
    wg_entry *grown = wg_pool_grow(&pages->pool, entries->at, entries->count, sizeof *grown);
    wg_puzzle copy = {puzzle->kind, grown ? puzzle->kind->copy(puzzle->own) : NULL};
    if (!copy.own)
        return WG_OUT_OF_MEMORY(&report->error);
    entries->at = grown;
    grown[entries->count] = (wg_entry){.puzzle = copy};
    enter(&pages->document, &grown[entries->count++]);
    return wg_document_status(&pages->document, report);
}

static wg_status add_and_tell(wg_pages *pages, wg_puzzle puzzle, wg_error *error)
{
    wg_report report = {0};
    wg_status status = wg_pages_add(pages, &puzzle, &report);
    return wg_report_end(&report, status, pages->options->audience, error);
}

wg_status wg_pages_add_search(wg_pages *pages, const wg_search *puzzle, wg_error *error)
{
    return add_and_tell(pages, wg_puzzle_of_search(puzzle), error);
}

wg_status wg_pages_add_scramble(wg_pages *pages, const wg_scramble *puzzle, wg_error *error)
{
    return add_and_tell(pages, wg_puzzle_of_scramble(puzzle), error);
}

wg_status wg_pages_set(wg_pages *pages, wg_report *report)
{
    wg_document *document = &pages->document;
    if (pages->entries.count == 0)
        return WG_FAIL(&report->error, WG_BAD_INPUT, "there is no puzzle to print");
    WG_TRY(wg_document_status(document, report));
    forget_layout(pages);
    (pages->options->book ? wg_lay_out_book : wg_lay_out_sheets)(document, pages->entries);
    wg_status status = wg_document_status(document, report);
    if (status == WG_OK) {
        wg_audience audience = pages->options->audience;
        audience.log = &pages->notes;
        wg_warn_of_layout(document, pages->entries, audience);
        status = wg_buffer_finish(&pages->notes, &report->error);
    }
    if (status != WG_OK)
        forget_layout(pages);
    return status;
}

wg_status wg_pages_lay_out(wg_pages *pages, wg_error *error)
{
    wg_report report = {0};
    wg_status status = wg_pages_set(pages, &report);
    return wg_report_end(&report, status, pages->options->audience, error);
}

const char *wg_pages_notes(const wg_pages *pages)
{
    return pages->notes.data ? pages->notes.data : "";
}

const wg_puzzle *wg_pages_puzzle(const wg_pages *pages, size_t index)
{
    return index < pages->entries.count ? &pages->entries.at[index].puzzle : NULL;
}

size_t wg_pages_count(const wg_pages *pages)
{
    return wg_page_count(&pages->document);
}

wg_status wg_pages_write_svg(const wg_pages *pages, size_t index, wg_buffer *out, wg_error *error)
{
    if (index >= wg_pages_count(pages))
        return WG_FAIL(error, WG_BAD_INPUT, "there is no page %zu", index);
    wg_write_svg(&pages->document, index, out);
    return wg_buffer_finish(out, error);
}
