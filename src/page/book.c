/* The interior of a paperback, within Amazon KDP's rules. */
#include "core/error.h"
#include "core/random.h"
#include "page/labels.h"
#include "page/parts.h"
#include "words/tidy.h"

#define INCH 72.0

/* KDP's least inside margin for a book of up to so many pages. */
static const struct {
    size_t pages;
    double inches;
} gutters[] = {{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {828, 0.875}};

/* Beyond KDP's least, so that a pen can reach the grid. */
#define OUTSIDE_MARGIN (0.4 * INCH)
#define GUTTER_COMFORT (0.2 * INCH)

/* Reads "5.25" in thousandths. */
static bool read_inches(wg_span *text, int *thousandths)
{
    *thousandths = 0;
    for (int digits = 0; digits < 2 && text->size && wg_is_digit(*text->text); digits++)
        *thousandths = *thousandths * 10 + 1000 * ((int)wg_span_next(text) - '0');
    bool has_fraction = wg_span_skip(text, ".");
    for (int unit = 100; has_fraction && unit && text->size && wg_is_digit(*text->text); unit /= 10)
        *thousandths += unit * ((int)wg_span_next(text) - '0');
    return *thousandths > 0;
}

wg_status wg_choose_trim(wg_pages *pages, wg_error *error)
{
    const char *trim = pages->options->trim ? pages->options->trim : "8.5x11";
    wg_span text = wg_span_of(trim);
    int width, height;
    if (!read_inches(&text, &width) || !wg_span_skip_one_of(&text, "xX×") ||
        !read_inches(&text, &height) || text.size || width < 4000 || width > 8500 ||
        height < 6000 || height > 11690)
        return WG_FAIL_OPTION(
            error, WG_BAD_INPUT, "trim", NULL,
            "--trim can't be \"%s\"; it takes inches: 5x8, 5.25x8, 5.5x8.5, 6x9, 7x10, 8x10, "
            "8.5x8.5, 8.5x11, 8.27x11.69, or any other within 4 to 8.5 by 6 to 11.69",
            wg_excerpt(trim).text);
    pages->paper_width = width * INCH / 1000;
    pages->paper_height = height * INCH / 1000;
    pages->outside = OUTSIDE_MARGIN;
    pages->widest_inside = gutters[WG_COUNT(gutters) - 1].inches * INCH + GUTTER_COMFORT;
    return WG_OK;
}

static double title_size(const wg_flow *flow)
{
    const wg_scale *scale = flow->pages->scale;
    return WG_MAX(scale->heading, WG_MIN(scale->title, flow->width / 19));
}

static void start_numbered_page(wg_flow *flow)
{
    flow->footer = ""; /* in a book, any footer is the page's number */
    wg_new_page(flow);
}

static wg_flow start_chapter(wg_pages *pages, const char *label)
{
    wg_flow flow = wg_flow_for(pages, pages->entries);
    start_numbered_page(&flow);
    flow.y += flow.width / 16;
    wg_put_title(&flow, wg_label(pages, flow.language, label), title_size(&flow));
    flow.y += title_size(&flow);
    return flow;
}

static void put_title_page(wg_pages *pages)
{
    wg_flow flow = wg_flow_for(pages, pages->entries);
    const char *title = wg_tidy_optional(&pages->texts, pages->options->book_title);
    const char *author = wg_tidy_line(&pages->texts, pages->options->author);
    wg_type type = {pages->scale->heading, WG_GREY, false};
    wg_new_page(&flow);
    flow.y += (flow.bottom - flow.top) / 4;
    wg_put_title(&flow, title ? title : wg_label(pages, flow.language, "word-search"),
                 flow.width / 11);
    flow.y += type.size;
    wg_need(&flow, 3 * type.size);
    wg_put_rule(&flow, 0.4 * flow.width, flow.y, 0.2 * flow.width, WG_BLACK);
    flow.y += 1.3 * type.size;
    wg_put_paragraph(&flow, wg_label_with(pages, flow.language, "subtitle", pages->entry_count),
                     WG_CENTRE, type);
    flow.y += (flow.bottom - flow.y) / 2;
    wg_put_paragraph(&flow, author ? author : "", WG_CENTRE,
                     (wg_type){1.2 * type.size, WG_BLACK, false});
}

static void put_how_to_play(wg_pages *pages)
{
    bool has_message = false;
    for (size_t i = 0; i < pages->entry_count; i++)
        has_message |= pages->entries[i].search->message != NULL;
    const char *paragraphs[] = {"how-to-1",
                                pages->options->list == WG_LIST_CLUES ? "how-to-clues" : NULL,
                                "how-to-2", has_message ? "how-to-message" : NULL,
                                pages->options->key == WG_KEY_PAGE ? "how-to-solutions" : NULL};
    wg_flow flow = start_chapter(pages, "how-to-play");
    wg_type type = {pages->scale->list, WG_BLACK, false};
    for (size_t i = 0; i < WG_COUNT(paragraphs); i++)
        if (paragraphs[i]) {
            wg_put_paragraph(&flow, wg_label(pages, flow.language, paragraphs[i]), WG_LEFT, type);
            flow.y += type.size;
        }
}

static void put_contents_line(wg_flow *flow, size_t number, const char *title, size_t page)
{
    wg_pages *pages = flow->pages;
    wg_type type = {pages->scale->body, WG_BLACK, number == 0};
    double side = 2.7 * type.size;
    wg_lines lines = wg_wrap(pages, title, type, flow->width - 2 * side);
    for (size_t i = 0; i < lines.count; i++) {
        wg_need(flow, wg_leading(type));
        if (i == 0 && number)
            wg_put_words(flow, wg_format(pages, "%zu.", number), side - type.size / 2, flow->y,
                         WG_RIGHT, type);
        wg_put_words(flow, lines.at[i], side, flow->y, WG_LEFT, type);
        if (i + 1 == lines.count) {
            double end = side + wg_width(pages, lines.at[i], type) + type.size / 2;
            if (end < flow->width - side)
                wg_put_rule(flow, end, flow->y + 1.05 * type.size, flow->width - side - end, 0.8);
            wg_put_words(flow, wg_format(pages, "%zu", page), flow->width, flow->y, WG_RIGHT, type);
        }
        flow->y += wg_leading(type);
    }
    flow->y += type.size / 5;
}

static void put_contents(wg_pages *pages)
{
    wg_flow flow = start_chapter(pages, "contents");
    for (size_t i = 0; i < pages->entry_count; i++)
        put_contents_line(&flow, i + 1, wg_title_for(pages, &pages->entries[i]),
                          pages->entries[i].page);
    if (pages->options->key == WG_KEY_PAGE)
        put_contents_line(&flow, 0, wg_label(pages, flow.language, "solutions"),
                          pages->entries->key_page);
}

static void put_puzzle(wg_pages *pages, wg_entry *entry)
{
    wg_flow flow = wg_flow_for(pages, entry);
    wg_type small = {pages->scale->small, WG_GREY, false};
    start_numbered_page(&flow);
    entry->page = wg_pages_count(pages);
    if (pages->options->key == WG_KEY_PAGE) {
        const char *reference =
            wg_label_with(pages, entry->language, "solution-on", entry->key_page);
        wg_put_words(
            &flow, reference, flow.width, flow.bottom + 6, WG_RIGHT,
            wg_shrink_to_fit(pages, reference, small, 7, flow.width / 2 - 1.5 * small.size, 1));
    }
    wg_put_title(&flow,
                 wg_format(pages, "%zu. %s", (size_t)(entry - pages->entries) + 1,
                           wg_title_for(pages, entry)),
                 title_size(&flow));
    wg_put_search(&flow, entry);
    entry->runs_on = wg_pages_count(pages) > entry->page;
}

static void head_solutions(wg_flow *flow, const wg_entry *first)
{
    (void)first;
    wg_pages *pages = flow->pages;
    start_numbered_page(flow);
    wg_put_title(flow, wg_label(pages, flow->language, "solutions"), pages->scale->heading);
    flow->y += pages->scale->small / 2;
}

/* Returns a digest of the page numbers that it found. */
static uint64_t put_book(wg_pages *pages)
{
    wg_pages_clear(pages);
    if (pages->options->key != WG_KEY_ONLY) {
        put_title_page(pages);
        put_how_to_play(pages);
        put_contents(pages);
        for (size_t i = 0; i < pages->entry_count && pages->status == WG_OK; i++)
            put_puzzle(pages, &pages->entries[i]);
    }
    if (pages->options->key != WG_KEY_NONE)
        wg_put_tiles(pages, pages->entries, pages->entry_count,
                     &(wg_tiling){true, 4, head_solutions});
    wg_flow last = wg_flow_for(pages, pages->entries);
    if (wg_pages_count(pages) % 2)
        wg_new_page(&last);
    uint64_t digest = 0;
    for (size_t i = 0; i < pages->entry_count; i++)
        digest = wg_mix(wg_mix(digest + pages->entries[i].page) + pages->entries[i].key_page);
    return digest;
}

/* The gutter depends on the number of pages, and the cross-references on where things fall, and
 * both move things. So the book is set again until nothing changes. The gutter only ever grows. */
void wg_lay_out_book(wg_pages *pages)
{
    enum { MOST_PASSES = 12 };
    wg_error error;
    size_t gutter = 0;
    uint64_t before = 0;
    for (int pass = 0; pass < MOST_PASSES && pages->status == WG_OK; pass++) {
        pages->inside = gutters[gutter].inches * INCH + GUTTER_COMFORT;
        uint64_t after = put_book(pages);
        size_t count = wg_pages_count(pages);
        if (after == before && count <= gutters[gutter].pages)
            return;
        before = after;
        while (gutter + 1 < WG_COUNT(gutters) && count > gutters[gutter].pages)
            gutter++;
        if (count > gutters[gutter].pages)
            wg_pages_fail(pages,
                          WG_FAIL(&error, WG_NO_RESULT,
                                  "the book would have %zu pages, and the limit for a paperback is "
                                  "828; split it into volumes",
                                  count),
                          &error);
    }
    wg_pages_fail(
        pages,
        WG_FAIL(&error, WG_NO_RESULT, "the page numbers don't settle; shorten the longest titles"),
        &error);
}
