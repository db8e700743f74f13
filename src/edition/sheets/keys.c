#include "edition/sheets/keys.h"

#include "layout/parts.h"
#include "util/buffer.h"

#define GAP 14.0
#define SIGN_EMS 0.8
#define CLEAR_LETTER 9.0 /* the least at which crossing rings are easy to follow */

typedef struct key {
    const char *caption, *legend;
} key;

typedef struct setter {
    wg_document *document;
    const wg_keys *keys;
    key *texts;
    int per_page;
    double size; /* of the captions and legends */
} setter;

static key texts_of(const setter *self, const wg_entry *entry)
{
    wg_document *document = self->document;
    wg_flow flow = wg_flow_for(document, entry);
    wg_buffer text = {0};
    entry->puzzle.kind->legend(&flow, wg_key_of(&entry->figure), entry->listing, &text);
    const char *legend =
        wg_keep(document, wg_span_trim_end(wg_span_of(wg_buffer_text(&text)), " \u00A0"));
    document->texts.failed |= text.failed;
    wg_buffer_free(&text);
    return (key){self->keys->caption(self->keys->context, document, entry),
                 wg_printable(document, legend)};
}

/* The tile at a place on a page that has so many. */
static wg_flow tile_of(const setter *self, const wg_flow *page, size_t index, int place, int count)
{
    int across = count > 6   ? 3
                 : count > 2 ? 2
                             : 1,
        down = (count + across - 1) / across, row = place / across;
    double width = (page->width + GAP) / across, height = (wg_room(page) + GAP) / down;
    wg_flow tile = wg_strip_of(page, place % across * width, width - GAP);
    tile.language = self->keys->entries.at[index].facts.language;
    tile.y += row * height;
    tile.bottom = tile.y + height - GAP;
    return tile;
}

static void put_caption(const setter *self, wg_flow *tile, size_t index)
{
    const char *caption = self->texts[index].caption;
    wg_type type =
        wg_shrink_to_fit(self->document, caption, wg_bold(self->size),
                         WG_MIN(self->size, self->document->scale.least), tile->width, 1);
    double y = tile->y, side = SIGN_EMS * type.size,
           end = (tile->width + wg_width(self->document, caption, type) + type.size) / 2;
    int sign = wg_sign_of(&self->keys->entries.at[index]);
    wg_put_paragraph(tile, caption, WG_CENTRE, type);
    if (sign != WG_NO_SIGN && !self->document->options->book && end + side <= tile->width)
        wg_put(tile, (wg_mark){WG_SIGN, end, y + (wg_leading(tile, type) - side) / 2, side, side,
                               wg_hairline(WG_BLACK), .sign = sign});
    tile->y = WG_MAX(tile->y, y + (*caption != '\0') * wg_leading(tile, wg_bold(self->size))) +
              self->size / 4;
}

/* Alone on its page, a key lets its legend run on. */
static wg_showing showing_in(const setter *self, const wg_flow *tile, size_t index, bool is_alone)
{
    const wg_scale *scale = &self->document->scale;
    const wg_figure *figure = wg_key_of(&self->keys->entries.at[index].figure);
    const char *legend = self->texts[index].legend;
    wg_letters letters = {scale->least,
                          WG_MAX(scale->least, self->document->style->scale.letters.good),
                          WG_MAX(scale->least, scale->letters.most)};
    wg_flow trial = wg_trial_of(tile);
    put_caption(self, &trial, index);
    double whole = wg_room(&trial);
    trial.y += *legend ? self->size / 3 : 0;
    wg_put_paragraph(&trial, legend, WG_CENTRE, wg_black(self->size));
    wg_showing showing = wg_showing_within(self->document, figure,
                                           (wg_point){tile->width, wg_room(&trial)}, letters);
    if (is_alone && !wg_is_legible(showing, scale->least))
        showing =
            wg_showing_within(self->document, figure, (wg_point){tile->width, whole}, letters);
    showing.is_key = true;
    return showing;
}

static wg_flow start_page(const setter *self, size_t index, bool is_trial)
{
    wg_flow page = wg_flow_for(self->document, &self->keys->entries.at[index]);
    page.is_trial = is_trial;
    self->keys->start_page(self->keys->context, &page);
    return page;
}

/* Its showing on a page that it shares. */
static wg_showing shared_showing(const setter *self, const wg_flow *page, size_t index)
{
    wg_flow tile = tile_of(self, page, index, 0, self->per_page);
    return showing_in(self, &tile, index, false);
}

/* The few that don't will each have a page. */
static bool most_fit(const setter *self, double least)
{
    enum { FEW = 10 }; /* one in so many */
    wg_flow page = start_page(self, 0, true);
    size_t count = self->keys->entries.count, misfits = 0;
    for (size_t i = 0; i < count && FEW * misfits <= count; i++)
        misfits += !wg_is_legible(shared_showing(self, &page, i), least);
    return FEW * misfits <= count;
}

static double small_size(const wg_document *document)
{
    return WG_MIN(document->style->scale.body, document->scale.small);
}

static void choose_number(setter *self, wg_outcome *outcome)
{
    wg_document *document = self->document;
    int asked = document->options->keys_per_page;
    double least = asked ? WG_LEAST_TYPE : document->scale.least;
    for (self->per_page = asked ? asked : self->keys->usual_most; self->per_page > 1;
         self->per_page = self->per_page > 6   ? 6
                          : self->per_page > 4 ? 4
                          : self->per_page > 2 ? 2
                                               : 1) {
        self->size = document->scale.small;
        if (most_fit(self, self->per_page > 4 && !asked ? WG_MAX(least, CLEAR_LETTER)
                                                        : document->scale.least))
            break;
        self->size = small_size(document);
        outcome->has_small_keys = asked && most_fit(self, least);
        if (outcome->has_small_keys)
            break;
    }
    self->size = self->per_page == 1 ? document->scale.body : self->size;
    outcome->keys_per_page = self->per_page < asked ? self->per_page : 0;
}

/* What four to a page would do, where large print has kept them to fewer. */
static void weigh_four(setter self, size_t pages, wg_outcome *outcome)
{
    size_t count = self.keys->entries.count;
    self.per_page = 4;
    self.size = small_size(self.document);
    wg_flow page = start_page(&self, 0, true);
    double letter = WG_LARGE_PRINT;
    for (size_t i = 0; i < count; i++)
        letter = WG_MIN(letter, shared_showing(&self, &page, i).letter);
    outcome->four_keys.saved_pages = letter >= WG_LEAST_TYPE ? pages - (count + 3) / 4 : 0;
    outcome->four_keys.points = (int)letter;
}

static void put_key(const setter *self, wg_flow tile, size_t index, bool is_alone, double least)
{
    wg_entry *entry = &self->keys->entries.at[index];
    wg_showing showing = showing_in(self, &tile, index, is_alone);
    wg_require_legible(self->document, entry, showing, least);
    entry->key_page = wg_page_count(self->document);
    put_caption(self, &tile, index);
    wg_put_figure(&tile, showing);
    tile.y += self->size / 3;
    wg_put_paragraph(&tile, self->texts[index].legend, WG_CENTRE, wg_black(self->size));
}

void wg_put_keys(wg_document *document, const wg_keys *keys, wg_outcome *outcome)
{
    wg_entries entries = keys->entries;
    setter self = {
        .document = document, .keys = keys, .texts = WG_NEW(&document->texts, key, entries.count)};
    if (!self.texts)
        return;
    for (size_t i = 0; i < entries.count; i++)
        self.texts[i] = texts_of(&self, &entries.at[i]);
    choose_number(&self, outcome);
    double least = outcome->has_small_keys ? WG_LEAST_TYPE : document->scale.least;
    size_t before = wg_page_count(document);
    wg_flow trial = start_page(&self, 0, true), page = trial;
    int place = 0;
    for (size_t i = 0; i < entries.count && document->status == WG_OK; i++) {
        int count = wg_is_legible(shared_showing(&self, &trial, i), least) ? self.per_page : 1;
        place = count > 1 ? place : 0;
        if (place == 0)
            page = start_page(&self, i, false);
        put_key(&self, tile_of(&self, &page, i, place, count), i, count == 1, least);
        place = (place + 1) % count;
    }
    if (document->options->large_print && !document->options->keys_per_page && self.per_page < 4)
        weigh_four(self, wg_page_count(document) - before, outcome);
}

int wg_rows_of_shared_key(const wg_flow *page, double border)
{
    const wg_scale *scale = &page->document->scale;
    double caption = wg_leading(page, wg_bold(scale->small)) + scale->small / 4;
    return (int)(((wg_room(page) - GAP) / 2 - caption) /
                     wg_cell_for(&(wg_figure){0}, scale->least) -
                 border);
}
