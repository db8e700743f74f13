#include "layout/flow.h"

#include "util/buffer.h"
#include "words/letters/language.h"

static double text_width(const wg_document *document)
{
    return document->paper.x - document->inside - document->outside;
}

wg_flow wg_flow_in(wg_document *document, const char *language, bool rtl)
{
    return (wg_flow){.document = document,
                     .language = language,
                     .rtl = rtl,
                     .width = text_width(document),
                     .top = document->outside,
                     .bottom = document->paper.y - document->outside,
                     .y = document->outside};
}

wg_flow wg_strip_of(const wg_flow *flow, double x, double width)
{
    wg_flow strip = *flow;
    strip.left += x;
    strip.width = width;
    return strip;
}

wg_flow wg_trial_of(const wg_flow *flow)
{
    wg_flow trial = *flow;
    trial.is_trial = true;
    return trial;
}

void wg_new_page(wg_flow *flow)
{
    wg_document *document = flow->document;
    wg_page page = {document->marks.size / sizeof(wg_mark), document->paper};
    if (!flow->is_trial)
        wg_buffer_append(&document->pages, &page, sizeof page);
    flow->y = flow->top;
}

void wg_need(wg_flow *flow, double height)
{
    if (!flow->is_trial && height > wg_room(flow) + WG_NEGLIGIBLE && flow->y > flow->top)
        (flow->go_on ? flow->go_on : wg_new_page)(flow);
}

void wg_put(wg_flow *flow, wg_mark mark)
{
    wg_document *document = flow->document;
    if (flow->is_trial)
        return;
    mark.x += flow->left;
    if (flow->rtl)
        mark.x = text_width(document) - mark.x - mark.width;
    wg_buffer_append(&document->marks, &mark, sizeof mark);
    double size = mark.type == WG_WORDS    ? mark.words.type.size
                  : mark.type == WG_FIGURE ? mark.showing.letter
                                           : 0;
    if (size > 0 && (document->least_type == 0 || size < document->least_type))
        document->least_type = size;
}

int wg_leftward_lead(const char *text)
{
    int lead = 0;
    for (wg_span rest = wg_span_of(text); rest.size;) {
        uint32_t c = wg_span_next(&rest);
        lead += !wg_is_letter(c) ? 0 : wg_script_is_rtl(wg_script_of(c)) ? 1 : -1;
    }
    return lead;
}

wg_flow wg_flow_by_lead(const wg_flow *flow, int lead)
{
    wg_flow own = *flow;
    own.rtl = lead ? lead > 0 : flow->rtl;
    if (own.rtl != flow->rtl)
        own.left = text_width(flow->document) - flow->left - flow->width;
    return own;
}

void wg_put_words(wg_flow *flow, const char *text, double x, double middle, wg_anchor anchor,
                  wg_type type)
{
    if (flow->is_trial || !*text)
        return;
    wg_width(flow->document, text, type); /* which finds any missing glyph */
    wg_lettering words = {.text = text,
                          .anchor = flow->rtl ? WG_RIGHT - anchor : anchor,
                          .type = type,
                          .rtl = wg_flow_by_lead(flow, wg_leftward_lead(text)).rtl};
    wg_put(flow, (wg_mark){WG_WORDS, x, middle + WG_BASELINE * type.size, .words = words});
}

void wg_put_rule(wg_flow *flow, double x, double y, double width, wg_colour colour)
{
    wg_put(flow, (wg_mark){WG_RULE, x, y, width, .pen = wg_hairline(colour)});
}

static void put_lines(wg_flow *flow, wg_wrapped lines, wg_anchor anchor, wg_type type)
{
    double leading = wg_leading(flow, type);
    for (size_t i = 0; i < lines.count && flow->document->status == WG_OK; i++) {
        wg_need(flow, leading);
        wg_put_words(flow, lines.at[i], flow->width * (int)anchor / 2, flow->y + leading / 2,
                     anchor, type);
        flow->y += leading;
    }
}

void wg_put_paragraph(wg_flow *flow, const char *text, wg_anchor anchor, wg_type type)
{
    put_lines(flow, wg_wrap(flow->document, text ? text : "", type, flow->width), anchor, type);
}

double wg_put_balanced(wg_flow *flow, const char *text, wg_type type)
{
    wg_wrapped lines = (flow->is_trial ? wg_wrap : wg_wrap_evenly)(flow->document, text ? text : "",
                                                                   type, flow->width);
    double widest = 0;
    for (size_t i = 0; i < lines.count && !flow->is_trial; i++)
        widest = WG_MAX(widest, wg_width(flow->document, lines.at[i], type));
    put_lines(flow, lines, WG_CENTRE, type);
    return widest;
}

double wg_put_title(wg_flow *flow, const char *text, double size)
{
    const double least_on_one_line = 0.7;
    wg_document *document = flow->document;
    bool is_bold = document->style->has_bold_title || document->options->book;
    wg_type type = {size, WG_BLACK, is_bold, WG_TITLE_FACE};
    double least = WG_MIN(size, document->scale.heading);
    type = wg_shrink_to_fit(document, text, type, WG_MAX(least_on_one_line * size, least),
                            flow->width, 1);
    type = wg_shrink_to_fit(document, text, type, least, flow->width, 2);
    wg_wrapped lines = wg_wrap_evenly(document, text, type, flow->width);
    if (wg_has_lone_word(lines))
        type = wg_shrink_to_fit(document, text, type, WG_MIN(least, document->scale.body),
                                flow->width, lines.count - 1);
    return wg_put_balanced(flow, text, type);
}
