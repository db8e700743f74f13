#include "layout/figure.h"

#include "core/buffer.h"

/* Shares of a cell: a letter's usual size, the most when space is short, and the most width. */
#define USUAL_LETTER 0.6
#define CROWDED_LETTER 0.76
#define WIDEST_LETTER 0.94

void wg_figure_spell(wg_document *document, wg_figure *figure, const wg_rules *rules,
                     const wg_alphabet *alphabet, const wg_cell *cells, int count)
{
    int letter_case = document->options->letter_case;
    wg_buffer text = {0};
    figure->letters = WG_NEW(&document->pool, const char *, alphabet->count);
    for (int i = 0; i < count && !document->pool.failed; i++) {
        const wg_letter *letter = &alphabet->letters[cells[i]];
        if (cells[i] < WG_FIRST_LETTER || figure->letters[cells[i]])
            continue;
        text.size = 0;
        if (letter_case == WG_CASE_LOWER)
            wg_lower_cell(rules, letter, &text);
        else if (letter_case == WG_CASE_UPPER)
            wg_upper_cell(rules, letter, &text);
        else
            wg_buffer_put(&text, letter->text);
        figure->letters[cells[i]] = wg_pool_string(&document->pool, wg_buffer_text(&text));
        double width =
            wg_width(document, wg_buffer_text(&text), (wg_type){.size = 1, .bold = true});
        figure->widest_letter = WG_MAX(figure->widest_letter, width);
        document->pool.failed |= text.failed;
    }
    wg_buffer_free(&text);
}

static double most_share(const wg_figure *figure)
{
    return WG_MIN(CROWDED_LETTER, WIDEST_LETTER / WG_MAX(figure->widest_letter, 0.1));
}

double wg_letter_size(const wg_document *document, const wg_figure *figure, double cell)
{
    double usual = cell * WG_MIN(USUAL_LETTER, 0.85 * most_share(figure));
    double least = document->scale->least_letter + WG_SIZE_MARGIN;
    return WG_MAX(usual, WG_MIN(cell * most_share(figure), least));
}

double wg_cell_for(const wg_figure *figure, double letter_size)
{
    return WG_MAX((letter_size + WG_SIZE_MARGIN) / most_share(figure), figure->least_cell);
}

double wg_cell_within(const wg_figure *figure, double width, double height)
{
    wg_point extent = wg_figure_extent(figure);
    return WG_MIN(WG_MIN(width / extent.x, height / extent.y), figure->largest_cell);
}

int wg_most_cells_across(const wg_document *document, double border)
{
    double cell = (document->scale->least_letter + WG_SIZE_MARGIN) / CROWDED_LETTER;
    double width = document->paper_width - document->widest_inside - document->outside;
    return (int)(width / cell - border);
}

static const wg_word *longest_word(const wg_list *list)
{
    const wg_word *longest = NULL;
    for (size_t i = 0; list && i < list->count; i++)
        if (!longest || list->words[i].length > longest->length)
            longest = &list->words[i];
    return longest;
}

/* A size that was left to the engine is already the least square that holds the words. */
static void advise(const wg_options *options, const wg_figure *figure, int across, int down,
                   wg_report *report)
{
    const wg_word *longest = longest_word(figure->words);
    int side = WG_MIN(across, down), length = longest ? longest->length : 0;
    if (length > WG_MAX(across, down)) {
        wg_words words = wg_phrase("leave out \"%s\", which has %d letters",
                                   wg_excerpt(longest ? longest->text : "").text, length);
        wg_report_way(report, (wg_way){.words = words.text});
    } else {
        if (options->size.width || length > side)
            wg_report_size(report, length <= side ? side : across, length <= side ? side : down,
                           " or smaller");
        wg_report_way(report, (wg_way){.words = "use fewer words"});
    }
    if (options->large_print)
        wg_report_way(report, (wg_way){.flagged = "leave out --large-print",
                                       .fix = {"Turn off large print", "large-print", "no"}});
    if (options->book)
        wg_report_way(report,
                      (wg_way){.words = "use larger pages", .flagged = "use a larger --trim"});
}

static void refuse(wg_flow *flow, const wg_figure *figure, double least_cell)
{
    wg_document *document = flow->document;
    int across = (int)(flow->width / least_cell - figure->border),
        down = (int)((flow->bottom - flow->top) / least_cell - figure->border);
    wg_report report = {0};
    wg_status status = WG_REFUSE(
        &report, "too-big-to-read", WG_NO_RESULT,
        "a %d×%d grid is too big to read on this page, where letters of %d pt allow up to %d×%d",
        figure->columns, figure->rows, (int)document->scale->least_letter, across, down);
    if (figure->title)
        wg_error_prefix(&report.error, "\"%s\": ", wg_excerpt(figure->title).text);
    wg_error_blame(&report.error, "size", NULL);
    advise(document->options, figure, across, down, &report);
    wg_document_fail(document, status, &report);
}

void wg_put_figure(wg_flow *flow, const wg_figure *figure, bool is_key, double height)
{
    wg_point extent = wg_figure_extent(figure);
    double least = wg_cell_for(figure, flow->document->scale->least_letter);
    if (wg_cell_within(figure, flow->width, flow->bottom - flow->top) < least)
        refuse(flow, figure, least);
    double cell =
        WG_MAX(least, wg_cell_within(figure, flow->width, WG_MIN(height, flow->bottom - flow->y)));
    wg_need(flow, cell * extent.y);
    double width = cell * extent.x;
    wg_put(flow, (wg_mark){WG_FIGURE, (flow->width - width) / 2, flow->y, width,
                           .showing = {figure, is_key, cell}});
    flow->y += cell * extent.y;
}
