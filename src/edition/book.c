#include "edition/book.h"

#include "core/random.h"
#include "edition/tiles.h"
#include "layout/paper.h"
#include "words/tidy.h"

/* KDP's least inside margin for a book of up to so many pages. */
static const struct {
    size_t pages;
    double inches;
} gutters[] = {{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {828, 0.875}};

/* Beyond KDP's least, so that a pen can reach the grid. */
#define OUTSIDE_MARGIN (0.4 * WG_INCH)
#define GUTTER_COMFORT (0.2 * WG_INCH)

void wg_use_trim(wg_document *document)
{
    wg_point size = wg_paper_size(WG_PAPER_LETTER);
    if (document->options->trim)
        wg_parse_trim(document->options->trim, &size);
    document->paper_width = size.x;
    document->paper_height = size.y;
    document->outside = OUTSIDE_MARGIN;
    document->widest_inside = gutters[WG_COUNT(gutters) - 1].inches * WG_INCH + GUTTER_COMFORT;
}

static double title_size(const wg_flow *flow)
{
    const wg_scale *scale = flow->document->scale;
    return WG_MAX(scale->heading, WG_MIN(scale->title, flow->width / 19));
}

static void start_numbered_page(wg_flow *flow)
{
    flow->footer = ""; /* in a book, any footer is the page's number */
    wg_new_page(flow);
}

static wg_flow start_chapter(wg_document *document, wg_entries entries, const char *label)
{
    wg_flow flow = wg_flow_for(document, entries.at);
    start_numbered_page(&flow);
    flow.y += flow.width / 16;
    wg_put_title(&flow, wg_label(document, flow.language, label), title_size(&flow));
    flow.y += title_size(&flow);
    return flow;
}

static void put_title_page(wg_document *document, wg_entries entries)
{
    wg_flow flow = wg_flow_for(document, entries.at);
    const char *title = wg_tidy_optional(&document->texts, document->options->book_title);
    const char *author = wg_tidy_line(&document->texts, document->options->author);
    wg_type type = {document->scale->heading, WG_GREY, false};
    wg_new_page(&flow);
    flow.y += (flow.bottom - flow.top) / 4;
    wg_put_title(&flow,
                 title ? title
                       : wg_label(document, flow.language, entries.at->puzzle.kind->title_label),
                 flow.width / 11);
    flow.y += type.size;
    wg_need(&flow, 3 * type.size);
    wg_put_rule(&flow, 0.4 * flow.width, flow.y, 0.2 * flow.width, WG_BLACK);
    flow.y += 1.3 * type.size;
    wg_put_paragraph(&flow, wg_label_with(document, flow.language, "subtitle", entries.count),
                     WG_CENTRE, type);
    flow.y += (flow.bottom - flow.y) / 2;
    wg_put_paragraph(&flow, author ? author : "", WG_CENTRE,
                     (wg_type){1.2 * type.size, WG_BLACK, false});
}

static void put_how_to_play(wg_document *document, wg_entries entries)
{
    const char *special = NULL;
    for (size_t i = 0; i < entries.count && !special; i++)
        special = entries.at[i].facts.how_to;
    const char *paragraphs[] = {
        "how-to-1", document->options->list == WG_LIST_CLUES ? "how-to-clues" : NULL, "how-to-2",
        special, document->options->key == WG_KEY_PAGE ? "how-to-solutions" : NULL};
    wg_flow flow = start_chapter(document, entries, "how-to-play");
    wg_type type = {document->scale->list, WG_BLACK, false};
    for (size_t i = 0; i < WG_COUNT(paragraphs); i++)
        if (paragraphs[i]) {
            wg_put_paragraph(&flow, wg_label(document, flow.language, paragraphs[i]), WG_LEFT,
                             type);
            flow.y += type.size;
        }
}

static void put_contents_line(wg_flow *flow, size_t number, const char *title, size_t page)
{
    wg_document *document = flow->document;
    wg_type type = {document->scale->body, WG_BLACK, number == 0};
    double side = 2.7 * type.size;
    wg_lines lines = wg_wrap(document, title, type, flow->width - 2 * side);
    for (size_t i = 0; i < lines.count; i++) {
        wg_need(flow, wg_leading(type));
        if (i == 0 && number)
            wg_put_words(flow, wg_format(document, "%zu.", number), side - type.size / 2, flow->y,
                         WG_RIGHT, type);
        wg_put_words(flow, lines.at[i], side, flow->y, WG_LEFT, type);
        if (i + 1 == lines.count) {
            double end = side + wg_width(document, lines.at[i], type) + type.size / 2;
            if (end < flow->width - side)
                wg_put_rule(flow, end, flow->y + 1.05 * type.size, flow->width - side - end, 0.8);
            wg_put_words(flow, wg_format(document, "%zu", page), flow->width, flow->y, WG_RIGHT,
                         type);
        }
        flow->y += wg_leading(type);
    }
    flow->y += type.size / 5;
}

static void put_contents(wg_document *document, wg_entries entries)
{
    wg_flow flow = start_chapter(document, entries, "contents");
    for (size_t i = 0; i < entries.count; i++)
        put_contents_line(&flow, i + 1, wg_title_for(document, &entries.at[i]), entries.at[i].page);
    if (document->options->key == WG_KEY_PAGE)
        put_contents_line(&flow, 0, wg_label(document, flow.language, "solutions"),
                          entries.at->key_page);
}

static void put_puzzle(wg_document *document, wg_entry *entry, size_t number)
{
    wg_flow flow = wg_flow_for(document, entry);
    wg_type small = {document->scale->small, WG_GREY, false};
    start_numbered_page(&flow);
    entry->page = wg_page_count(document);
    if (document->options->key == WG_KEY_PAGE) {
        const char *reference =
            wg_label_with(document, entry->facts.language, "solution-on", entry->key_page);
        wg_put_words(
            &flow, reference, flow.width, flow.bottom + 6, WG_RIGHT,
            wg_shrink_to_fit(document, reference, small, 7, flow.width / 2 - 1.5 * small.size, 1));
    }
    wg_put_title(&flow, wg_format(document, "%zu. %s", number, wg_title_for(document, entry)),
                 title_size(&flow));
    entry->puzzle.kind->put_body(&flow, &entry->figure);
    entry->runs_on = wg_page_count(document) > entry->page;
}

static void head_solutions(const void *context, wg_flow *flow, const wg_entry *first)
{
    (void)context, (void)first;
    wg_document *document = flow->document;
    start_numbered_page(flow);
    wg_put_title(flow, wg_label(document, flow->language, "solutions"), document->scale->heading);
    flow->y += document->scale->small / 2;
}

/* The context is the book's first entry. */
static const char *caption(const void *context, wg_document *document, const wg_entry *entry)
{
    return wg_format(document, "%zu. %s · %s", (size_t)(entry - (const wg_entry *)context) + 1,
                     wg_title_for(document, entry),
                     wg_label_with(document, entry->facts.language, "page", entry->page));
}

/* Returns a digest of the page numbers that it found. */
static uint64_t put_book(wg_document *document, wg_entries entries)
{
    wg_document_clear(document);
    if (document->options->key != WG_KEY_ONLY) {
        put_title_page(document, entries);
        put_how_to_play(document, entries);
        put_contents(document, entries);
        for (size_t i = 0; i < entries.count && document->status == WG_OK; i++)
            put_puzzle(document, &entries.at[i], i + 1);
    }
    if (document->options->key != WG_KEY_NONE)
        wg_put_tiles(document, entries, &(wg_tiling){true, 4, entries.at, head_solutions, caption});
    wg_flow last = wg_flow_for(document, entries.at);
    if (wg_page_count(document) % 2)
        wg_new_page(&last);
    uint64_t digest = 0;
    for (size_t i = 0; i < entries.count; i++)
        digest = wg_mix(wg_mix(digest + entries.at[i].page) + entries.at[i].key_page);
    return digest;
}

/* The gutter depends on the number of pages, and the cross-references on where things fall, and
 * both move things. So the book is set again until nothing changes. The gutter only ever grows. */
void wg_lay_out_book(wg_document *document, wg_entries entries)
{
    enum { MOST_PASSES = 12 };
    wg_report report = {0};
    size_t gutter = 0;
    uint64_t before = 0;
    for (int pass = 0; pass < MOST_PASSES && document->status == WG_OK; pass++) {
        document->inside = gutters[gutter].inches * WG_INCH + GUTTER_COMFORT;
        uint64_t after = put_book(document, entries);
        size_t count = wg_page_count(document);
        if (after == before && count <= gutters[gutter].pages)
            return;
        before = after;
        while (gutter + 1 < WG_COUNT(gutters) && count > gutters[gutter].pages)
            gutter++;
        if (count > gutters[gutter].pages)
            wg_document_fail(
                document,
                WG_REFUSE(&report, "past-limit", WG_NO_RESULT,
                          "the book would have %zu pages, and the limit for a paperback is "
                          "828; split it into volumes",
                          count),
                &report);
    }
    wg_document_fail(document,
                     WG_FAIL(&report.error, WG_NO_RESULT,
                             "the page numbers don't settle; shorten the longest titles"),
                     &report);
}
