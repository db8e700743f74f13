/* It is laid out for a book that is bound on the left, and the flow mirrors it for any other. */
#include "edition/book/cover.h"

#include "edition/book/kdp.h"
#include "edition/book/matter.h"
#include "edition/book/page.h"
#include "words/text/tidy.h"

/* Shares of a panel's width. */
#define MARGIN 0.07
#define TITLE 0.135
#define SUBTITLE 0.047
#define LINE 0.04
#define GAP 0.035

#define TITLE_LEADING 1.16
#define LARGEST_SPINE_TYPE 20.0

typedef struct cover {
    wg_document *document;
    wg_entries entries;
    wg_flow whole;
    wg_point trim;
    double spine;
    const char *title, *subtitle, *author;
} cover;

static wg_type type_of(const cover *self, double share, wg_colour colour, bool bold)
{
    return (wg_type){share * WG_MIN(self->trim.x, self->trim.y * 3 / 4), colour, bold,
                     WG_TITLE_FACE};
}

static void put_patch(wg_flow *flow, wg_point corner, wg_point size, double radius,
                      wg_colour colour)
{
    wg_put(flow, (wg_mark){WG_BOX,
                           corner.x,
                           corner.y,
                           size.x,
                           size.y,
                           {0, colour, colour, false},
                           .radius = radius});
}

static wg_flow panel_at(const cover *self, double x)
{
    double margin = WG_MAX(MARGIN * self->trim.x, 3 * WG_SAFE_MARGIN / 2);
    wg_flow panel = wg_strip_of(&self->whole, x + margin, self->trim.x - 2 * margin);
    panel.y = panel.top = WG_BLEED + margin;
    panel.bottom = WG_BLEED + self->trim.y - margin;
    return panel;
}

/* In at most so many lines, none of which breaks a word. */
static void put_lines(wg_flow *flow, const char *text, wg_type type, size_t most)
{
    wg_document *document = flow->document;
    wg_span rest = wg_span_of(text ? text : "");
    for (wg_span word;
         (word = wg_span_token(&rest, " ")).size && wg_script_of(wg_span_first(word)) < WG_THAI;)
        type = wg_shrink_to_fit(document, wg_keep(document, word), type, WG_LEAST_TYPE, flow->width,
                                1);
    type = wg_shrink_to_fit(document, text ? text : "", type, WG_LEAST_TYPE, flow->width, most);
    wg_wrapped lines = wg_wrap(document, text ? text : "", type, flow->width);
    double leading = (type.bold ? TITLE_LEADING : WG_CLOSE_LEADING) * type.size;
    for (size_t i = 0; i < WG_MIN(lines.count, most); i++) {
        wg_put_words(flow, lines.at[i], flow->width / 2, flow->y + leading / 2, WG_CENTRE, type);
        flow->y += leading;
    }
}

static void put_heading(const cover *self, wg_flow *flow)
{
    enum { LONG_TITLE = 32 };
    put_lines(flow, self->title, type_of(self, TITLE, WG_WHITE, true),
              wg_span_count_characters(wg_span_of(self->title)) > LONG_TITLE ? 3 : 2);
    flow->y += self->subtitle ? GAP * flow->width / 3 : 0;
    put_lines(flow, self->subtitle, type_of(self, SUBTITLE, self->document->style->accent, false),
              2);
    flow->y += GAP * flow->width;
}

/* The number of puzzles and any claim of large print, side by side. */
static void put_badges(const cover *self, wg_flow *flow)
{
    wg_document *document = self->document;
    const char *texts[] = {document->options->large_print
                               ? wg_label(document, flow->language, "label.large-print")
                               : NULL,
                           wg_count_in_words(document, self->entries)};
    wg_type type = type_of(self, SUBTITLE, document->style->cover, true);
    double ems = -0.5;
    for (size_t i = 0; i < WG_COUNT(texts); i++)
        ems +=
            texts[i] ? wg_width(document, texts[i], (wg_type){1, 0, true, WG_TITLE_FACE}) + 2 : 0;
    type.size = WG_MIN(type.size, flow->width / ems);
    double x = (flow->width - ems * type.size) / 2, height = 2 * type.size;
    for (size_t i = !texts[0]; i < WG_COUNT(texts); i++) {
        double width = wg_width(document, texts[i], type) + 3 * type.size / 2;
        put_patch(flow, (wg_point){x, flow->y}, (wg_point){width, height}, height / 2,
                  i ? WG_WHITE : document->style->accent);
        wg_put_words(flow, texts[i], x + width / 2, flow->y + height / 2, WG_CENTRE, type);
        x += width + type.size / 2;
    }
    flow->y += height;
}

static void put_footing(const cover *self, wg_flow *flow)
{
    flow->y += GAP * flow->width;
    put_badges(self, flow);
    flow->y += self->author ? GAP * flow->width : 0;
    put_lines(flow, self->author, type_of(self, SUBTITLE, WG_WHITE, false), 1);
}

/* The smallest word search has the largest letters. */
static void put_grid(const cover *self, wg_flow *flow, double height)
{
    const wg_entry *best = self->entries.at;
    for (const wg_entry *entry = best; entry < self->entries.at + self->entries.count; entry++)
        if (entry->facts.words &&
            (!best->facts.words ||
             entry->figure.columns * entry->figure.rows < best->figure.columns * best->figure.rows))
            best = entry;
    double padding = GAP * flow->width / 2;
    wg_showing showing = wg_showing_within(
        self->document, &best->figure, (wg_point){flow->width - 2 * padding, height - 2 * padding},
        (wg_letters){.most = flow->width});
    showing.highlight = self->document->style->accent;
    wg_point size = wg_showing_size(showing);
    wg_flow art = *flow;
    art.y += (height - size.y) / 2;
    put_patch(&art, (wg_point){(art.width - size.x) / 2 - padding, art.y - padding},
              (wg_point){size.x + 2 * padding, size.y + 2 * padding}, 2 * padding, WG_WHITE);
    wg_put_figure(&art, showing);
}

/* The publisher's art fills the front, under a band for the title and another for the badges. */
static void put_art(cover *self, double left, double top, double bottom)
{
    wg_document *document = self->document;
    wg_image art = document->options->cover_image;
    wg_point size = {self->trim.x + WG_BLEED, document->paper.y};
    wg_put(&self->whole, (wg_mark){WG_ART, left, 0, size.x, size.y, .data = art.uri});
    put_patch(&self->whole, (wg_point){left, 0}, (wg_point){size.x, top}, 0,
              document->style->cover);
    put_patch(&self->whole, (wg_point){left, bottom}, (wg_point){size.x, size.y - bottom}, 0,
              document->style->cover);
    wg_warn_if_coarse(document->options, "cover-image", art, size);
}

static void put_front(cover *self)
{
    double left = WG_BLEED + self->trim.x + self->spine;
    wg_flow flow = panel_at(self, left), trial = wg_trial_of(&flow);
    put_heading(self, &trial);
    double top = trial.y;
    put_footing(self, &trial);
    double height = wg_room(&trial);
    if (self->document->options->cover_image.uri)
        put_art(self, left, top, top + height);
    put_heading(self, &flow);
    if (!self->document->options->cover_image.uri)
        put_grid(self, &flow, height);
    flow.y += height;
    put_footing(self, &flow);
}

/* How far a text's ink may reach from its baseline, in ems, in any of the styles' faces. */
typedef struct ink {
    double above, below;
} ink;

static ink ink_of(const char *text)
{
    static const struct {
        const char *letters; /* or NULL for all up to `last` */
        uint32_t last;
        ink reach;
    } classes[] = {{"ABCDEFGHIKLMNOPRSTUVWXYZ0123456789 .:·-!?&", 0, {0.73, 0.015}},
                   {"abcdehiklmnorstuvwxz'’", 0, {0.8, 0.02}},
                   {NULL, 0x7F, {0.8, 0.26}},
                   {NULL, 0x52F, {0.98, 0.27}},
                   {NULL, UINT32_MAX, {1.15, 0.6}}};
    ink most = {0};
    for (wg_span rest = wg_span_of(text); rest.size;) {
        uint32_t c = wg_span_next(&rest);
        size_t i = 0;
        while (classes[i].letters ? !wg_utf8_contains(classes[i].letters, c) : c > classes[i].last)
            i++;
        most = (ink){WG_MAX(most.above, classes[i].reach.above),
                     WG_MAX(most.below, classes[i].reach.below)};
    }
    return most;
}

static double type_across_spine(const cover *self, ink reach)
{
    double clear = self->spine - 2 * WG_SPINE_MARGIN;
    return WG_MIN(clear / (reach.above + reach.below), LARGEST_SPINE_TYPE);
}

/* Returns whether it fits, in type that is large enough. */
static bool put_spine_text(cover *self, const char *text)
{
    ink reach = ink_of(text);
    wg_type type = {type_across_spine(self, reach), WG_WHITE, true, WG_TITLE_FACE};
    if (type.size >= WG_LEAST_TYPE)
        type =
            wg_shrink_to_fit(self->document, text, type, 1, self->trim.y - 4 * WG_SAFE_MARGIN, 1);
    if (type.size < WG_LEAST_TYPE)
        return false;
    wg_lettering words = {
        .text = text, .anchor = WG_CENTRE, .type = type, .rtl = self->whole.rtl, .is_turned = true};
    double shift =
        (reach.above - reach.below) / 2 * type.size; /* a turned baseline is to the left */
    wg_put(&self->whole,
           (wg_mark){WG_WORDS, self->document->paper.x / 2 + (self->whole.rtl ? shift : -shift),
                     self->document->paper.y / 2, .words = words});
    return true;
}

/* Capitals need less of a thin spine. Only those of plain Latin letters are the same in any
 * language, but for Turkish. */
static const char *in_capitals(cover *self, const char *text)
{
    char *capitals = wg_pool_string(&self->document->texts, text);
    for (char *at = capitals; at && *at; at++)
        *at = wg_ascii_upper(*at);
    bool is_plain = wg_is_ascii(text, strlen(text)) && strcmp(self->whole.language, "tr") != 0;
    return capitals && is_plain ? capitals : text;
}

static void put_spine(cover *self, size_t pages)
{
    const char *titles[] = {self->title, in_capitals(self, self->title)};
    if (pages < WG_FEWEST_FOR_SPINE_TEXT)
        return;
    for (size_t i = 0; i < WG_COUNT(titles) && self->author; i++)
        if (put_spine_text(self, wg_format(self->document, "%s  ·  %s", titles[i],
                                           i ? in_capitals(self, self->author) : self->author)))
            return;
    if (put_spine_text(self, titles[0]) || put_spine_text(self, titles[1]))
        return;
    wg_report note = {0};
    WG_REMARK(&note, "bare-spine.any points=%d", (int)WG_LEAST_TYPE);
    bool is_thin = type_across_spine(self, ink_of(titles[1])) < WG_LEAST_TYPE;
    wg_report_way(&note, is_thin ? "way.add-pages" : "way.shorten-title");
    wg_report_send(&note, WG_NOTE, self->document->options->audience);
}

/* It tells what is inside, for as long as the barcode's place stays clear. */
static void put_back(const cover *self)
{
    enum { MOST_TITLES = 12 };
    wg_document *document = self->document;
    wg_flow flow = panel_at(self, WG_BLEED);
    wg_type line = type_of(self, LINE, WG_WHITE, false);
    flow.bottom = WG_BLEED + self->trim.y - 2 * WG_SAFE_MARGIN - WG_BARCODE_HEIGHT;
    put_lines(&flow, self->title, type_of(self, TITLE / 2, WG_WHITE, true), 2);
    flow.y += GAP * flow.width / 2;
    put_lines(&flow, wg_count_in_words(document, self->entries),
              type_of(self, SUBTITLE, document->style->accent, false), 1);
    flow.y += 2 * GAP * flow.width;
    put_lines(&flow, wg_label(document, flow.language, *self->entries.at->facts.how_to), line, 4);
    flow.y += 2 * GAP * flow.width;
    line.colour = document->style->accent;
    const char *before = "";
    size_t step = (self->entries.count + MOST_TITLES - 1) / MOST_TITLES;
    for (size_t i = 0; i < self->entries.count && wg_room(&flow) > WG_LEADING * line.size;
         i += step) {
        const char *title = wg_title_for(document, &self->entries.at[i]);
        if (self->entries.at[i].facts.title && strcmp(title, before) != 0)
            put_lines(&flow, before = title, line, 1);
    }
}

void wg_lay_out_cover(wg_document *document, wg_entries entries, size_t pages)
{
    const wg_options *options = document->options;
    cover self = {
        document,
        entries,
        .trim = wg_trim_of(options),
        .spine = wg_spine_width(options, pages),
        .title = wg_book_title(document, entries.at),
        .subtitle = wg_printable(document, wg_tidy_optional(&document->texts, options->subtitle)),
        .author = wg_printable(document, wg_tidy_optional(&document->texts, options->author))};
    document->paper =
        (wg_point){2 * (WG_BLEED + self.trim.x) + self.spine, 2 * WG_BLEED + self.trim.y};
    document->inside = document->outside = 0;
    document->scale = document->style->scale;
    self.whole = wg_flow_for(document, entries.at);
    wg_new_page(&self.whole);
    put_patch(&self.whole, (wg_point){0, 0}, document->paper, 0, document->style->cover);
    put_back(&self);
    put_spine(&self, pages);
    put_front(&self);
}
