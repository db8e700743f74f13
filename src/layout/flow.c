#include "layout/flow.h"

#include "core/buffer.h"
#include "core/span.h"
#include "words/language.h"

static wg_type footer_type(const wg_document *document)
{
    return (wg_type){document->scale->small, WG_GREY, false};
}

wg_flow wg_flow_in(wg_document *document, const char *language, bool rtl)
{
    return (wg_flow){.document = document,
                     .language = language,
                     .rtl = rtl,
                     .width = document->paper_width - document->inside - document->outside,
                     .top = document->outside,
                     .bottom = document->paper_height - document->outside -
                               wg_leading(footer_type(document))};
}

void wg_new_page(wg_flow *flow)
{
    wg_document *document = flow->document;
    size_t first_mark = document->marks.size / sizeof(wg_mark);
    wg_buffer_append(&document->page_starts, &first_mark, sizeof first_mark);
    flow->y = flow->top;
    const char *footer = document->options->book && flow->footer
                             ? wg_format(document, "%zu", wg_page_count(document))
                             : flow->footer;
    if (footer)
        wg_put_words(flow, footer, flow->width / 2, flow->bottom + 6, WG_CENTRE,
                     wg_shrink_to_fit(document, footer, footer_type(document), 1, flow->width, 1));
}

void wg_need(wg_flow *flow, double height)
{
    if (flow->y + height > flow->bottom + 0.01 && flow->y > flow->top)
        wg_new_page(flow);
}

void wg_put(wg_flow *flow, wg_mark mark)
{
    if (flow->rtl)
        mark.x = flow->width - mark.x - mark.width;
    wg_buffer_append(&flow->document->marks, &mark, sizeof mark);
}

void wg_put_words(wg_flow *flow, const char *text, double x, double top, wg_anchor anchor,
                  wg_type type)
{
    wg_width(flow->document, text, type); /* which finds any missing glyph */
    wg_lettering words = {.text = text,
                          .anchor = flow->rtl ? WG_RIGHT - anchor : anchor,
                          .type = type,
                          .rtl = flow->rtl};
    if (*text)
        wg_put(flow, (wg_mark){WG_WORDS, x, top + 1.07 * type.size, 0, .words = words});
}

void wg_put_rule(wg_flow *flow, double x, double y, double width, double grey)
{
    wg_put(flow, (wg_mark){WG_RULE, x, y, width, .pen = {WG_HAIRLINE, grey, WG_NO_FILL}});
}

typedef struct wrapper {
    wg_document *document;
    wg_type type;
    double width, used;
    const char *start, *end; /* of the line so far */
    wg_lines lines;
    wg_buffer piece, graphemes;
} wrapper;

static void end_line(wrapper *self)
{
    const char **lines =
        wg_pool_grow(&self->document->texts, self->lines.at, self->lines.count, sizeof *lines);
    if (lines && self->start) {
        self->lines.at = lines;
        lines[self->lines.count++] =
            wg_format(self->document, "%.*s", (int)(self->end - self->start), self->start);
    }
    self->start = NULL;
    self->used = 0;
}

static double width_of(wrapper *self, wg_span piece)
{
    self->piece.size = 0;
    wg_buffer_append(&self->piece, piece.text, piece.size);
    return wg_width(self->document, wg_buffer_text(&self->piece), self->type);
}

static void add_piece(wrapper *self, wg_span piece, double width)
{
    double gap = self->start ? width_of(self, wg_span_between(self->end, piece.text)) : 0;
    if (self->start && self->used + gap + width > self->width) {
        end_line(self);
        gap = 0;
    }
    self->start = self->start ? self->start : piece.text;
    self->end = wg_span_end(piece);
    self->used += gap + width;
}

static void add_letters(wrapper *self, wg_span word)
{
    self->graphemes.size = 0;
    self->document->options->services->split(word.text, word.size, &self->graphemes);
    const wg_grapheme *next = (const void *)self->graphemes.data;
    while (word.size && !self->graphemes.failed) {
        wg_span piece = {word.text, next++->size};
        if (wg_utf8_contains("、。，．！？」）ー", wg_span_first(wg_span_after(word, piece.size))))
            piece.size += next++->size; /* these may not start a line */
        add_piece(self, piece, width_of(self, piece));
        word = wg_span_after(word, piece.size);
    }
}

wg_lines wg_wrap(wg_document *document, const char *text, wg_type type, double width)
{
    enum { LONGEST_LINE = 600 }; /* in bytes: anything longer need not be measured whole */
    wrapper self = {.document = document, .type = type, .width = width};
    wg_span rest = wg_span_of(text);
    if (rest.size && rest.size < LONGEST_LINE && wg_width(document, text, type) <= width) {
        add_piece(&self, rest, 0);
        rest.size = 0;
    }
    for (wg_span word; (word = wg_span_token(&rest, " ")).size;) {
        bool has_no_spaces = wg_script_of(wg_span_first(word)) >= WG_HIRAGANA;
        double word_width =
            has_no_spaces || word.size >= LONGEST_LINE ? 2 * width : width_of(&self, word);
        if (word_width <= width)
            add_piece(&self, word, word_width);
        else
            add_letters(&self, word);
    }
    end_line(&self);
    document->texts.failed |= self.piece.failed || self.graphemes.failed;
    wg_buffer_free(&self.piece);
    wg_buffer_free(&self.graphemes);
    return self.lines;
}

wg_type wg_shrink_to_fit(wg_document *document, const char *text, wg_type type, double least,
                         double width, size_t lines)
{
    while (type.size > least && wg_wrap(document, text, type, width).count > lines)
        type.size = WG_MAX(least, type.size * 0.92);
    return type;
}

void wg_put_paragraph(wg_flow *flow, const char *text, wg_anchor anchor, wg_type type)
{
    wg_lines lines = wg_wrap(flow->document, text, type, flow->width);
    for (size_t i = 0; i < lines.count; i++) {
        wg_need(flow, wg_leading(type));
        wg_put_words(flow, lines.at[i], flow->width * (int)anchor / 2, flow->y, anchor, type);
        flow->y += wg_leading(type);
    }
}

void wg_put_title(wg_flow *flow, const char *text, double size)
{
    wg_document *document = flow->document;
    wg_type type = {size, WG_BLACK, true};
    type = wg_shrink_to_fit(document, text, type, WG_MAX(0.8 * size, document->scale->heading),
                            flow->width, 1);
    type = wg_shrink_to_fit(document, text, type, document->scale->heading, flow->width, 2);
    wg_put_paragraph(flow, text, WG_CENTRE, type);
}
