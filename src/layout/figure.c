#include "layout/figure.h"

#include "util/buffer.h"

/* Shares of a cell: a letter's usual size, the most for a good size, the most when space is short,
 * and the most width. */
#define USUAL_LETTER 0.6
#define SNUG_LETTER 0.68
#define CROWDED_LETTER 0.8
#define WIDEST_LETTER 0.94

int wg_case_of(const wg_document *document)
{
    int asked = document->options->letter_case;
    return asked == WG_CASE_AUTO && document->style->has_small_letters ? WG_CASE_LOWER : asked;
}

void wg_figure_spell(wg_document *document, wg_figure *figure, const wg_rules *rules,
                     const wg_alphabet *alphabet, const wg_cell *cells, int count)
{
    int letter_case = wg_case_of(document);
    figure->is_lower =
        letter_case == WG_CASE_AUTO ? figure->is_lower : letter_case == WG_CASE_LOWER;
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
    return figure->widest_letter * CROWDED_LETTER > WIDEST_LETTER
               ? WIDEST_LETTER / figure->widest_letter
               : CROWDED_LETTER;
}

double wg_cell_for(const wg_figure *figure, double letter_size)
{
    return WG_MAX((letter_size + WG_SIZE_MARGIN) / most_share(figure), figure->least_cell);
}

wg_showing wg_showing_within(const wg_document *document, const wg_figure *figure, wg_point box,
                             wg_letters letters)
{
    const double airiest = 0.5;
    wg_point extent = wg_figure_extent(figure);
    double narrowing = WG_MIN(most_share(figure) / CROWDED_LETTER, 1 / (1 + document->style->air));
    double largest = WG_MAX(figure->largest_cell, letters.least / SNUG_LETTER);
    double cell = WG_MIN(WG_MIN(box.x / extent.x, box.y / extent.y), largest);
    cell = WG_MIN(cell, WG_MAX(letters.most / airiest / narrowing, figure->least_cell));
    double letter = WG_MAX(USUAL_LETTER * cell * narrowing,
                           WG_MIN(SNUG_LETTER * cell * narrowing, letters.good));
    double needed = document->options->large_print ? letters.good : letters.least;
    needed = WG_MIN(cell * most_share(figure), needed + WG_SIZE_MARGIN);
    return (wg_showing){
        .figure = figure, .cell = cell, .letter = WG_MAX(WG_MIN(letter, letters.most), needed)};
}

void wg_put_figure(wg_flow *flow, wg_showing showing)
{
    wg_point size = wg_showing_size(showing);
    wg_need(flow, size.y);
    wg_put(flow, (wg_mark){WG_FIGURE, (flow->width - size.x) / 2, flow->y, size.x, size.y,
                           .showing = showing});
    flow->y += size.y;
}
