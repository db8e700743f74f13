#include "edition/book/book.h"

#include "core/random.h"
#include "edition/book/kdp.h"
#include "edition/book/matter.h"
#include "edition/book/page.h"
#include "edition/sheets/keys.h"
#include "layout/parts.h"

enum { USUAL_KEYS_PER_PAGE = 4, FEW_FACING = 4 /* one in so many */ };

typedef struct book {
    wg_document *document;
    wg_entries entries;
    double list_size; /* on the pages that face the grids */
} book;

static void fit_all(const book *self, wg_limits limits)
{
    for (wg_entry *entry = self->entries.at; entry < self->entries.at + self->entries.count;
         entry++) {
        wg_flow flow = wg_expect_book_page(self->document, entry);
        wg_content content =
            entry->faces_its_list ? wg_grid_side_of(&entry->content) : entry->content;
        wg_limits own = entry->facts.words
                            ? limits
                            : (wg_limits){self->document->scale.letters.most, limits.list};
        entry->fit = wg_fit_body(&flow, &content, own);
    }
}

/* The least sizes that any word search needs, unless that would spoil the rest for a few. */
static wg_limits even_limits(const book *self, wg_limits most)
{
    const double most_loss = 0.7;
    wg_limits least = most;
    double sum = 0, count = 0;
    const wg_entry *end = self->entries.at + self->entries.count;
    for (const wg_entry *entry = self->entries.at; entry < end; entry++) {
        sum += entry->facts.words ? entry->fit.showing.letter : 0;
        count += entry->facts.words != NULL;
    }
    for (const wg_entry *entry = self->entries.at; entry < end; entry++)
        if (entry->facts.words && entry->fit.showing.letter * count >= most_loss * sum) {
            least.letter = WG_MIN(least.letter, entry->fit.showing.letter);
            least.list = WG_MIN(least.list, entry->fit.columns.size);
        }
    return least;
}

/* With a page to themselves, the lists are larger: as large as suits them all. */
static double facing_list_size(const book *self)
{
    const double roomier = 1.2;
    double size = roomier * self->document->scale.most_list;
    for (size_t i = 0; i < self->entries.count; i++) {
        const wg_entry *entry = &self->entries.at[i];
        wg_flow flow = wg_expect_book_page(self->document, entry);
        if (entry->faces_its_list)
            size = wg_fit_list(&flow, &entry->content, size).size;
    }
    return size;
}

/* A few puzzles that overflow face their lists alone. If there are more, all that have lists do. */
static void choose_facing(const book *self, wg_limits most, wg_outcome *outcome)
{
    wg_entry *first = self->entries.at, *end = first + self->entries.count;
    bool is_asked = self->document->options->facing;
    for (wg_entry *entry = first; entry < end; entry++)
        entry->faces_its_list = is_asked && entry->facts.words;
    fit_all(self, most);
    outcome->overflowing = 0;
    for (wg_entry *entry = first; entry < end && !is_asked; entry++) {
        entry->faces_its_list = entry->facts.words && !entry->fit.fits;
        if (entry->faces_its_list && outcome->overflowing++ == 0)
            outcome->first_overflowing = entry;
    }
    outcome->turned_facing = FEW_FACING * outcome->overflowing > self->entries.count;
    for (wg_entry *entry = first; entry < end && outcome->turned_facing; entry++)
        entry->faces_its_list = entry->facts.words;
    if (outcome->overflowing)
        fit_all(self, most);
}

/* All the lists have boxes to tick, or none. */
static void even_out_boxes(const book *self)
{
    wg_entry *first = self->entries.at, *end = first + self->entries.count;
    bool some_lack = false;
    for (wg_entry *entry = first; entry < end; entry++) {
        wg_flow flow = wg_expect_book_page(self->document, entry);
        wg_columns columns = entry->faces_its_list
                                 ? wg_fit_list(&flow, &entry->content, self->list_size)
                                 : entry->fit.columns;
        some_lack |= entry->content.items.has_boxes && !columns.has_boxes;
    }
    for (wg_entry *entry = first; entry < end && some_lack; entry++)
        entry->content.items.has_boxes = false;
}

static void fit_puzzles(book *self, wg_outcome *outcome)
{
    const wg_scale *scale = &self->document->scale;
    wg_limits most = {scale->letters.most, scale->most_list};
    choose_facing(self, most, outcome);
    self->list_size = facing_list_size(self);
    /* A size of list at which one grid's letters are too small may leave room for larger ones. */
    wg_limits even = even_limits(self, most);
    fit_all(self, (wg_limits){most.letter, even.list});
    even_out_boxes(self);
    fit_all(self, even_limits(self, (wg_limits){most.letter, even.list}));
    for (wg_entry *entry = self->entries.at; entry < self->entries.at + self->entries.count;
         entry++)
        wg_require_legible(self->document, entry, entry->fit.showing, scale->letters.least);
}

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
    const char *chapter = wg_chapter_opened(document, self->entries, index);
    bool is_facing = entry->faces_its_list;
    if (chapter)
        wg_put_chapter_page(document, entry, chapter);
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

static void start_solutions_page(const void *context, wg_flow *flow)
{
    (void)context;
    wg_document *document = flow->document;
    wg_start_book_page(flow, NULL, NULL);
    wg_put_title(flow, wg_label(document, flow->language, "label.solutions"),
                 document->scale.heading);
}

static const char *caption(const void *context, wg_document *document, const wg_entry *entry)
{
    (void)context;
    return wg_format(document, "%zu. %s · %s", entry->place, wg_title_for(document, entry),
                     wg_label_with(document, entry->facts.language, "label.page", entry->page));
}

/* Returns a digest of the page numbers that it found. */
static uint64_t put_book(const book *self, wg_outcome *outcome)
{
    wg_document *document = self->document;
    wg_entries entries = self->entries;
    wg_document_rewind(document);
    if (document->options->key != WG_KEY_ONLY) {
        wg_put_front_matter(document, entries);
        for (size_t i = 0; i < entries.count && document->status == WG_OK; i++)
            put_puzzle(self, i);
    }
    if (document->options->key != WG_KEY_NONE && document->status == WG_OK)
        wg_put_keys(document,
                    &(wg_keys){entries, USUAL_KEYS_PER_PAGE, NULL, start_solutions_page, caption},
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
void wg_lay_out_book(wg_document *document, wg_entries entries, wg_outcome *outcome)
{
    enum { MOST_PASSES = 12 };
    book self = {.document = document, .entries = entries};
    for (size_t i = 0; i < entries.count; i++) {
        entries.at[i].place = i + 1;
        wg_fill_content(document, &entries.at[i]);
    }
    size_t pages = entries.count;
    uint64_t before = 0;
    double gutter = 0;
    for (int pass = 0; pass < MOST_PASSES && document->status == WG_OK; pass++) {
        if (wg_least_gutter(pages) > gutter) {
            gutter = wg_least_gutter(pages);
            wg_use_trim(document, pages);
            fit_puzzles(&self, outcome);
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
