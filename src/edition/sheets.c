#include "edition/sheets.h"

#include "edition/tiles.h"

/* What holds for the whole set. */
typedef struct set {
    bool is_numbered, has_many_titles;
} set;

static void put_field(wg_flow *flow, const char *name, double x, double end)
{
    const char *label = wg_label(flow->document, flow->language, name);
    wg_type type = {flow->document->scale->body, WG_GREY, false};
    type = wg_shrink_to_fit(flow->document, label, type, 1, 0.7 * (end - x), 1);
    double start = x + wg_width(flow->document, label, type) + type.size / 2;
    wg_put_words(flow, label, x, flow->y, WG_LEFT, type);
    if (*label)
        wg_put_rule(flow, start, flow->y + 1.2 * type.size, end - start, WG_GREY);
}

static void head_sheet(wg_flow *flow, const wg_entry *entry)
{
    wg_document *document = flow->document;
    wg_new_page(flow);
    put_field(flow, "name", 0, 0.6 * flow->width);
    put_field(flow, "date", 0.65 * flow->width, flow->width);
    flow->y += wg_leading((wg_type){.size = document->scale->body}) +
               (document->options->large_print ? 4 : 12);
    wg_put_title(flow, wg_title_for(document, entry), document->scale->title);
}

static void head_tiles(const void *context, wg_flow *flow, const wg_entry *first)
{
    (void)context;
    wg_document *document = flow->document;
    const char *own = wg_label(document, flow->language, "instruction");
    head_sheet(flow, first);
    wg_put_paragraph(
        flow, *own ? own : wg_label(document, flow->language, first->puzzle.kind->instruction),
        WG_CENTRE, (wg_type){document->scale->body, WG_GREY, false});
    flow->y += document->scale->body;
}

static void head_keys(const void *context, wg_flow *flow, const wg_entry *first)
{
    const set *self = context;
    wg_document *document = flow->document;
    const char *title = wg_label(document, flow->language, "key");
    if (!self->has_many_titles)
        title = wg_format(document, "%s · %s", title, wg_title_for(document, first));
    wg_new_page(flow);
    wg_put_title(flow, title, 0.8 * document->scale->title);
    flow->y += document->scale->small;
}

static const char *number_of(wg_document *document, const wg_entry *entry)
{
    return wg_label_with(document, entry->facts.language, "number", entry->facts.number);
}

static const char *caption(const void *context, wg_document *document, const wg_entry *entry)
{
    const set *self = context;
    const char *number = self->is_numbered ? number_of(document, entry) : "";
    return entry->facts.title && self->has_many_titles
               ? wg_format(document, "%s · %s", entry->facts.title, number)
               : number;
}

static void put_sheet(const set *self, wg_document *document, wg_entry *entry)
{
    wg_flow flow = wg_flow_for(document, entry);
    if (self->is_numbered)
        flow.footer = number_of(document, entry);
    entry->page = wg_page_count(document) + 1;
    head_sheet(&flow, entry);
    entry->puzzle.kind->put_body(&flow, &entry->figure);
    entry->runs_on = wg_page_count(document) > entry->page;
}

/* Puts the first of the entries, and those that share its pages. Returns how many that was. */
static size_t put_next(const set *self, wg_document *document, wg_entries rest)
{
    const wg_kind *kind = rest.at->puzzle.kind;
    wg_entries run = {rest.at, 1};
    if (kind->put_body) {
        put_sheet(self, document, rest.at);
        return 1;
    }
    while (run.count < rest.count && rest.at[run.count].puzzle.kind == kind)
        run.count++;
    wg_put_tiles(document, run,
                 &(wg_tiling){false, run.count > 1 ? 4 : 1, self, head_tiles, caption});
    return run.count;
}

static size_t keys_to_a_page(size_t count)
{
    return count > 4 ? 6 : count > 1 ? 4 : 1;
}

void wg_lay_out_sheets(wg_document *document, wg_entries entries)
{
    int key = document->options->key;
    set self = {.is_numbered = document->options->numbered || entries.count > 1};
    for (size_t i = 1; i < entries.count; i++)
        self.has_many_titles |=
            strcmp(wg_title_for(document, &entries.at[i]), wg_title_for(document, entries.at)) != 0;
    for (size_t i = 0; i < entries.count && key != WG_KEY_ONLY && document->status == WG_OK;)
        i += put_next(&self, document, (wg_entries){entries.at + i, entries.count - i});
    if (key != WG_KEY_NONE)
        wg_put_tiles(document, entries,
                     &(wg_tiling){true, keys_to_a_page(entries.count), &self, head_keys, caption});
}
