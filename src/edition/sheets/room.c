#include "edition/sheets/room.h"

#include "edition/book/page.h"
#include "edition/sheets/keys.h"
#include "edition/sheets/sheets.h"
#include "util/number.h"

#include <stdlib.h>

/* The percentages of a grid that words fill loosely, comfortably, for the sake of large print, and
 * as far as can be counted on. */
enum { LOOSE = 55, SNUG = 72, DENSE = 82, FULL = 88 };
enum { MOST_LISTED = 300, ORDINARY_SIDE = 17 };

typedef struct surveyor {
    wg_document document;
    wg_entry entry;
} surveyor;

static void start_document(wg_document *document, const wg_options *options)
{
    wg_document_init(document, options, NULL, NULL);
    if (options->book)
        wg_use_trim(document, (size_t)WG_MAX(options->most_pages, WG_USUAL_BOOK));
}

static int compare_lengths(const void *left, const void *right)
{
    return ((const wg_word *)right)->length - ((const wg_word *)left)->length;
}

static const wg_word *longest_of(const wg_list *list)
{
    const wg_word *longest = list->words;
    for (const wg_word *word = list->words; word < list->words + list->count; word++)
        longest = word->length > longest->length ? word : longest;
    return longest;
}

static bool holds(wg_size room, const wg_list *list, int percent, bool is_plain)
{
    int letters = 0, longest = longest_of(list)->length, side = WG_MIN(room.width, room.height);
    for (const wg_word *word = list->words; word < list->words + list->count; word++)
        letters += word->length;
    int area = is_plain ? room.width * room.height : side * side / 2;
    return 100 * letters <= percent * area &&
           longest <= (is_plain ? WG_MAX(room.width, room.height) : side);
}

/* A book in large print is far shorter if its solutions can go two to a page. */
static int rows_for_keys(surveyor *self)
{
    const wg_options *options = self->document.options;
    if (!options->book || !options->large_print || options->keys_per_page ||
        options->key == WG_KEY_NONE)
        return WG_MAX_GRID;
    wg_flow page = wg_flow_for(&self->document, &self->entry);
    page.is_trial = true;
    wg_start_solutions_page(NULL, &page);
    return wg_rows_of_shared_key(&page, self->entry.figure.border);
}

/* Without `has_list`, that has a page of its own. */
static wg_size room_for(surveyor *self, const wg_list *list, bool has_list)
{
    wg_document *document = &self->document;
    const wg_options *options = document->options;
    wg_entry *entry = &self->entry;
    wg_flow flow =
        options->book ? wg_expect_book_page(document, entry) : wg_expect_sheet(document, entry);
    entry->content = wg_bare_content(document, entry);
    entry->puzzle.kind->expect(&flow, list, options, &entry->content);
    if (options->book)
        wg_adapt_to_book(document, entry);
    wg_content content = has_list ? entry->content : wg_grid_side_of(&entry->content);
    bool is_plain = !options->shape && !options->mask;
    int longest = is_plain ? longest_of(list)->length : 0;
    wg_letters letters = document->scale.letters;
    wg_size least = wg_room_for_figure(&flow, &content, letters.least, false, longest);
    /* In a book too small for an ordinary puzzle, squeezing is unlikely to spare it facing pages.
     */
    if (has_list && options->book && options->fit && options->fit < ORDINARY_SIDE)
        return holds(least, list, LOOSE, is_plain) ? least : (wg_size){0};
    for (int halves = 0; halves < (options->large_print ? 2 : 1); halves++) {
        double letter = letters.good - halves * (letters.good - letters.least) / 2;
        wg_size good = wg_room_for_figure(&flow, &content, letter, true, longest);
        wg_size keyed = {good.width, WG_MIN(good.height, rows_for_keys(self)), false};
        if (holds(keyed, list, DENSE, is_plain) && keyed.height < good.height)
            return keyed;
        if (holds(good, list, options->large_print ? DENSE : SNUG, is_plain))
            return good;
    }
    return holds(least, list, FULL, is_plain) ? least : (wg_size){0};
}

/* In ems, of the words' own and the filler's. */
static double widest_letter(wg_document *document, const wg_list *list)
{
    double widest = 0;
    for (size_t cell = WG_FIRST_LETTER; cell < list->alphabet.count; cell++)
        widest = WG_MAX(widest, wg_width(document, list->alphabet.letters[cell].text, wg_bold(1)));
    wg_span rest = wg_span_of(list->language->letters ? list->language->letters : "");
    for (wg_span letter; (letter = wg_span_token(&rest, " 0123456789")).size;)
        widest = WG_MAX(widest, wg_width(document, wg_keep(document, letter), wg_bold(1)));
    return widest;
}

/* For so many words of a list; 0 if they can't fit. If it `may_run_on`, the grid alone has to. */
static wg_status survey(const wg_options *options, wg_entry entry, const wg_list *list,
                        size_t count, bool may_run_on, wg_size *room, wg_report *report)
{
    surveyor self = {.entry = entry};
    wg_document *document = &self.document;
    start_document(document, options);
    wg_document_set_language(document, list->language->tag, list->rtl);
    self.entry.place = 0;
    self.entry.body_top = 0;
    self.entry.qr = (wg_qr){0};
    self.entry.facts = (wg_facts){.title = options->title ? options->title : list->title,
                                  .language = list->language->tag,
                                  .rtl = list->rtl,
                                  .number = options->first};
    self.entry.figure = (wg_figure){.border = entry.puzzle.kind->border,
                                    .widest_letter = widest_letter(document, list)};
    wg_list sample = {
        .rules = list->rules,
        .language = list->language,
        .alphabet = list->alphabet,
        .count = count,
        .unlisted = WG_MIN((size_t)options->bonus, count - 1),
        .words = wg_pool_copy(&document->pool, list->words, list->count * sizeof *list->words)};
    if (sample.words) {
        if (count < list->count)
            qsort(sample.words, list->count, sizeof *sample.words, compare_lengths);
        *room =
            options->facing || count > MOST_LISTED ? (wg_size){0} : room_for(&self, &sample, true);
        if (!room->width && (options->book || may_run_on) && count <= MOST_LISTED)
            *room = room_for(&self, &sample, false);
    }
    wg_status status = wg_document_status(document, report);
    wg_document_free(document);
    return status;
}

int wg_side_that_fits(const wg_options *options, const wg_kind *kind)
{
    wg_document document;
    start_document(&document, options);
    if (options->book)
        wg_use_trim(&document, SIZE_MAX);
    double cell = wg_cell_for(&(wg_figure){0}, document.scale.letters.least);
    return (int)(wg_flow_in(&document, "en", false).width / cell - kind->border);
}

wg_status wg_find_room(wg_options *options, const wg_kind *kind, const wg_list *list,
                       const wg_looks *looks, wg_report *report)
{
    if (!options->fit)
        options->fit = wg_side_that_fits(options, kind);
    if (!kind->expect || !list || options->size.width || options->size.tight ||
        options->part != WG_PART_PAGE)
        return WG_OK;
    size_t count =
        options->picks.count ? WG_MIN((size_t)options->picks.at[0], list->count) : list->count;
    wg_entry entry = {.puzzle = {kind, NULL, (wg_looks *)looks}};
    wg_options trial =
        *options;            /* as the sheets will, it puts fewer on a page before it gives up */
    trial.book_title = NULL; /* which is to change no grid */
    do
        WG_TRY(survey(&trial, entry, list, count, trial.per_page <= 1, &options->room, report));
    while (!options->room.width && (trial.per_page /= 2));
    return WG_OK;
}

static bool would_fit(const wg_options *options, const wg_entry *entry, size_t count)
{
    wg_size room = {0};
    wg_options alone = *options;
    alone.per_page = 1;
    return survey(&alone, *entry, entry->facts.words, count, false, &room, &(wg_report){0}) ==
               WG_OK &&
           room.width > 0;
}

/* Returns whether any number of the words would fit. */
static bool advise_fewer(const wg_options *options, const wg_entry *entry, wg_report *report)
{
    const wg_list *list = entry->facts.words;
    size_t fitting = 0;
    for (size_t too_many = WG_MIN(list->count, MOST_LISTED + 1); too_many - fitting > 1;) {
        size_t middle = (fitting + too_many) / 2;
        *(would_fit(options, entry, middle) ? &fitting : &too_many) = middle;
    }
    if (fitting && (options->size.width || options->size.tight))
        wg_report_way(report, "way.split-and-size count=%zu", fitting);
    else if (fitting)
        wg_report_fix(report, "split", wg_number_text(fitting).text, "way.split count=%zu",
                      fitting);
    return fitting > 0;
}

void wg_advise_on_room(const wg_options *options, const wg_entry *entry, wg_report *report)
{
    const wg_list *list = entry->facts.words;
    bool has_size = options->size.width || options->size.tight;
    bool has_too_long = false;
    if (list && !would_fit(options, entry, list->count))
        has_too_long = !advise_fewer(options, entry, report);
    else if (list && has_size)
        wg_report_fix(report, "size", "auto", "way.size-for-page");
    else if (list)
        wg_report_way(report, "way.make-anew");
    else
        wg_report_way(report, "way.fewer-words");

    if (options->letter_size)
        wg_report_way(report, "way.smaller-letters");
    if (options->large_print)
        wg_report_fix(report, "large-print", "no", "way.smaller-print");
    if (options->book)
        wg_report_way(report, "way.larger-pages");
    if (has_too_long) /* last, as it alone loses something */
        wg_report_way(report, "way.leave-out word=%s letters=%d",
                      wg_excerpt(longest_of(list)->text).text, longest_of(list)->length);
}
