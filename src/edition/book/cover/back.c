#include "edition/book/cover/back.h"

#include "edition/book/kdp.h"
#include "edition/book/page.h"
#include "layout/prose.h"
#include "util/buffer.h"

#define LEAST_FOR_SAMPLE 0.3 /* of the trim's height */
#define LEAST_BLURB 9.0

static void put_blocks(wg_flow *flow, wg_prose prose, wg_type type)
{
    for (size_t i = 0; i < prose.count; i++)
        wg_put_block(flow, &prose.at[i], type);
}

static double room_after(const wg_flow *flow, wg_prose prose, wg_type type)
{
    wg_flow trial = wg_trial_of(flow);
    put_blocks(&trial, prose, type);
    return wg_room(&trial);
}

/* It shrinks to leave room for the sample, and then takes that room too. */
static void put_blurb(const wg_cover *self, wg_flow *flow)
{
    const double share = 0.036, step = 0.95;
    wg_document *document = self->document;
    wg_prose prose = wg_read_prose(&document->texts, document->options->blurb);
    wg_type type = wg_cover_type(self, share, self->palette.ink, WG_TEXT_FACE);
    type.bold = false;
    while (type.size > LEAST_BLURB &&
           room_after(flow, prose, type) < LEAST_FOR_SAMPLE * self->trim.y)
        type.size = WG_MAX(step * type.size, LEAST_BLURB);
    if (room_after(flow, prose, type) >= 0) {
        put_blocks(flow, prose, type);
        return;
    }
    wg_report report = {0};
    wg_document_fail(
        document, WG_FAIL_OPTION(&report.error, WG_BAD_INPUT, "blurb", "too-long.blurb"), &report);
}

/* A short one stays on one line. */
static void add_title(wg_buffer *titles, const char *title)
{
    enum { SHORT = 24 };
    wg_buffer_put(titles, titles->size ? "\u00A0· " : "");
    for (const char *at = title; *at; at++)
        if (*at == ' ' && strlen(title) <= SHORT)
            wg_buffer_put(titles, "\u00A0");
        else
            wg_buffer_append(titles, at, 1);
}

/* In place of a blurb: the number of puzzles, and some of their titles. */
static void put_summary(const wg_cover *self, wg_flow *flow)
{
    enum { MOST_TITLES = 8, MOST_LINES = 4 };
    wg_document *document = self->document;
    wg_type type = wg_cover_type(self, WG_COVER_LINE, self->palette.accent, WG_TEXT_FACE);
    wg_put_display(flow, wg_count_in_words(document, self->entries), type, WG_CENTRE,
                   2 * type.size);
    wg_buffer titles = {0};
    const char *before = "";
    size_t step = (self->entries.count + MOST_TITLES - 1) / MOST_TITLES;
    for (size_t i = 0; i < self->entries.count; i += step) {
        const char *title = wg_title_for(document, &self->entries.at[i]);
        if (self->entries.at[i].facts.title && strcmp(title, before) != 0)
            add_title(&titles, before = title);
    }
    type = (wg_type){3 * type.size / 4, self->palette.ink, false, WG_TEXT_FACE};
    flow->y += type.size / 2;
    wg_put_display(flow, wg_keep(document, wg_span_of(wg_buffer_text(&titles))), type, WG_CENTRE,
                   MOST_LINES * WG_CLOSE_LEADING * type.size);
    document->texts.failed |= titles.failed;
    wg_buffer_free(&titles);
}

/* A grid beside the first of its words, on a white card. A cramped one is left out. */
static void put_sample(const wg_cover *self, wg_flow flow)
{
    const double list_share = 0.3, text_share = 0.026;
    wg_document *document = self->document;
    const wg_entry *entry = wg_typical_entry(self, wg_typical_entry(self, NULL));
    double padding = WG_COVER_GAP * flow.width,
           size = WG_MAX(wg_cover_type(self, text_share, 0, WG_TEXT_FACE).size, WG_LEAST_TYPE);
    wg_flow card = wg_strip_of(&flow, padding, flow.width - 2 * padding);
    wg_showing showing = wg_showing_within(
        document, &entry->figure,
        (wg_point){(1 - list_share) * card.width - padding, wg_room(&flow) - 2 * padding},
        (wg_letters){WG_LEAST_TYPE, flow.width, flow.width});
    if (!wg_is_legible(showing, WG_LEAST_TYPE))
        return;
    wg_point grid = wg_showing_size(showing);
    card.y += (wg_room(&flow) - grid.y) / 2;
    card.bottom = card.y + grid.y;
    wg_put_patch(&flow, (wg_point){0, card.y - padding},
                 (wg_point){flow.width, grid.y + 2 * padding}, padding, WG_WHITE);
    wg_flow left = wg_strip_of(&card, 0, grid.x),
            right = wg_strip_of(&card, grid.x + padding, card.width - grid.x - padding);
    wg_put_figure(&left, showing);
    wg_put_display(&right, wg_label(document, flow.language, "label.try-one"),
                   (wg_type){3 * size / 2, self->palette.dark, true, WG_TITLE_FACE}, WG_CENTRE,
                   4 * size);
    right.y += size / 2;
    if (!entry->content.arrows)
        wg_put_paragraph(&right, entry->content.instruction, WG_CENTRE,
                         wg_quiet(&right, WG_LEAST_TYPE));
    wg_items items = entry->content.items;
    size = WG_MAX(WG_MIN(size, right.width / wg_natural_width(&items, 1)), WG_LEAST_TYPE);
    wg_columns columns = wg_plan_columns(&right, &items, size, false);
    for (; items.count && columns.height > wg_room(&right);
         columns = wg_plan_columns(&right, &items, size, false))
        items.count--;
    wg_put_columns(&right, &columns);
}

/* The barcode's place stays clear. */
void wg_put_back(const wg_cover *self)
{
    const double title_share = 0.075, title_height = 0.11;
    wg_flow flow = wg_panel_at(self, WG_BLEED);
    double gap = WG_COVER_GAP * flow.width;
    flow.bottom = WG_BLEED + self->trim.y - 2 * WG_SAFE_MARGIN - WG_BARCODE_HEIGHT;
    wg_put_display(&flow, self->title,
                   wg_cover_type(self, title_share, self->palette.ink, WG_TITLE_FACE), WG_CENTRE,
                   title_height * self->trim.y);
    flow.y += gap / 3;
    (self->document->options->blurb ? put_blurb : put_summary)(self, &flow);
    flow.y += gap;
    put_sample(self, flow);
}
