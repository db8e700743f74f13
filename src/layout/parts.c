#include "layout/parts.h"

#include "core/grid.h"
#include "layout/labels.h"
#include "words/letters/letters.h"

/* In ems. */
#define SPACE 0.5
#define ARROW_PITCH 1.4 /* for an arrow of one */
#define LOGO_HEIGHT 3.2

static void put_field(wg_flow *flow, const char *name, double x, double end, double middle)
{
    const double most_for_label = 0.6;
    wg_document *document = flow->document;
    const char *label = wg_printable(document, wg_label(document, flow->language, name));
    wg_type type = wg_shrink_to_fit(document, label, wg_quiet(flow, document->scale.body), 1,
                                    most_for_label * (end - x), 1);
    double start = x + wg_width(document, label, type) + SPACE * type.size;
    wg_put_words(flow, label, x, middle, WG_LEFT, type);
    if (*label)
        wg_put_rule(flow, start, middle + SPACE * type.size, end - start, WG_GREY);
}

wg_point wg_fit_image(wg_image image, wg_point box)
{
    if (!image.width || !image.height)
        return box;
    double scale = WG_MIN(box.x / image.width, box.y / image.height);
    return (wg_point){scale * image.width, scale * image.height};
}

static void put_fields(wg_flow *flow)
{
    const double name_share = 0.58, date_start = 0.62, most_for_logo = 0.25;
    const wg_document *document = flow->document;
    double size = document->scale.body, width = flow->width,
           line = wg_leading(flow, wg_black(size)), height = line;
    wg_image logo = document->options->logo;
    if (logo.uri) {
        double tallest = LOGO_HEIGHT * WG_MIN(size, document->style->scale.body);
        wg_point box = wg_fit_image(logo, (wg_point){most_for_logo * width, tallest});
        wg_put(flow, (wg_mark){WG_IMAGE, width - box.x, flow->y, box.x, box.y, .data = logo.uri});
        width -= box.x + size;
        height = WG_MAX(height, box.y);
    }
    put_field(flow, "label.name", 0, name_share * width, flow->y + height - line / 2);
    put_field(flow, "label.date", date_start * width, width, flow->y + height - line / 2);
    flow->y += height;
}

static wg_flow flow_of_labels(const wg_flow *flow)
{
    return wg_flow_by_lead(
        flow, wg_leftward_lead(wg_label(flow->document, flow->language, "label.name")));
}

void wg_put_fields(wg_flow *flow)
{
    wg_flow own = flow_of_labels(flow);
    put_fields(&own);
    flow->y = own.y;
}

void wg_put_heading(wg_flow *flow, const char *text, double size)
{
    const wg_style *style = flow->document->style;
    wg_put_title(flow, text, size);
    if (!style->has_title_rule)
        return;
    wg_put_rule(flow, flow->width / 3, flow->y + style->scale.small / 3, flow->width / 3, WG_BLACK);
    flow->y += style->scale.small;
}

static void put_arrows(wg_flow *flow, unsigned directions, double x, double middle, double size)
{
    enum { EAST = 2, WEST = 6 };
    for (int turn = 0; turn < WG_DIRECTIONS; turn++) {
        int direction = (flow->rtl ? WEST + WG_DIRECTIONS - turn : EAST + turn) % WG_DIRECTIONS;
        if (directions >> direction & 1) {
            x += ARROW_PITCH * size;
            wg_put(flow,
                   (wg_mark){WG_ARROW, x - size, middle - size / 2, size, size,
                             wg_hairline(wg_quiet(flow, size).colour), .direction = direction});
        }
    }
}

/* The arrows follow the last line, or else take their own, unless all ways are allowed. */
double wg_put_instruction(wg_flow *flow, const char *text, unsigned directions)
{
    const double two_lines = 1.75;
    wg_document *document = flow->document;
    wg_type type = wg_quiet(flow, document->scale.body);
    double arrows = __builtin_popcount(directions) * ARROW_PITCH * document->style->arrow_size;
    double ems = wg_width(document, text, wg_black(1)) + arrows + WG_NEGLIGIBLE;
    double room = ems * document->scale.small > flow->width ? two_lines * flow->width : flow->width;
    type.size = WG_MAX(document->scale.small, WG_MIN(type.size, room / ems));
    wg_wrapped lines = wg_wrap(document, text, type, flow->width);
    double size = document->style->arrow_size * type.size;
    arrows *= type.size;
    for (size_t i = 0; i < lines.count || directions; i++) {
        const char *line = i < lines.count ? lines.at[i] : "";
        double width = wg_width(document, line, type);
        bool has_arrows =
            directions && i + 1 >= lines.count && (width + arrows <= flow->width || !*line);
        double height = WG_MAX(wg_leading(flow, type), has_arrows * WG_CLOSE_LEADING * size);
        double x = (flow->width - width - has_arrows * arrows) / 2;
        wg_need(flow, height);
        wg_flow own = flow_of_labels(flow);
        wg_put_words(&own, line, x + width, flow->y + height / 2, WG_RIGHT,
                     type); /* so that wider type keeps off the arrows */
        if (has_arrows)
            put_arrows(&own, directions, x + width, flow->y + height / 2, size);
        flow->y += height;
        if (has_arrows || (directions == WG_ALL_DIRECTIONS && i + 1 >= lines.count))
            directions = 0;
    }
    return type.size;
}

void wg_put_signpost(wg_flow *flow, const char *text, unsigned directions)
{
    wg_type type = wg_bold(flow->document->scale.small);
    double width = wg_width(flow->document, text, type),
           middle = flow->bottom - wg_leading(flow, type) / 2;
    double size = WG_MIN(flow->document->style->arrow_size * type.size,
                         (flow->width - width) / (ARROW_PITCH * __builtin_popcount(directions)));
    wg_put_words(flow, text, 0, middle, WG_LEFT, type);
    put_arrows(flow, directions, width, middle, WG_MAX(size, 1));
}

/* Returns how many places go on the next line: whole words, where they fit. */
static size_t next_line_of_blanks(const char *blanks, size_t most)
{
    size_t count = 0, whole = 0;
    for (; blanks[count] && count < most; count++)
        whole = blanks[count + 1] == '_' ? whole : count + 1;
    return whole ? whole : count;
}

void wg_put_blanks(wg_flow *flow, const char *label, const char *blanks, double ems)
{
    const double line_share = 0.82, writing_height = 1.9;
    double size = flow->document->scale.body, pitch = WG_MIN(ems * size, flow->width);
    double height = WG_MIN(writing_height * size, size + WG_LARGE_PRINT / 2);
    wg_type type = wg_quiet(flow, flow->document->scale.small);
    wg_need(flow, wg_leading(flow, type) + height);
    wg_put_paragraph(flow, label, WG_CENTRE, type);
    for (size_t count; (count = next_line_of_blanks(blanks, (size_t)(flow->width / pitch))) &&
                       flow->document->status == WG_OK;
         blanks += count + (blanks[count] == ' ')) {
        wg_need(flow, height);
        flow->y += height;
        double x = (flow->width - ((double)count - 1 + line_share) * pitch) / 2;
        for (size_t i = 0; i < count; i++)
            if (blanks[i] == '_')
                wg_put_rule(flow, x + (double)i * pitch, flow->y - WG_HAIRLINE, line_share * pitch,
                            WG_BLACK);
    }
    flow->y += SPACE * size; /* or the last would seem to underline whatever is at the foot */
}

void wg_put_boxed(wg_flow *flow, const char *text, wg_type type)
{
    double padding = SPACE * type.size;
    wg_flow trial = wg_trial_of(flow);
    trial.width -= 2 * padding;
    wg_put_paragraph(&trial, text, WG_CENTRE, type);
    double height = trial.y - flow->y + 2 * padding;
    wg_need(flow, height);
    if (height <= wg_room(flow) + WG_NEGLIGIBLE)
        wg_put(flow, (wg_mark){WG_BOX, 0, flow->y, flow->width, height, wg_hairline(WG_GREY),
                               .radius = padding});
    wg_flow inner = wg_strip_of(flow, padding, trial.width);
    inner.y += padding;
    wg_put_balanced(&inner, text, type);
    flow->y = inner.y + padding;
}

static bool is_listed(const wg_list *words, wg_span token)
{
    for (size_t i = 0; i < words->count; i++)
        if (wg_equals_in_any_case(wg_span_of(wg_hidden_text(&words->words[i])), token))
            return true;
    return false;
}

static void underline_words(wg_flow *flow, const char *line, const wg_list *words, wg_type type,
                            double y)
{
    static const char breaks[] = " .,;:!?()[]\"“”„«»‘—–…/،؟、。";
    wg_document *document = flow->document;
    for (wg_span rest = wg_span_of(line), token; (token = wg_span_token(&rest, breaks)).size;) {
        token = wg_span_trim(token, "'’");
        if (!is_listed(words, token))
            continue;
        double end =
            wg_width(document, wg_keep(document, wg_span_between(line, wg_span_end(token))), type);
        double width = wg_width(document, wg_keep(document, token), type);
        wg_put_rule(flow, end - width, y, width, WG_BLACK);
    }
}

void wg_put_passage(wg_flow *flow, const char *passage, const wg_list *words, double size)
{
    wg_type type = wg_black(size);
    wg_wrapped lines = wg_wrap(flow->document, passage, type, flow->width);
    double leading = WG_LEADING * size;
    for (size_t i = 0; i < lines.count && flow->document->status == WG_OK; i++) {
        wg_need(flow, leading);
        wg_put_words(flow, lines.at[i], 0, flow->y + leading / 2, WG_LEFT, type);
        if (!flow->is_trial && words)
            underline_words(flow, lines.at[i], words, type,
                            flow->y + leading / 2 + SPACE * size + WG_HAIRLINE);
        flow->y += leading;
    }
}

void wg_put_foot(wg_flow *flow, const char *start, const char *middle, const char *end, int sign)
{
    const double sign_ems = 0.8;
    wg_document *document = flow->document;
    wg_type type = wg_quiet(flow, document->scale.small);
    if (!*start && !*middle && !*end && sign == WG_NO_SIGN)
        return;
    double leading = wg_leading(flow, type), side = sign == WG_NO_SIGN ? 0 : sign_ems * type.size;
    double beside = (flow->width - wg_width(document, middle, type)) / 2 - type.size,
           y = flow->bottom - leading / 2;
    double room = *middle ? beside : flow->width - side - wg_width(document, end, type) - type.size;
    wg_type end_type = wg_shrink_to_fit(
        document, end, type, WG_MIN(type.size, document->scale.least), beside - 2 * side, 1);
    bool is_crowded = *middle && wg_width(document, end, end_type) > beside - 2 * side;
    bool is_start_above = is_crowded || wg_width(document, start, type) > room;
    wg_put_words(flow, is_crowded ? middle : is_start_above ? "" : start, 0, y, WG_LEFT, type);
    wg_put_words(flow, is_crowded ? "" : middle, flow->width / 2, y, WG_CENTRE, type);
    wg_put_words(flow, end, flow->width - 2 * side, y, WG_RIGHT, end_type);
    if (side > 0)
        wg_put(flow, (wg_mark){WG_SIGN, flow->width - side, y - side / 2, side, side,
                               wg_hairline(WG_GREY), .sign = sign});
    flow->bottom -= *middle || *end || side > 0 || !is_start_above ? leading : 0;
    wg_wrapped lines = wg_wrap(document, is_start_above ? start : "", type, flow->width);
    if ((double)lines.count * leading > (flow->bottom - flow->top) / 4) {
        wg_report report = {0};
        wg_document_fail(document,
                         WG_FAIL_OPTION(&report.error, WG_BAD_INPUT, "footer", "too-long.footer"),
                         &report);
        return;
    }
    for (size_t i = lines.count; i > 0; i--) {
        wg_put_words(flow, lines.at[i - 1], flow->width / 2, flow->bottom - leading / 2, WG_CENTRE,
                     type);
        flow->bottom -= leading;
    }
    flow->bottom -= WG_LEAST_TYPE;
}
