#include "edition/book/fitting.h"

#include "edition/book/page.h"

enum { FEW_FACING = 4 }; /* one in so many */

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

/* The least sizes that any word search needs, unless that would spoil the rest for a few. Smaller
 * grids may have letters that are a little larger. */
static wg_limits even_limits(const book *self, wg_limits most)
{
    const double most_loss = 0.7, headroom = 1.2;
    wg_limits least = most;
    double sum = 0, count = 0;
    const wg_entry *end = self->entries.at + self->entries.count;
    for (const wg_entry *entry = self->entries.at; entry < end; entry++) {
        sum += entry->facts.words ? entry->fit.showing.letter : 0;
        count += entry->facts.words != NULL;
    }
    for (const wg_entry *entry = self->entries.at; entry < end; entry++)
        if (entry->facts.words && entry->fit.showing.letter * count >= most_loss * sum) {
            least.letter = WG_MIN(least.letter, WG_MAX(headroom * entry->fit.showing.letter,
                                                       self->document->scale.letters.good));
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

/* Large print can't spare every page the room of one long title. */
static void even_out_headings(const book *self)
{
    wg_entry *first = self->entries.at, *end = first + self->entries.count;
    double top = 0;
    for (wg_entry *entry = first; entry < end && !self->document->options->large_print; entry++) {
        entry->body_top = 0;
        top = WG_MAX(top, wg_expect_book_page(self->document, entry).y);
    }
    for (wg_entry *entry = first; entry < end; entry++)
        entry->body_top = top;
}

static bool are_alike(const wg_entry *a, const wg_entry *b)
{
    return a->fit.fits && b->fit.fits && a->puzzle.kind == b->puzzle.kind &&
           a->figure.rows == b->figure.rows && a->faces_its_list == b->faces_its_list &&
           a->fit.bands.top == b->fit.bands.top &&
           (a->fit.bands.list_width > 0) == (b->fit.bands.list_width > 0);
}

static void even_out_places(const book *self)
{
    wg_entries entries = self->entries;
    wg_fit **alike = WG_NEW(&self->document->texts, wg_fit *, entries.count);
    bool *is_done = WG_NEW(&self->document->texts, bool, entries.count);
    for (size_t first = 0; alike && is_done && first < entries.count; first++) {
        size_t count = 0;
        for (size_t i = is_done[first] ? entries.count : first; i < entries.count; i++)
            if (!is_done[i] && are_alike(&entries.at[first], &entries.at[i])) {
                is_done[i] = true;
                alike[count++] = &entries.at[i].fit;
            }
        if (count > 1) {
            wg_flow flow = wg_expect_book_page(self->document, &entries.at[first]);
            wg_share_bands(&flow, alike, count);
        }
    }
}

double wg_fit_puzzles(wg_document *document, wg_entries entries, wg_outcome *outcome)
{
    book self = {.document = document, .entries = entries};
    wg_limits most = wg_usual_limits(document);
    even_out_headings(&self);
    choose_facing(&self, most, outcome);
    self.list_size = facing_list_size(&self);
    /* A size of list at which one grid's letters are too small may leave room for larger ones. */
    most.list = even_limits(&self, most).list;
    fit_all(&self, most);
    even_out_boxes(&self);
    fit_all(&self, even_limits(&self, most));
    even_out_places(&self);
    for (wg_entry *entry = entries.at; entry < entries.at + entries.count; entry++)
        wg_require_legible(document, entry, entry->fit.showing, document->scale.letters.least);
    return self.list_size;
}
