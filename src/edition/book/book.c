#include "edition/book/book.h"

#include "core/random.h"
#include "edition/book/fitting.h"
#include "edition/book/kdp.h"
#include "edition/book/matter.h"
#include "edition/book/own_pages.h"
#include "edition/book/page.h"
#include "edition/sheets/keys.h"
#include "layout/parts.h"

enum { USUAL_KEYS_PER_PAGE = 4 };

typedef struct book {
    wg_document *document;
    wg_entries entries;
    const wg_entry *example;
    double list_size; /* on the pages that face the grids */
} book;

/* If it runs on, the grid still faces the last of it. */
static void put_list_page(const book *self, wg_entry *entry)
{
    wg_document *document = self->document;
    const wg_content *content = &entry->content;
    wg_flow flow = wg_flow_for(document, entry), trial = wg_expect_book_page(document, entry);
    wg_columns columns = wg_fit_list(&trial, content, self->list_size);
    wg_put_list_side(&trial, content, &columns);
    size_t pages =
        1 + (size_t)WG_MAX(0, (trial.y - trial.top - WG_NEGLIGIBLE) / (trial.bottom - trial.top));
    wg_turn_to_side(&flow, pages % 2 == 0);
    wg_head_puzzle(&flow, entry);
    entry->page = wg_page_count(document);
    wg_put_list_side(&flow, content, &columns);
    entry->runs_on = wg_page_count(document) > entry->page;
    wg_turn_to_side(&flow, true);
}

static void put_puzzle(const book *self, size_t index)
{
    wg_document *document = self->document;
    wg_entry *entry = &self->entries.at[index];
    bool is_facing = entry->faces_its_list;
    if (wg_chapter_opened(document, self->entries, index))
        wg_put_chapter_page(document, self->entries, index);
    if (is_facing)
        put_list_page(self, entry);
    wg_flow flow = wg_flow_for(document, entry);
    wg_content content = is_facing ? wg_grid_side_of(&entry->content) : entry->content;
    wg_head_puzzle(&flow, entry);
    size_t page = wg_page_count(document);
    wg_put_body(&flow, &content, &entry->fit);
    entry->runs_on = (is_facing && entry->runs_on) || wg_page_count(document) > page;
    entry->page = is_facing ? entry->page : page;
}

/* In large print, a second line would cost a key its share of the page. */
static const char *caption(const void *context, wg_document *document, const wg_entry *entry)
{
    (void)context;
    const char *page = wg_label_with(document, entry->facts.language, "label.page", entry->page),
               *whole = wg_format(document, "%zu. %s · %s", entry->place,
                                  wg_title_for(document, entry), page);
    bool is_too_long = document->options->large_print &&
                       wg_width(document, whole, wg_bold(document->scale.least)) >
                           wg_flow_for(document, entry).width;
    return is_too_long ? wg_format(document, "%zu · %s", entry->place, page) : whole;
}

/* Returns a digest of the page numbers that it found. */
static uint64_t put_book(const book *self, wg_outcome *outcome)
{
    wg_document *document = self->document;
    wg_entries entries = self->entries;
    wg_document_rewind(document);
    if (document->options->key != WG_KEY_ONLY) {
        wg_put_front_matter(document, entries, self->example);
        for (size_t i = 0; i < entries.count && document->status == WG_OK; i++)
            put_puzzle(self, i);
    }
    if (document->options->key != WG_KEY_NONE && document->status == WG_OK)
        wg_put_keys(
            document,
            &(wg_keys){entries, USUAL_KEYS_PER_PAGE, NULL, wg_start_solutions_page, caption},
            outcome);
    wg_put_own_pages(document, entries.at, document->options->back);
    wg_flow last = wg_flow_for(document, entries.at);
    wg_turn_to_side(&last, true);
    uint64_t digest = 0;
    for (size_t i = 0; i < entries.count; i++)
        digest = wg_mix(wg_mix(digest + entries.at[i].page) + entries.at[i].key_page);
    return digest;
}

static void refuse_thickness(wg_document *document)
{
    wg_report report = {0};
    wg_report_way(&report, "way.volumes");
    wg_document_fail(document,
                     WG_REFUSE(&report, WG_NO_RESULT, "past-limit.pages count=%zu limit=%zu",
                               wg_page_count(document), wg_most_pages(document->options)),
                     &report);
}

/* The gutter depends on the number of pages, and the cross-references on where things fall, and
 * both move things. So the book is set again until nothing changes. The gutter only ever grows. */
void wg_lay_out_book(wg_document *document, wg_entries entries, const wg_entry *example,
                     wg_outcome *outcome)
{
    enum { MOST_PASSES = 12 };
    book self = {.document = document, .entries = entries, .example = example};
    for (size_t i = 0; i < entries.count; i++) {
        entries.at[i].place = i + 1;
        wg_fill_content(document, &entries.at[i]);
        wg_adapt_to_book(document, &entries.at[i]);
    }
    size_t pages = entries.count;
    uint64_t before = 0;
    double gutter = 0;
    for (int pass = 0; pass < MOST_PASSES && document->status == WG_OK; pass++) {
        if (wg_least_gutter(pages) > gutter) {
            gutter = wg_least_gutter(pages);
            wg_use_trim(document, pages);
            self.list_size = wg_fit_puzzles(document, entries, outcome);
        }
        uint64_t after = put_book(&self, outcome);
        pages = wg_page_count(document);
        if (pages > wg_most_pages(document->options))
            refuse_thickness(document);
        if (after == before && wg_least_gutter(pages) <= gutter)
            return;
        before = after;
    }
    wg_report report = {0};
    wg_document_fail(document, WG_REFUSE(&report, WG_NO_RESULT, "too-long.titles"), &report);
}
