/* Worksheets: a page for each pupil, and then the keys. */
#include "page/labels.h"
#include "page/parts.h"

static void put_field(wg_flow *flow, const char *name, double x, double end)
{
    const char *label = wg_label(flow->pages, flow->language, name);
    wg_type type = {flow->pages->scale->body, WG_GREY, false};
    type = wg_shrink_to_fit(flow->pages, label, type, 1, 0.7 * (end - x), 1);
    double start = x + wg_width(flow->pages, label, type) + type.size / 2;
    wg_put_words(flow, label, x, flow->y, WG_LEFT, type);
    if (*label)
        wg_put_rule(flow, start, flow->y + 1.2 * type.size, end - start, WG_GREY);
}

static void head_sheet(wg_flow *flow, const wg_entry *entry)
{
    wg_pages *pages = flow->pages;
    wg_new_page(flow);
    put_field(flow, "name", 0, 0.6 * flow->width);
    put_field(flow, "date", 0.65 * flow->width, flow->width);
    flow->y +=
        wg_leading((wg_type){.size = pages->scale->body}) + (pages->options->large_print ? 4 : 12);
    wg_put_title(flow, wg_title_for(pages, entry), pages->scale->title);
}

static void head_boards(wg_flow *flow, const wg_entry *first)
{
    wg_pages *pages = flow->pages;
    const char *own = wg_label(pages, flow->language, "instruction");
    head_sheet(flow, first);
    wg_put_paragraph(flow, *own ? own : wg_label(pages, flow->language, "rotate"), WG_CENTRE,
                     (wg_type){pages->scale->body, WG_GREY, false});
    flow->y += pages->scale->body;
}

static void head_keys(wg_flow *flow, const wg_entry *first)
{
    wg_pages *pages = flow->pages;
    const char *key = wg_label(pages, flow->language, "key");
    wg_new_page(flow);
    wg_put_title(
        flow,
        pages->has_many_titles ? key : wg_format(pages, "%s · %s", key, wg_title_for(pages, first)),
        0.8 * pages->scale->title);
    flow->y += pages->scale->small;
}

static void put_sheet(wg_pages *pages, wg_entry *entry)
{
    wg_flow flow = wg_flow_for(pages, entry);
    if (pages->options->numbered || pages->entry_count > 1)
        flow.footer = wg_label_with(pages, entry->language, "number", entry->number);
    entry->page = wg_pages_count(pages) + 1;
    head_sheet(&flow, entry);
    wg_put_search(&flow, entry);
    entry->runs_on = wg_pages_count(pages) > entry->page;
}

void wg_lay_out_sheets(wg_pages *pages)
{
    wg_entry *entries = pages->entries;
    size_t count = pages->entry_count;
    for (size_t i = 1; i < count; i++)
        pages->has_many_titles |=
            strcmp(wg_title_for(pages, &entries[i]), wg_title_for(pages, entries)) != 0;
    for (size_t i = 0, boards;
         i < count && pages->options->key != WG_KEY_ONLY && pages->status == WG_OK;
         i += WG_MAX(boards, 1)) {
        for (boards = 0; i + boards < count && entries[i + boards].scramble;)
            boards++;
        if (boards)
            wg_put_tiles(pages, entries + i, boards,
                         &(wg_tiling){false, boards > 1 ? 4 : 1, head_boards});
        else
            put_sheet(pages, &entries[i]);
    }
    if (pages->options->key != WG_KEY_NONE)
        wg_put_tiles(pages, entries, count,
                     &(wg_tiling){true,
                                  count > 4   ? 6
                                  : count > 1 ? 4
                                              : 1,
                                  head_keys});
}
