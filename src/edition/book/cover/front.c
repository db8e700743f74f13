#include "edition/book/cover/front.h"

#include "edition/book/cover/pattern.h"
#include "edition/book/cover/tiles.h"
#include "edition/book/kdp.h"
#include "edition/book/page.h"
#include "edition/book/pictures.h"
#include "layout/parts.h"
#include "words/letters/letters.h"

#define TITLE_HEIGHT 0.28 /* the most, as a share of the trim's */
#define PALENESS 0.92

/* Of the heading. */
static wg_palette palette_of(const wg_cover *self)
{
    wg_mount mount = self->design->mount;
    return mount == WG_ON_PALE || mount == WG_ON_LABEL
               ? wg_pale_palette_of(self->palette.ground, mount == WG_ON_PALE ? PALENESS : 1)
               : self->palette;
}

static void put_line(const wg_cover *self, wg_flow *flow, const char *text, wg_colour colour,
                     wg_anchor anchor)
{
    wg_type type = wg_cover_type(self, WG_COVER_LINE, colour, WG_TEXT_FACE);
    const double least_on_one_line = 0.72;
    flow->y += text ? type.size / 3 : 0;
    type = wg_shrink_to_fit(self->document, text ? text : "", type, least_on_one_line * type.size,
                            flow->width, 1);
    wg_put_display(flow, text, type, anchor, 2 * WG_CLOSE_LEADING * type.size);
}

/* The name of the puzzle stays on one line, or "Rainy Day Word Search" would get a line "Day Word".
 */
static const char *title_of(const wg_cover *self, const char *language)
{
    enum { LONGEST_KEPT = 12 };
    wg_document *document = self->document;
    wg_span name = wg_span_of(
                wg_label(document, language, self->entries.at->puzzle.kind->title_label)),
            rest = wg_span_of(self->title);
    const char *title = self->title, *space = memchr(name.text, ' ', name.size);
    for (; space && name.size <= LONGEST_KEPT && rest.size >= name.size; wg_span_next(&rest))
        if (wg_equals_in_any_case((wg_span){rest.text, name.size}, name)) {
            int before = (int)(rest.text - self->title + (space - name.text));
            title =
                wg_format(document, "%.*s\u00A0%s", before, self->title, self->title + before + 1);
        }
    return self->design->has_capitals ? wg_in_capitals(document, language, title) : title;
}

static void put_titles(const wg_cover *self, wg_flow *flow)
{
    const wg_design *design = self->design;
    wg_palette palette = palette_of(self);
    const char *title = title_of(self, flow->language);
    wg_type type = wg_cover_type(self, design->title_size, palette.ink, WG_TITLE_FACE);
    double height = TITLE_HEIGHT * self->trim.y;
    if (design->mount != WG_ON_TILES || !wg_put_tiles(self, flow, title, type.size, height))
        wg_put_display(flow, title, type, design->anchor, height);
    put_line(self, flow, self->subtitle, palette.accent, design->anchor);
    if (design->mount == WG_ON_LABEL)
        put_line(self, flow, self->author, palette.ink, design->anchor);
}

static void put_heading(const wg_cover *self, wg_flow *flow)
{
    double padding = self->design->mount == WG_ON_LABEL ? WG_COVER_GAP * flow->width : 0;
    wg_flow inner = wg_strip_of(flow, padding, flow->width - 2 * padding),
            trial = wg_trial_of(&inner);
    put_titles(self, &trial);
    double height = trial.y - flow->y + 2 * padding;
    if (padding > 0)
        wg_put_patch(flow, (wg_point){0, flow->y}, (wg_point){flow->width, height}, padding,
                     WG_WHITE);
    inner.y += padding;
    put_titles(self, &inner);
    flow->y += height;
}

/* The number of puzzles and any claim of large print, side by side, and then the author. */
static void put_footing(const wg_cover *self, wg_flow *flow)
{
    wg_document *document = self->document;
    const char *texts[] = {document->options->large_print
                               ? wg_label(document, flow->language, "label.large-print")
                               : NULL,
                           wg_count_in_words(document, self->entries)};
    wg_type type = wg_cover_type(self, WG_COVER_LINE, self->palette.dark, WG_TEXT_FACE);
    double ems = -0.5;
    for (size_t i = 0; i < WG_COUNT(texts); i++)
        ems += texts[i] ? wg_width(document, texts[i], wg_bold(1)) + 2 : 0;
    type.size = WG_MIN(type.size, flow->width / ems);
    double x = (flow->width - ems * type.size) / 2, height = 2 * type.size;
    for (size_t i = !texts[0]; i < WG_COUNT(texts); i++) {
        double width = wg_width(document, texts[i], type) + 3 * type.size / 2;
        wg_put_patch(flow, (wg_point){x, flow->y}, (wg_point){width, height}, height / 2,
                     i && texts[0] ? WG_WHITE : self->palette.bright);
        wg_put_words(flow, texts[i], x + width / 2, flow->y + height / 2, WG_CENTRE, type);
        x += width + type.size / 2;
    }
    flow->y += height;
    if (self->design->mount != WG_ON_LABEL)
        put_line(self, flow, self->author, self->palette.ink, WG_CENTRE);
}

/* A white card of a size in the middle of a flow, which moves to the inside of it. */
static void put_card(wg_flow *flow, wg_point inside, double padding, wg_colour edge)
{
    flow->y += (wg_room(flow) - inside.y) / 2;
    wg_put(flow, (wg_mark){WG_BOX,
                           (flow->width - inside.x) / 2 - padding,
                           flow->y - padding,
                           inside.x + 2 * padding,
                           inside.y + 2 * padding,
                           {padding / 4, edge, WG_WHITE, false},
                           .radius = 3 * padding / 2});
}

static void put_grid(const wg_cover *self, wg_flow flow)
{
    double padding = WG_COVER_GAP * flow.width / 2;
    wg_showing showing =
        wg_showing_within(self->document, &wg_typical_entry(self, NULL)->figure,
                          (wg_point){flow.width - 2 * padding, wg_room(&flow) - 2 * padding},
                          (wg_letters){0, flow.width, flow.width});
    showing.highlight = WG_GOLD;
    put_card(&flow, wg_showing_size(showing), padding, self->palette.dark);
    wg_put_figure(&flow, showing);
}

/* Five of them, in circles above the grid and beside it. */
static void put_pictures(const wg_cover *self, wg_flow flow)
{
    static const wg_colour tints[] = {0xBDE6FF, 0xFFC9DE, 0xCDF3B8, 0xFFD9B0, 0xE2D3FF};
    const double circle_share = 0.93, picture_share = 0.66;
    wg_artwork *all[WG_COUNT(tints)];
    double unit = WG_MIN(flow.width, wg_room(&flow)) / 3, spare = (flow.width - 3 * unit) / 3;
    flow = wg_strip_of(&flow, spare / 2, flow.width - spare);
    flow.y += (wg_room(&flow) - 3 * unit) / 2;
    wg_gather_pictures(self->document, self->entries, 0, all, WG_COUNT(all));
    for (size_t i = 0; i < WG_COUNT(all); i++) {
        wg_point centre = {unit / 2 + (i < 3 ? (double)i * (unit + spare) : 0),
                           flow.y + unit * (i < 3 ? 0.5 : (double)i - 1.5)};
        double circle = circle_share * unit, side = picture_share * unit;
        wg_put(&flow, (wg_mark){WG_BOX,
                                centre.x - circle / 2,
                                centre.y - circle / 2,
                                circle,
                                circle,
                                {unit / 30, WG_WHITE, tints[i], false},
                                .radius = circle / 2});
        wg_put_art(&flow, all[i], (wg_point){centre.x - side / 2, centre.y - side / 2},
                   (wg_point){side, side});
    }
    double apart = (1 - circle_share) * unit;
    flow = wg_strip_of(&flow, unit + spare + apart, flow.width - unit - spare - apart);
    flow.bottom = flow.y + 3 * unit;
    flow.y += unit + apart;
    put_grid(self, flow);
}

/* The publisher's, whole, with nothing over it. */
static void put_art(const wg_cover *self, wg_flow flow)
{
    const wg_options *options = self->document->options;
    double padding = WG_COVER_GAP * flow.width / 3;
    wg_point size = wg_fit_image(
        options->cover_image, (wg_point){flow.width - 2 * padding, wg_room(&flow) - 2 * padding});
    put_card(&flow, size, padding, self->palette.dark);
    wg_put(&flow, (wg_mark){WG_IMAGE, (flow.width - size.x) / 2, flow.y, size.x, size.y,
                            .data = options->cover_image.uri});
    wg_warn_if_coarse(options, "cover-image", NULL, options->cover_image, size);
}

void wg_put_front(const wg_cover *self)
{
    double left = WG_BLEED + self->trim.x + self->spine;
    wg_flow area = wg_strip_of(&self->whole, left, self->trim.x + WG_BLEED),
            head = wg_panel_at(self, left);
    double inset = self->design->inset * head.width;
    head = wg_strip_of(&head, inset, head.width - 2 * inset);
    head.y += inset;
    wg_flow hero = head, foot = head, trial = wg_trial_of(&head);
    double gap = WG_COVER_GAP * head.width;
    put_heading(self, &trial);
    double heading = trial.y - head.y + gap;
    put_footing(self, &trial);
    foot.y = head.bottom - (trial.y - head.y - heading + gap);
    if (self->design->has_title_below)
        head.y = foot.y - heading;
    else
        hero.y += heading;
    hero.bottom = (self->design->has_title_below ? head.y : foot.y) - gap;
    if (self->design->mount == WG_ON_PALE)
        wg_put_patch(&area, (wg_point){0, 0}, (wg_point){area.width, area.bottom}, 0,
                     palette_of(self).ground);
    wg_put_pattern(self, area, &hero, foot.y);
    put_heading(self, &head);
    (self->document->options->cover_image.uri ? put_art
     : self->design->has_pictures             ? put_pictures
                                              : put_grid)(self, hero);
    put_footing(self, &foot);
}
