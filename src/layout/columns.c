#include "layout/columns.h"

enum { MOST_COLUMNS = 6, FEW_ITEMS = 4 };

static double gap_of(const wg_columns *self)
{
    return 1.6 * self->type.size;
}

static size_t columns_within(const wg_columns *self, double page, double column)
{
    return (size_t)WG_MAX(1, (page + gap_of(self)) / (self->indent + column + gap_of(self)));
}

static const char *text_of(wg_flow *flow, const wg_columns *self, const wg_word *word)
{
    return self->are_clues && word->clue
               ? wg_format(flow->document, "%s\u00A0(%d)", word->clue, word->length)
               : word->text;
}

wg_columns wg_plan_columns(wg_flow *flow, const wg_list *list, double size)
{
    wg_document *document = flow->document;
    wg_columns self = {.type = {size, WG_BLACK, false},
                       .are_clues = document->options->list == WG_LIST_CLUES,
                       .count = 1};
    self.items = WG_NEW(&document->texts, wg_lines, list->count);
    if (document->options->list == WG_LIST_NONE || !self.items)
        return self;
    self.item_count = list->count;
    self.indent = 1.3 * size;
    if (self.are_clues)
        self.indent =
            wg_width(document, wg_format(document, "%zu.", list->count), (wg_type){size, 0, true}) +
            size / 2;

    double widest = 0;
    for (size_t i = 0; i < list->count; i++)
        widest = WG_MAX(
            widest, wg_width(document, text_of(flow, &self, &list->words[i]), self.type) + 0.01);
    /* A long phrase wraps, rather than force the whole list into one column. */
    double wrap_at = list->count > 2 * (size_t)FEW_ITEMS ? WG_MIN(widest, 15 * size) : widest;
    self.count = WG_MIN(columns_within(&self, flow->width, wrap_at), MOST_COLUMNS);
    size_t rows =
        WG_MAX((list->count + self.count - 1) / self.count, WG_MIN(list->count, FEW_ITEMS - 1));
    self.count = (list->count + rows - 1) / WG_MAX(rows, 1);
    double most = (flow->width + gap_of(&self)) / (double)self.count - gap_of(&self) - self.indent;
    self.width = WG_MIN(widest, most);
    for (size_t i = 0; i < list->count; i++)
        self.items[i] =
            wg_wrap(document, text_of(flow, &self, &list->words[i]), self.type, self.width);
    return self;
}

/* Where the columns have got to. */
typedef struct position {
    size_t item, line;
} position;

/* Fills one column of so many lines. An item is split only if no column could hold it. */
static position fill_column(const wg_columns *self, position from, size_t lines)
{
    for (size_t used = 0; from.item < self->item_count; from = (position){from.item + 1, 0}) {
        size_t left = self->items[from.item].count - from.line;
        if (used + left > lines) {
            from.line += used ? 0 : lines;
            break;
        }
        used += left;
    }
    return from;
}

/* The fewest lines, up to `most`, in which the columns hold all the rest. */
static size_t balanced_lines(const wg_columns *self, position from, size_t most)
{
    size_t total = 0, tallest = 1;
    for (size_t i = from.item; i < self->item_count && total / self->count <= most; i++) {
        total += self->items[i].count;
        tallest = WG_MAX(tallest, self->items[i].count);
    }
    for (size_t lines = WG_MAX(total / self->count, tallest); lines < most; lines++) {
        position at = from;
        for (size_t column = 0; column < self->count; column++)
            at = fill_column(self, at, lines);
        if (at.item == self->item_count)
            return lines;
    }
    return most;
}

double wg_columns_height(const wg_columns *columns)
{
    enum { MORE_THAN_A_PAGE = 1000 };
    size_t lines =
        columns->item_count ? balanced_lines(columns, (position){0}, MORE_THAN_A_PAGE) : 0;
    return (double)lines * wg_leading(columns->type);
}

static void put_marker(wg_flow *flow, const wg_columns *self, size_t item, double x, double y)
{
    double size = self->type.size;
    if (self->are_clues)
        wg_put_words(flow, wg_format(flow->document, "%zu.", item + 1), x + self->indent - size / 2,
                     y, WG_RIGHT, (wg_type){size, WG_BLACK, true});
    else /* a box to tick */
        wg_put(flow, (wg_mark){WG_BOX, x, y + 0.38 * size, 0.72 * size,
                               .pen = {WG_HAIRLINE, WG_GREY, WG_NO_FILL}});
}

static void put_column(wg_flow *flow, const wg_columns *self, position at, position end, double x)
{
    double y = flow->y;
    while (at.item < end.item || at.line < end.line) {
        const wg_lines *item = &self->items[at.item];
        if (at.line == 0)
            put_marker(flow, self, at.item, x, y);
        if (at.line < item->count)
            wg_put_words(flow, item->at[at.line], x + self->indent, y, WG_LEFT, self->type);
        y += wg_leading(self->type);
        at = at.line + 1 < item->count ? (position){at.item, at.line + 1}
                                       : (position){at.item + 1, 0};
    }
}

void wg_put_columns(wg_flow *flow, const wg_columns *columns)
{
    double leading = wg_leading(columns->type), used = columns->indent + columns->width;
    double count = (double)columns->count;
    double gap = WG_MIN(3 * gap_of(columns), (flow->width - count * used) / WG_MAX(count - 1, 1));
    double left = (flow->width - count * used - (count - 1) * gap) / 2;
    for (position at = {0}; at.item < columns->item_count && flow->document->status == WG_OK;) {
        wg_need(flow, WG_MIN(wg_columns_height(columns), 3 * leading));
        size_t lines = balanced_lines(columns, at,
                                      (size_t)WG_MAX(1, (flow->bottom - flow->y + 0.01) / leading));
        for (size_t column = 0; column < columns->count; column++) {
            position end = fill_column(columns, at, lines);
            put_column(flow, columns, at, end, left + (double)column * (used + gap));
            at = end;
        }
        flow->y = at.item < columns->item_count ? flow->bottom : flow->y + (double)lines * leading;
    }
}
