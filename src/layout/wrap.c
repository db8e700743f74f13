#include "layout/wrap.h"

#include "util/buffer.h"
#include "words/letters/language.h"
#include "words/letters/letters.h"

enum { LONGEST_LINE = 600 }; /* in bytes: anything longer need not be measured whole */

typedef struct wrapper {
    wg_document *document;
    wg_type type;
    double width, used;
    const char *start, *end; /* of the line so far */
    wg_wrapped lines;
    wg_buffer piece, graphemes;
} wrapper;

static void end_line(wrapper *self)
{
    const char **lines =
        wg_pool_grow(&self->document->texts, self->lines.at, self->lines.count, sizeof *lines);
    if (lines && self->start) {
        self->lines.at = lines;
        lines[self->lines.count++] =
            wg_keep(self->document, wg_span_between(self->start, self->end));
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
    wg_split_letters(self->document->options->services, word, &self->graphemes);
    const wg_grapheme *next = (const void *)self->graphemes.data;
    while (word.size && !self->graphemes.failed) {
        wg_span piece = {word.text, next++->size};
        if (wg_utf8_contains("、。，．！？」）ー", wg_span_first(wg_span_after(word, piece.size))))
            piece.size += next++->size; /* these may not start a line */
        add_piece(self, piece, width_of(self, piece));
        word = wg_span_after(word, piece.size);
    }
}

static bool has_no_spaces(wg_span word)
{
    return wg_script_of(wg_span_first(word)) >= WG_HIRAGANA;
}

double wg_widest_word(wg_document *document, const char *text, bool is_prose)
{
    double widest = 0;
    for (wg_span rest = wg_span_of(text), word; (word = wg_span_token(&rest, " ")).size;)
        if (!(is_prose && has_no_spaces(word)) && word.size < LONGEST_LINE)
            widest =
                WG_MAX(widest, wg_width(document, wg_keep(document, word), (wg_type){.size = 1}));
    return widest;
}

wg_wrapped wg_wrap(wg_document *document, const char *text, wg_type type, double width)
{
    wrapper self = {.document = document, .type = type, .width = width};
    wg_span rest = wg_span_of(text);
    if (rest.size && rest.size < LONGEST_LINE && wg_width(document, text, type) <= width) {
        add_piece(&self, rest, 0);
        rest.size = 0;
    }
    for (wg_span word; (word = wg_span_token(&rest, " ")).size;) {
        double word_width =
            has_no_spaces(word) || word.size >= LONGEST_LINE ? 2 * width : width_of(&self, word);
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

bool wg_has_lone_word(wg_wrapped lines)
{
    for (size_t i = 0; i < lines.count && lines.count > 1; i++)
        if (!strchr(lines.at[i], ' ') && !has_no_spaces(wg_span_of(lines.at[i])))
            return true;
    return false;
}

wg_wrapped wg_wrap_evenly(wg_document *document, const char *text, wg_type type, double width)
{
    enum { STEPS = 40 };
    wg_wrapped best = wg_wrap(document, text, type, width);
    double narrowest = 0;
    for (wg_span rest = wg_span_of(text), word;
         best.count > 1 && (word = wg_span_token(&rest, " ")).size;)
        if (!has_no_spaces(word) && word.size < LONGEST_LINE)
            narrowest = WG_MAX(narrowest, wg_width(document, wg_keep(document, word), type));
    for (int step = STEPS - 1; best.count > 1 && width * step / STEPS > narrowest; step--) {
        wg_wrapped next = wg_wrap(document, text, type, width * step / STEPS);
        if (next.count > best.count)
            break;
        best = wg_has_lone_word(next) && !wg_has_lone_word(best) ? best : next;
    }
    return best;
}

wg_type wg_shrink_to_fit(wg_document *document, const char *text, wg_type type, double least,
                         double width, size_t lines)
{
    const double step = 0.92;
    while (type.size > least && wg_wrap(document, text, type, width).count > lines)
        type.size = WG_MAX(least, type.size * step);
    return type;
}
