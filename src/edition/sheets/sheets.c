#include "edition/sheets/sheets.h"

#include "edition/sheets/keys.h"
#include "edition/sheets/link.h"
#include "layout/draw/draw.h"
#include "layout/parts.h"
#include "words/text/tidy.h"

#define CUT_MARGIN 20.0 /* on each side of a line to cut along */
#define BORDER_GAP 8.0  /* from the margin out to a border, and in to what it holds */
#define KEY_TITLE 0.8   /* of a sheet's */

typedef struct set {
    wg_document *document;
    wg_entries entries;
    bool is_numbered, has_many_titles;
    bool repeats_numbers; /* under one title, so the sheets are counted afresh */
} set;

static const char *number_of(const set *self, const wg_entry *entry)
{
    return wg_label_with(self->document, entry->facts.language, "label.number",
                         self->repeats_numbers ? (uint64_t)(entry - self->entries.at) + 1
                                               : entry->facts.number);
}

static const char *footer_of(wg_document *document)
{
    const char *footer = wg_tidy_line(&document->texts, document->options->footer);
    return footer ? wg_printable(document, footer) : "";
}

static void use_scale_for(wg_document *document, int per_page)
{
    document->scale = wg_scale_of(document->options, per_page);
}

static wg_flow share_of_page(wg_document *document, const wg_entry *entry, int per_page, int place)
{
    wg_flow page = wg_flow_for(document, entry);
    int across = per_page > 2 ? 2 : 1, row = place / across;
    double width = (page.width + 2 * CUT_MARGIN) / across,
           height = (wg_room(&page) + 2 * CUT_MARGIN) / (per_page > 1 ? 2 : 1);
    wg_flow share = wg_strip_of(&page, place % across * width, width - 2 * CUT_MARGIN);
    share.y = share.top += row * height;
    share.bottom = share.top + height - 2 * CUT_MARGIN;
    return share;
}

static void put_cut_lines(wg_flow *page, int per_page)
{
    double height = page->bottom - page->top;
    if (per_page > 1)
        wg_put(page, (wg_mark){WG_DASHES, 0, page->top + height / 2, page->width,
                               .pen = wg_hairline(WG_FAINT)});
    if (per_page > 2)
        wg_put(page, (wg_mark){WG_DASHES, page->width / 2, page->top, 0, height,
                               .pen = wg_hairline(WG_FAINT)});
}

static void put_border(wg_flow *flow)
{
    if (!flow->document->style->border)
        return;
    wg_put(flow,
           (wg_mark){WG_BORDER, -BORDER_GAP, flow->top - BORDER_GAP, flow->width + 2 * BORDER_GAP,
                     flow->bottom - flow->top + 2 * BORDER_GAP, .radius = 0});
    *flow = wg_strip_of(flow, BORDER_GAP, flow->width - 2 * BORDER_GAP);
    flow->y = flow->top += BORDER_GAP / 2;
    flow->bottom -= BORDER_GAP / 2;
}

/* Its context is the entry. */
static void go_on(wg_flow *flow)
{
    wg_document *document = flow->document;
    const wg_entry *entry = flow->context;
    wg_new_page(flow);
    const char *title =
        wg_format(document, "%s · %s", wg_excerpt(wg_title_for(document, entry)).text,
                  wg_label(document, flow->language, "label.continued"));
    wg_put_title(flow, title, document->scale.heading);
    flow->y += document->scale.small;
}

/* Beside a corner that is taken, a title that is short enough still stands over the grid's middle.
 */
static void put_heading(wg_flow *head, const char *title, double taken)
{
    wg_type type = {head->document->scale.title, .bold = true, .face = WG_TITLE_FACE};
    if (taken > 0 && wg_width(head->document, title, type) < head->width - taken)
        *head = wg_strip_of(head, taken, head->width - taken);
    wg_put_heading(head, title, type.size);
}

static void head_sheet(const set *self, wg_flow *flow, const wg_entry *entry)
{
    wg_document *document = flow->document;
    put_border(flow);
    wg_put_foot(flow, footer_of(document), "", self->is_numbered ? number_of(self, entry) : "",
                wg_sign_of(entry));
    wg_flow head = wg_put_qr(flow, entry);
    wg_put_fields(&head);
    head.y += document->style->scale.small / 2;
    put_heading(&head, wg_title_for(document, entry), flow->width - head.width);
    flow->y = WG_MAX(flow->y, head.y);
}

wg_flow wg_expect_sheet(wg_document *document, const wg_entry *entry)
{
    int per_page = WG_MAX(document->options->per_page, 1);
    use_scale_for(document, per_page);
    wg_flow flow = share_of_page(document, entry, per_page, 0);
    flow.is_trial = true;
    head_sheet(&(set){document, .is_numbered = true}, &flow,
               entry); /* so that one puzzle is the same as the first of many */
    return flow;
}

/* Returns whether they all fit. */
static bool fit_sheets(const set *self, wg_entries run, int per_page)
{
    wg_document *document = self->document;
    use_scale_for(document, per_page);
    bool all_fit = true;
    for (wg_entry *entry = run.at; entry < run.at + run.count && (all_fit || per_page == 1);
         entry++) {
        wg_flow trial = share_of_page(document, entry, per_page, 0);
        trial.is_trial = true;
        head_sheet(self, &trial, entry);
        entry->fit = wg_fit_body(&trial, &entry->content, wg_usual_limits(document));
        all_fit &= entry->fit.fits;
    }
    return all_fit;
}

static void put_sheet(const set *self, wg_entry *entry, int per_page, int place)
{
    wg_document *document = self->document;
    if (place == 0) {
        wg_flow page = wg_flow_for(document, entry);
        wg_new_page(&page);
        put_cut_lines(&page, per_page);
    }
    wg_flow flow = share_of_page(document, entry, per_page, place);
    flow.go_on = go_on;
    flow.context = entry;
    entry->page = wg_page_count(document);
    wg_require_legible(document, entry, entry->fit.showing, document->scale.letters.least);
    head_sheet(self, &flow, entry);
    wg_put_body(&flow, &entry->content, &entry->fit);
    entry->more_pages = wg_page_count(document) - entry->page;
    entry->runs_on = entry->more_pages > 0;
}

/* Puts the first of the entries and those of its kind after it. Returns how many that was. */
static size_t put_run(const set *self, wg_entries rest, wg_outcome *outcome)
{
    const wg_kind *kind = rest.at->puzzle.kind;
    wg_entries run = {rest.at, 0};
    for (; run.count < rest.count && rest.at[run.count].puzzle.kind == kind; run.count++) {
        wg_fill_content(self->document, &run.at[run.count]);
        wg_fill_qr(self->document, &run.at[run.count]);
    }
    int asked = self->document->options->per_page, per_page = asked           ? asked
                                                              : run.count > 1 ? kind->usual_per_page
                                                                              : 1;
    while (!fit_sheets(self, run, per_page) && per_page > 1)
        per_page /= 2;
    outcome->per_page = per_page < asked ? per_page : outcome->per_page;
    /* One sheet alone is wanted several times over. */
    size_t count = self->entries.count == 1 ? (size_t)per_page : run.count;
    for (size_t i = 0; i < count && self->document->status == WG_OK; i++)
        put_sheet(self, &run.at[i % run.count], per_page, (int)(i % (size_t)per_page));
    use_scale_for(self->document, 1);
    return run.count;
}

static void start_key_page(const void *context, wg_flow *flow)
{
    const set *self = context;
    wg_document *document = flow->document;
    const char *title = wg_label(document, flow->language, "label.key");
    if (!self->has_many_titles)
        title = wg_format(document, "%s · %s", title,
                          wg_excerpt(wg_title_for(document, self->entries.at)).text);
    wg_new_page(flow);
    wg_put_foot(flow, footer_of(document), "", "", WG_NO_SIGN);
    wg_put_title(flow, title, WG_MAX(KEY_TITLE * document->scale.title, document->scale.heading));
    flow->y += document->scale.small / 2;
}

static const char *caption(const void *context, wg_document *document, const wg_entry *entry)
{
    const set *self = context;
    const char *number = self->is_numbered ? number_of(self, entry) : "";
    return entry->facts.title && self->has_many_titles
               ? wg_format(document, "%s · %s", wg_title_for(document, entry), number)
               : number;
}

void wg_lay_out_sheets(wg_document *document, wg_entries entries, wg_outcome *outcome)
{
    int key = document->options->key;
    set self = {document, entries, .is_numbered = document->options->numbered || entries.count > 1};
    for (size_t i = 1; i < entries.count && !self.has_many_titles; i++)
        self.has_many_titles =
            strcmp(wg_title_for(document, &entries.at[i]), wg_title_for(document, entries.at)) != 0;
    for (size_t i = 1; i < entries.count && !self.has_many_titles; i++)
        self.repeats_numbers |= entries.at[i].facts.number == entries.at->facts.number;
    for (size_t i = 0; i < entries.count && key != WG_KEY_ONLY && document->status == WG_OK;)
        i += put_run(&self, (wg_entries){entries.at + i, entries.count - i}, outcome);
    int usual_most = entries.count > 4 ? 6 : entries.count > 2 ? 4 : (int)entries.count;
    if (key != WG_KEY_NONE && document->status == WG_OK)
        wg_put_keys(document, &(wg_keys){entries, usual_most, &self, start_key_page, caption},
                    outcome);
}

void wg_lay_out_figures(wg_document *document, wg_entries entries, bool has_puzzles, bool has_keys)
{
    const double usual_cell = 30, edge = 2;
    wg_letters letters = document->scale.letters;
    document->is_clear = true;
    document->inside = document->outside = edge;
    for (size_t i = has_puzzles ? 0 : entries.count; i < (has_keys ? 2 : 1) * entries.count; i++) {
        wg_entry *entry = &entries.at[i < entries.count ? i : i - entries.count];
        wg_point extent = wg_figure_extent(&entry->figure);
        double cell = WG_MAX(usual_cell, wg_cell_for(&entry->figure, letters.good));
        wg_showing showing = wg_showing_within(
            document, &entry->figure, (wg_point){cell * extent.x, cell * extent.y}, letters);
        showing.is_key = i >= entries.count;
        showing.cell *= WG_MAX(entry->figure.columns, entry->figure.rows) <= WG_MOST_PRINTED_SIDE;
        wg_require_legible(document, entry, showing, letters.least);
        document->paper = wg_along(wg_showing_size(showing), (wg_point){1, 1}, 2 * edge);
        wg_flow flow = wg_flow_for(document, entry);
        wg_new_page(&flow);
        wg_put_figure(&flow, showing);
    }
}
