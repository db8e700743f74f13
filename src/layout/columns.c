#include "layout/columns.h"

#include "words/headword.h"

enum { MOST_COLUMNS = 6, FEWEST_ROWS = 3, PICTURE_LINES = 3, MOST_MEASURED = 2000 };

/* In ems. */
#define GAP 1.0
#define WIDE_GAP 4.0
#define SPACE 0.5
#define BOX 0.72
#define BOX_INDENT 1.2
#define WIDEST_LEAD 11.0
#define NARROWEST_WRAPPED 7.0
#define BLANK_PER_LETTER 0.6
#define SHORTEST_BLANK 4.0
#define LONGEST_BLANK 7.0

/* The share of a blank that will do to spare a line, the share of its lines that a picture takes,
 * and how much taller wrapped words seem. */
#define LEAST_OF_BLANK 0.75
#define PICTURE_SHARE 0.88
#define WRAPPING_PENALTY 1.25

static double blank_ems(const wg_list_item *item)
{
    return item->blank ? SPACE + WG_MAX(SHORTEST_BLANK,
                                        WG_MIN(BLANK_PER_LETTER * item->blank, LONGEST_BLANK))
                       : 0;
}

static wg_type type_of(const wg_list_item *item, double size)
{
    return item->is_heading ? wg_bold(size) : wg_black(size);
}

void wg_measure_items(wg_document *document, wg_items *items)
{
    for (wg_list_item *item = items->at; item < items->at + items->count; item++) {
        double lead = item->lead ? wg_width(document, item->lead, wg_bold(1)) + SPACE : 0;
        if (lead > WIDEST_LEAD) { /* too long for a column of its own */
            item->text = wg_format(document, "%s: %s", item->lead, item->text ? item->text : "");
            if (item->underlined.size && *item->text)
                item->underlined.text = item->text + (item->underlined.text - item->lead);
            item->lead = NULL;
            lead = 0;
        }
        item->ems =
            item->text ? wg_width(document, item->text, type_of(item, 1)) + WG_NEGLIGIBLE : 0;
        items->widest = WG_MAX(items->widest, item->ems + blank_ems(item));
        if (item->ems > items->widest_word)
            items->widest_word =
                WG_MAX(items->widest_word,
                       wg_widest_word(document, item->text, items->are_phrases) + WG_NEGLIGIBLE);
        items->lead = WG_MAX(items->lead, lead);
        if (item->trail)
            items->trail =
                WG_MAX(items->trail, wg_width(document, item->trail, wg_black(1)) + 2 * SPACE);
        items->has_pictures |= item->picture != NULL;
        items->has_text |= item->text != NULL;
        items->leftward_lead += item->blank && item->text ? wg_leftward_lead(item->text) : 0;
    }
}

static double picture_indent(const wg_columns *self)
{
    return self->items.has_pictures
               ? PICTURE_SHARE * PICTURE_LINES * self->leading + SPACE * self->size
               : 0;
}

static wg_columns unplanned(const wg_items *items, double size, bool is_close)
{
    wg_columns self = {*items, size, (is_close ? WG_CLOSE_LEADING : WG_LEADING) * size,
                       .has_boxes = items->has_boxes && !is_close, .count = 1};
    self.indent = self.has_boxes * BOX_INDENT * size + picture_indent(&self) + items->lead * size;
    return self;
}

double wg_natural_width(const wg_items *items, double size)
{
    return unplanned(items, size, false).indent + (items->widest + items->trail) * size;
}

/* An item's lines. If its blank has no room on the last, that has an empty one more. */
typedef struct set_item {
    wg_wrapped text;
    double end; /* of the text before the blank */
    size_t lines;
} set_item;

static set_item set(wg_document *document, const wg_columns *self, const wg_list_item *item)
{
    set_item result = {{(const char **)&item->text, item->text != NULL}, item->ems * self->size, 0};
    if (result.end > self->width) {
        result.text = wg_wrap(document, item->text, type_of(item, self->size), self->width);
        if (result.text.count && (item->blank || item->trail))
            result.end = wg_width(document, result.text.at[result.text.count - 1],
                                  type_of(item, self->size));
    }
    bool is_blank_below = item->blank && item->text &&
                          result.end + LEAST_OF_BLANK * blank_ems(item) * self->size > self->width;
    result.end = is_blank_below ? 0 : result.end;
    result.lines = WG_MAX(result.text.count + is_blank_below, 1);
    return result;
}

/* The lines that an item takes, and those that it needs in order to start. */
typedef struct extent {
    uint16_t lines, needed;
} extent;

static size_t lines_of(wg_document *document, const wg_columns *self, size_t index)
{
    size_t lines = set(document, self, &self->items.at[index]).lines;
    return self->items.has_pictures ? WG_MAX(lines, PICTURE_LINES) : lines;
}

/* The item after those that so many columns of so many lines hold. Each holds at least one. */
static size_t fill(const extent *extents, size_t count, size_t from, size_t columns, size_t height)
{
    for (; columns > 0 && from < count; columns--)
        for (size_t used = 0; from < count && (used == 0 || used + extents[from].needed <= height);)
            used += extents[from++].lines;
    return from;
}

/* The fewest lines in which so many columns hold the items. */
static size_t balance(const extent *extents, size_t count, size_t columns)
{
    size_t total = 0, height = 0;
    for (size_t i = 0; i < count; i++) {
        total += extents[i].lines;
        height = WG_MAX(height, extents[i].lines);
    }
    height = WG_MAX(height, total / columns);
    while (fill(extents, count, 0, columns, height) < count)
        height++;
    return height;
}

static size_t count_lines(wg_document *document, const wg_columns *self, size_t first,
                          extent *extents)
{
    size_t count = WG_MIN(self->items.count - first, MOST_MEASURED);
    for (size_t i = count, next = 0; i-- > 0;) {
        size_t own = lines_of(document, self, first + i);
        size_t needed = own + (self->items.at[first + i].is_heading ? next : 0);
        extents[i] =
            (extent){(uint16_t)WG_MIN(own, UINT16_MAX), (uint16_t)WG_MIN(needed, UINT16_MAX)};
        next = own;
    }
    return count;
}

wg_columns wg_plan_columns(const wg_flow *flow, const wg_items *items, double size, bool is_close)
{
    wg_columns best = unplanned(items, size, is_close), next = best;
    size_t rows = items->has_pictures ? 2 : FEWEST_ROWS,
           most = WG_MIN((items->count + rows - 1) / rows,
                         items->most_columns ? items->most_columns : MOST_COLUMNS);
    double least_cost = 0, gap = (items->trail > 0 ? 2 : 1) * GAP * size;
    extent extents[MOST_MEASURED];
    for (next.count = most; next.count > 0; next.count--) {
        double room =
            (flow->width + gap) / (double)next.count - gap - next.indent - items->trail * size;
        bool wraps = room < items->widest * size;
        if (wraps && room < WG_MAX(NARROWEST_WRAPPED, items->widest_word) * size && next.count > 1)
            continue;
        next.width = wraps || items->trail > 0 ? WG_MAX(room, size) : items->widest * size;
        next.height =
            next.leading *
            (double)balance(extents, count_lines(flow->document, &next, 0, extents), next.count);
        next.breaks_words = wraps && !items->are_phrases;
        double cost = next.height * (next.breaks_words ? WRAPPING_PENALTY : 1);
        if (least_cost == 0 || cost <= least_cost) {
            least_cost = cost;
            best = next;
        } else if (!wraps) {
            break;
        }
    }
    return best;
}

/* `line` is a part of the text that holds the stretch. */
static void underline(wg_flow *flow, wg_span line, wg_span stretch, wg_point start, wg_type type)
{
    wg_document *document = flow->document;
    for (wg_span run; (run = wg_next_hidden_run(&stretch)).size;) {
        const char *from = WG_MAX(run.text, line.text),
                   *to = WG_MIN(wg_span_end(run), wg_span_end(line));
        if (from >= to)
            continue;
        double end = wg_width(document, wg_keep(document, wg_span_between(line.text, to)), type),
               width = wg_width(document, wg_keep(document, wg_span_between(from, to)), type);
        wg_put_rule(flow, start.x + end - width, start.y + SPACE * type.size + WG_HAIRLINE, width,
                    WG_BLACK);
    }
}

static void put_item(wg_flow *flow, const wg_columns *self, const wg_list_item *item, double x,
                     double height)
{
    set_item own = set(flow->document, self, item);
    double size = self->size, start = x + self->indent, box = BOX * size;
    double y = flow->y + (height - (double)(own.lines - 1) * self->leading) / 2;
    if (self->has_boxes)
        wg_put(flow, (wg_mark){WG_BOX, x, y - box / 2, box, box,
                               wg_hairline(flow->document->style->quiet), .radius = box / 5});
    double side = picture_indent(self) - SPACE * size;
    if (item->picture)
        wg_put(flow, (wg_mark){WG_PICTURE, x + self->has_boxes * BOX_INDENT * size,
                               flow->y + (height - side) / 2, side, side, .data = item->picture});
    bool is_number =
        item->lead && wg_is_digit(*item->lead) && wg_span_last(wg_span_of(item->lead)) == '.';
    if (item->lead)
        wg_put_words(flow, item->lead, start - (is_number ? SPACE : self->items.lead) * size, y,
                     is_number ? WG_RIGHT : WG_LEFT, wg_bold(size));
    bool marks_lead = item->lead && !is_number;
    if (marks_lead)
        underline(flow, wg_span_of(item->lead), item->underlined,
                  (wg_point){start - self->items.lead * size, y}, wg_bold(size));
    const char *unset = item->underlined.size && !marks_lead ? item->text : NULL;
    for (size_t i = 0; i < own.lines; i++) {
        y += (i > 0) * self->leading;
        if (y + self->leading / 2 > flow->bottom + WG_NEGLIGIBLE &&
            !flow->is_trial) { /* taller than a page */
            flow->y = flow->bottom;
            wg_need(flow, self->leading);
            y = flow->y + self->leading / 2;
        }
        if (i >= own.text.count)
            continue;
        double from = start;
        if (i > 0 && self->breaks_words) /* or it would seem to be another entry */
            from += WG_MIN(GAP * size, self->width - wg_width(flow->document, own.text.at[i],
                                                              type_of(item, size)));
        wg_put_words(flow, own.text.at[i], from, y, WG_LEFT, type_of(item, size));
        if (unset && (unset = strstr(unset, own.text.at[i]))) {
            wg_span line = {unset, strlen(own.text.at[i])};
            underline(flow, line, item->underlined, (wg_point){from, y}, type_of(item, size));
            unset += line.size;
        }
    }
    double from = start + own.end + (own.end > 0) * SPACE * size, end = start + self->width;
    if ((item->blank || item->trail) && from < end)
        wg_put_rule(flow, from, y + (item->blank ? SPACE : WG_BASELINE) * size, end - from,
                    item->blank ? WG_GREY : WG_SHADE);
    if (item->trail)
        wg_put_words(flow, item->trail, end + self->items.trail * size, y, WG_RIGHT,
                     wg_black(size));
}

/* Fills what is left of one page, and returns how many items that took. */
static size_t put_page(wg_flow *flow, const wg_columns *self, size_t first)
{
    extent extents[MOST_MEASURED];
    size_t count = count_lines(flow->document, self, first, extents), at = 0, pages = 1;
    wg_need(flow, self->leading * (double)WG_MIN(balance(extents, count, self->count),
                                                 WG_MAX(extents[0].lines, FEWEST_ROWS)));
    size_t most = (size_t)WG_MAX(1, (wg_room(flow) + WG_NEGLIGIBLE) / self->leading);
    while (fill(extents, count, 0, pages * self->count, most) < count)
        pages++;
    bool has_whole_page = wg_room(flow) > (flow->bottom - flow->top) / 2;
    size_t height =
        pages == 1 || has_whole_page ? balance(extents, count, pages * self->count) : most;
    height = WG_MIN(height, most);
    double columns = (double)self->count,
           used = self->indent + self->width + self->items.trail * self->size;
    double gap =
        WG_MIN(WIDE_GAP * self->size, (flow->width - columns * used) / WG_MAX(columns - 1, 1));
    double start = (flow->width - columns * used - (columns - 1) * gap) / 2, top = flow->y;
    for (size_t column = 0; column < self->count; column++) {
        double x = start + (double)column * (used + gap);
        flow->y = top;
        for (size_t end = fill(extents, count, at, 1, height); at < end; at++) {
            put_item(flow, self, &self->items.at[first + at], x, extents[at].lines * self->leading);
            flow->y += extents[at].lines * self->leading;
            if (extents[at].lines > most) { /* it has gone on to a page of its own */
                flow->y = flow->bottom;
                return at + 1;
            }
        }
    }
    flow->y = first + at < self->items.count ? flow->bottom : top + (double)height * self->leading;
    return at;
}

void wg_put_columns(wg_flow *flow, const wg_columns *columns)
{
    wg_flow own = wg_flow_by_lead(flow, columns->items.leftward_lead);
    if (own.is_trial)
        own.y += columns->height;
    for (size_t at = 0;
         at < columns->items.count && !own.is_trial && own.document->status == WG_OK;)
        at += put_page(&own, columns, at);
    *flow = wg_flow_by_lead(&own, flow->rtl ? 1 : -1);
}
