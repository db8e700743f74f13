#include "edition/tiles.h"

#include "core/buffer.h"

#define TILE_GAP 14.0

typedef struct tile {
    const wg_figure *figure;
    const char *caption, *text;
    double text_size;
} tile;

static tile tile_for(wg_document *document, const wg_entry *entry, const wg_tiling *tiling)
{
    wg_buffer text = {0};
    wg_flow flow = wg_flow_for(document, entry);
    wg_legend legend = entry->puzzle.kind->legend(&flow, &entry->figure, tiling->are_keys, &text);
    const char *caption = tiling->caption(tiling->context, document, entry);
    wg_span trimmed = wg_span_trim_end(wg_span_of(wg_buffer_text(&text)), " \u00A0");
    tile result = {&entry->figure,
                   wg_format(document, "%s%s%s", caption, *caption && *legend.remark ? " · " : "",
                             legend.remark),
                   wg_format(document, "%.*s", (int)trimmed.size, trimmed.text), legend.text_size};
    document->texts.failed |= text.failed;
    wg_buffer_free(&text);
    return result;
}

/* How the tiles of one page are set. */
typedef struct setting {
    size_t across, down;
    double width, height;
    wg_type caption, text;
    double caption_height; /* the same for all, so that figures line up */
    double slack;          /* the height that even the tallest leaves unused */
} setting;

static double height_of(wg_document *document, const char *text, wg_type type, double width)
{
    size_t lines = wg_wrap(document, text, type, width).count;
    return (double)lines * wg_leading(type) + (lines ? type.size / 3 : 0);
}

static double cell_in(wg_document *document, const setting *set, const tile *self)
{
    double texts = set->caption_height + height_of(document, self->text, set->text, set->width);
    return wg_cell_within(self->figure, set->width, set->height - texts);
}

static bool try_setting(const wg_flow *flow, const tile *tiles, size_t count, setting *set)
{
    wg_document *document = flow->document;
    set->width = (flow->width + TILE_GAP) / (double)set->across - TILE_GAP;
    set->height = (flow->bottom - flow->y + TILE_GAP) / (double)set->down - TILE_GAP;
    for (size_t i = 0; i < count; i++)
        set->caption_height = WG_MAX(
            set->caption_height, height_of(document, tiles[i].caption, set->caption, set->width));
    /* Six to a page is only for grids that stay comfortable. */
    double least =
        set->down > 2 ? 0.9 * document->scale->good_letter : document->scale->least_letter;
    set->slack = set->height;
    for (size_t i = 0; i < count; i++) {
        double cell = cell_in(document, set, &tiles[i]);
        if (cell < wg_cell_for(tiles[i].figure, WG_MAX(least, document->scale->least_letter)))
            return false;
        double used = cell * wg_figure_extent(tiles[i].figure).y +
                      height_of(document, tiles[i].text, set->text, set->width);
        set->slack = WG_MIN(set->slack, set->height - set->caption_height - used);
    }
    return true;
}

static void put_lines(wg_flow *flow, const char *text, wg_type type, double width, wg_point top)
{
    wg_lines lines = wg_wrap(flow->document, text, type, width);
    for (size_t i = 0; i < lines.count; i++)
        wg_put_words(flow, lines.at[i], top.x, top.y + (double)i * wg_leading(type), WG_CENTRE,
                     type);
}

static void put_tile(wg_flow *flow, const setting *set, const tile *self, bool is_key, size_t index)
{
    size_t row = index / set->across, col = index % set->across;
    wg_point top = {(double)col * (set->width + TILE_GAP) + set->width / 2,
                    flow->y + (double)row * (set->height + TILE_GAP)};
    wg_point extent = wg_figure_extent(self->figure);
    double cell = cell_in(flow->document, set, self);
    top.y += set->slack / 3;
    put_lines(flow, self->caption, set->caption, set->width, top);
    top.y += set->caption_height;
    wg_put(flow, (wg_mark){WG_FIGURE, top.x - cell * extent.x / 2, top.y, cell * extent.x,
                           .showing = {self->figure, is_key, cell}});
    top.y += cell * extent.y + set->text.size / 3;
    put_lines(flow, self->text, set->text, set->width, top);
}

/* Alone on its page, a tile can run on to the next. */
static void put_alone(wg_flow *flow, const tile *self, bool is_key)
{
    wg_document *document = flow->document;
    wg_type text = {is_key ? document->scale->body : document->scale->heading * 1.2, WG_BLACK,
                    false};
    wg_put_paragraph(flow, self->caption, WG_CENTRE,
                     (wg_type){document->scale->body, WG_BLACK, true});
    flow->y += text.size / 2;
    double text_height = height_of(document, self->text, text, flow->width) + text.size;
    wg_put_figure(flow, self->figure, is_key,
                  WG_MAX(flow->bottom - flow->y - text_height, flow->width / 2));
    flow->y += text.size;
    wg_put_paragraph(flow, self->text, WG_CENTRE, text);
}

/* Fills one page, and returns how many entries that took. */
static size_t put_page(wg_document *document, wg_entry *entries, size_t count,
                       const wg_tiling *tiling)
{
    static const size_t arrangements[][2] = {{2, 3}, {2, 2}, {1, 2}};
    wg_flow flow = wg_flow_for(document, entries);
    tiling->head(tiling->context, &flow, entries);
    size_t page = wg_page_count(document), placed = 0;
    tile tiles[6];
    size_t made = 0;
    do
        tiles[made] = tile_for(document, &entries[made], tiling);
    while (++made < count && made < tiling->most && made < WG_COUNT(tiles));
    for (size_t i = 0; i < WG_COUNT(arrangements) && !placed; i++) {
        setting set = {arrangements[i][0], arrangements[i][1],
                       .caption = {document->scale->small, WG_BLACK, true},
                       .text = {tiles->text_size, WG_BLACK, false}};
        size_t room = set.across * set.down, shown = WG_MIN(made, room);
        if (room <= tiling->most && try_setting(&flow, tiles, shown, &set))
            for (; placed < shown; placed++)
                put_tile(&flow, &set, &tiles[placed], tiling->are_keys, placed);
    }
    if (!placed)
        put_alone(&flow, &tiles[placed++], tiling->are_keys);
    for (size_t i = 0; i < placed; i++)
        *(tiling->are_keys ? &entries[i].key_page : &entries[i].page) = page;
    return placed;
}

void wg_put_tiles(wg_document *document, wg_entries entries, const wg_tiling *tiling)
{
    for (size_t done = 0; done < entries.count && document->status == WG_OK;)
        done += put_page(document, entries.at + done, entries.count - done, tiling);
}
