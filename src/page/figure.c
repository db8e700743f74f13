#include "page/figure.h"

#include "core/error.h"

#include <stdio.h>

/* Shares of a cell: a letter's usual size, the most when space is short, and the most width. */
#define USUAL_LETTER 0.6
#define CROWDED_LETTER 0.76
#define WIDEST_LETTER 0.94

static double border_of(const wg_entry *entry)
{
    return entry->search ? 2 * WG_FRAME_PADDING : WG_NUMBER_MARGIN;
}

wg_point wg_figure_extent(const wg_entry *entry)
{
    double width = entry->search ? entry->search->grid.width : entry->scramble->goal->size;
    double height = entry->search ? entry->search->grid.height : width;
    return (wg_point){width + border_of(entry), height + border_of(entry)};
}

static double most_share(const wg_entry *entry)
{
    return WG_MIN(CROWDED_LETTER, WIDEST_LETTER / WG_MAX(entry->widest_letter, 0.1));
}

double wg_letter_size(const wg_pages *pages, const wg_entry *entry, double cell)
{
    double usual = cell * WG_MIN(USUAL_LETTER, 0.85 * most_share(entry));
    return WG_MAX(usual,
                  WG_MIN(cell * most_share(entry), pages->scale->least_letter + WG_SIZE_MARGIN));
}

double wg_number_size(const wg_pages *pages, double cell)
{
    return WG_MAX(pages->scale->least, 0.28 * cell);
}

double wg_cell_for(const wg_pages *pages, const wg_entry *entry, double letter_size)
{
    double cell = (letter_size + WG_SIZE_MARGIN) / most_share(entry);
    return entry->search ? cell : WG_MAX(cell, 1.5 * pages->scale->least);
}

double wg_cell_within(const wg_entry *entry, double width, double height)
{
    wg_point extent = wg_figure_extent(entry);
    return WG_MIN(WG_MIN(width / extent.x, height / extent.y), entry->search ? 56 : 72);
}

static const wg_word *longest_word(const wg_entry *entry)
{
    const wg_list *list = entry->search ? entry->search->list : NULL;
    const wg_word *longest = NULL;
    for (size_t i = 0; list && i < list->count; i++)
        if (!longest || list->words[i].length > longest->length)
            longest = &list->words[i];
    return longest;
}

static void refuse(wg_flow *flow, const wg_entry *entry, double least_cell)
{
    wg_pages *pages = flow->pages;
    wg_point extent = wg_figure_extent(entry);
    double border = border_of(entry);
    int across = (int)(flow->width / least_cell - border),
        down = (int)((flow->bottom - flow->top) / least_cell - border);
    const wg_word *longest = longest_word(entry);
    int side = WG_MIN(across, down), length = longest ? longest->length : 0;
    const char *size = length <= side                   ? wg_format(pages, "%d", side)
                       : length <= WG_MAX(across, down) ? wg_format(pages, "%dx%d", across, down)
                                                        : NULL;
    const char *way_out = size ? wg_format(pages, "use --size %s or smaller%s", size,
                                           longest ? ", or fewer words" : "")
                               : wg_format(pages, "leave out \"%s\", which has %d letters",
                                           wg_excerpt(longest ? longest->text : "").text, length);
    wg_error error; /* the browser page knows this one by "too big to read" */
    wg_error_set(
        &error, WG_NO_RESULT,
        "%s%s%sa %d×%d grid is too big to read on this page, where letters of %d pt allow up "
        "to %d×%d; %s%s",
        entry->title ? "\"" : "", wg_excerpt(entry->title ? entry->title : "").text,
        entry->title ? "\": " : "", (int)(extent.x - border + 0.5), (int)(extent.y - border + 0.5),
        (int)pages->scale->least_letter, across, down, way_out,
        pages->options->book ? ", or use a larger --trim" : "");
    wg_error_blame(&error, "size", size);
    wg_pages_fail(pages, WG_NO_RESULT, &error);
}

void wg_put_figure(wg_flow *flow, const wg_entry *entry, bool is_key, double height)
{
    wg_point extent = wg_figure_extent(entry);
    double least = wg_cell_for(flow->pages, entry, flow->pages->scale->least_letter);
    if (wg_cell_within(entry, flow->width, flow->bottom - flow->top) < least)
        refuse(flow, entry, least);
    double cell =
        WG_MAX(least, wg_cell_within(entry, flow->width, WG_MIN(height, flow->bottom - flow->y)));
    wg_need(flow, cell * extent.y);
    double width = cell * extent.x;
    wg_put(flow, (wg_mark){WG_FIGURE, (flow->width - width) / 2, flow->y, width,
                           .figure = {entry, is_key, cell}});
    flow->y += cell * extent.y;
}

int wg_pages_fit(const wg_pages *pages)
{
    double cell = (pages->scale->least_letter + WG_SIZE_MARGIN) / CROWDED_LETTER;
    double width = pages->paper_width - pages->widest_inside - pages->outside;
    return (int)(width / cell - 2 * WG_FRAME_PADDING);
}
