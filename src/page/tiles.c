/* Several small figures to a page, each with a caption above and its text below. */
#include "core/buffer.h"
#include "page/figure.h"
#include "page/labels.h"
#include "page/parts.h"

#define TILE_GAP 14.0

typedef struct tile {
    wg_entry *entry;
    const char *caption, *text;
} tile;

static void describe_search(wg_pages *pages, const wg_entry *entry, wg_buffer *text)
{
    const wg_list *list = entry->search->list;
    for (size_t i = 0; i < list->count && pages->options->list != WG_LIST_WORDS; i++)
        if (pages->options->list == WG_LIST_CLUES)
            wg_buffer_format(text, "%zu.\u00A0%s\u00A0 ", i + 1, list->words[i].text);
        else
            wg_buffer_format(text, "%s\u00A0 ", list->words[i].text);
    if (entry->search->message)
        wg_buffer_format(text, "%s %s", wg_label(pages, entry->language, "message-key"),
                         entry->search->message_text);
}

static void describe_scramble(wg_pages *pages, const wg_entry *entry, bool is_key, wg_buffer *text)
{
    const wg_scramble *puzzle = entry->scramble;
    const wg_move *moves = wg_route_moves(&puzzle->route);
    for (size_t i = 0; is_key && i < wg_route_length(&puzzle->route);
         i++) /* the marks keep a move in order in any script */
        wg_buffer_format(text, "%s%s%c\u00A0%d\u00A0%d%s", i ? ", " : "",
                         entry->rtl ? "\u202A" : "", moves[i].is_column ? 'C' : 'R', moves[i].line,
                         moves[i].distance, entry->rtl ? "\u202C" : "");
    for (int i = 0; !is_key && pages->options->list != WG_LIST_NONE &&
                    i < puzzle->goal->size * puzzle->goal->size;
         i++)
        wg_buffer_put(text, entry->letters[puzzle->goal->cells[i]]);
}

static const char *caption_for(wg_pages *pages, const wg_entry *entry, bool is_key)
{
    const char *caption = "";
    if (pages->options->book)
        return wg_format(pages, "%zu. %s · %s", (size_t)(entry - pages->entries) + 1,
                         wg_title_for(pages, entry),
                         wg_label_with(pages, entry->language, "page", entry->page));
    if (pages->options->numbered || pages->entry_count > 1)
        caption = wg_label_with(pages, entry->language, "number", entry->number);
    if (entry->title && pages->has_many_titles)
        caption = wg_format(pages, "%s · %s", entry->title, caption);
    if (entry->scramble && !is_key)
        caption = wg_format(
            pages, "%s%s%s", caption, *caption ? " · " : "",
            wg_label_with(pages, entry->language, "par", wg_scramble_par(entry->scramble, NULL)));
    return caption;
}

static tile tile_for(wg_pages *pages, wg_entry *entry, bool is_key)
{
    wg_buffer text = {0};
    if (entry->search)
        describe_search(pages, entry, &text);
    else
        describe_scramble(pages, entry, is_key, &text);
    wg_span trimmed = wg_span_trim_end(wg_span_of(wg_buffer_text(&text)), " \u00A0");
    tile result = {entry, caption_for(pages, entry, is_key),
                   wg_format(pages, "%.*s", (int)trimmed.size, trimmed.text)};
    pages->texts.failed |= text.failed;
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

static double height_of(wg_pages *pages, const char *text, wg_type type, double width)
{
    size_t lines = wg_wrap(pages, text, type, width).count;
    return (double)lines * wg_leading(type) + (lines ? type.size / 3 : 0);
}

static double cell_in(wg_pages *pages, const setting *set, const tile *self)
{
    double texts = set->caption_height + height_of(pages, self->text, set->text, set->width);
    return wg_cell_within(self->entry, set->width, set->height - texts);
}

static bool try_setting(const wg_flow *flow, const tile *tiles, size_t count, setting *set)
{
    wg_pages *pages = flow->pages;
    set->width = (flow->width + TILE_GAP) / (double)set->across - TILE_GAP;
    set->height = (flow->bottom - flow->y + TILE_GAP) / (double)set->down - TILE_GAP;
    count = WG_MIN(count, set->across * set->down);
    for (size_t i = 0; i < count; i++)
        set->caption_height = WG_MAX(set->caption_height,
                                     height_of(pages, tiles[i].caption, set->caption, set->width));
    /* Six to a page is only for grids that stay comfortable. */
    double least = set->down > 2 ? 0.9 * pages->scale->good_letter : pages->scale->least_letter;
    set->slack = set->height;
    for (size_t i = 0; i < count; i++) {
        double cell = cell_in(pages, set, &tiles[i]);
        if (cell < wg_cell_for(pages, tiles[i].entry, WG_MAX(least, pages->scale->least_letter)))
            return false;
        double used = cell * wg_figure_extent(tiles[i].entry).y +
                      height_of(pages, tiles[i].text, set->text, set->width);
        set->slack = WG_MIN(set->slack, set->height - set->caption_height - used);
    }
    return true;
}

static void put_lines(wg_flow *flow, const char *text, wg_type type, double width, wg_point top)
{
    wg_lines lines = wg_wrap(flow->pages, text, type, width);
    for (size_t i = 0; i < lines.count; i++)
        wg_put_words(flow, lines.at[i], top.x, top.y + (double)i * wg_leading(type), WG_CENTRE,
                     type);
}

static void put_tile(wg_flow *flow, const setting *set, const tile *self, bool is_key, size_t index)
{
    size_t row = index / set->across, col = index % set->across;
    wg_point top = {(double)col * (set->width + TILE_GAP) + set->width / 2,
                    flow->y + (double)row * (set->height + TILE_GAP)};
    wg_point extent = wg_figure_extent(self->entry);
    double cell = cell_in(flow->pages, set, self);
    top.y += set->slack / 3;
    put_lines(flow, self->caption, set->caption, set->width, top);
    top.y += set->caption_height;
    wg_put(flow, (wg_mark){WG_FIGURE, top.x - cell * extent.x / 2, top.y, cell * extent.x,
                           .figure = {self->entry, is_key, cell}});
    top.y += cell * extent.y + set->text.size / 3;
    put_lines(flow, self->text, set->text, set->width, top);
}

/* Alone on its page, a tile can run on to the next. */
static void put_alone(wg_flow *flow, const tile *self, bool is_key)
{
    wg_pages *pages = flow->pages;
    wg_type text = {is_key ? pages->scale->body : pages->scale->heading * 1.2, WG_BLACK, false};
    wg_put_paragraph(flow, self->caption, WG_CENTRE, (wg_type){pages->scale->body, WG_BLACK, true});
    flow->y += text.size / 2;
    double text_height = height_of(pages, self->text, text, flow->width) + text.size;
    wg_put_figure(flow, self->entry, is_key,
                  WG_MAX(flow->bottom - flow->y - text_height, flow->width / 2));
    flow->y += text.size;
    wg_put_paragraph(flow, self->text, WG_CENTRE, text);
}

/* Fills one page, and returns how many entries that took. */
static size_t put_page(wg_pages *pages, wg_entry *entries, size_t count, const wg_tiling *tiling)
{
    static const size_t arrangements[][2] = {{2, 3}, {2, 2}, {1, 2}};
    wg_flow flow = wg_flow_for(pages, entries);
    tiling->head(&flow, entries);
    size_t page = wg_pages_count(pages), placed = 0;
    tile tiles[6] = {tile_for(pages, entries, tiling->are_keys)};
    count = WG_MIN(count, WG_MIN(tiling->most, WG_COUNT(tiles)));
    for (size_t i = 1; i < count; i++)
        tiles[i] = tile_for(pages, &entries[i], tiling->are_keys);
    for (size_t i = 0; i < WG_COUNT(arrangements) && !placed; i++) {
        double text_size = entries->search ? pages->scale->small : pages->scale->list;
        setting set = {arrangements[i][0], arrangements[i][1],
                       .caption = {pages->scale->small, WG_BLACK, true},
                       .text = {text_size, WG_BLACK, false}};
        if (set.across * set.down <= tiling->most && try_setting(&flow, tiles, count, &set))
            for (; placed < WG_MIN(count, set.across * set.down); placed++)
                put_tile(&flow, &set, &tiles[placed], tiling->are_keys, placed);
    }
    if (!placed)
        put_alone(&flow, &tiles[placed++], tiling->are_keys);
    for (size_t i = 0; i < placed; i++)
        *(tiling->are_keys ? &entries[i].key_page : &entries[i].page) = page;
    return placed;
}

void wg_put_tiles(wg_pages *pages, wg_entry *entries, size_t count, const wg_tiling *tiling)
{
    for (size_t done = 0; done < count && pages->status == WG_OK;)
        done += put_page(pages, entries + done, count - done, tiling);
}
