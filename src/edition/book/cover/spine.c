#include "edition/book/cover/spine.h"

#include "edition/book/kdp.h"

#define LARGEST_SPINE_TYPE 20.0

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

static double type_across_spine(const wg_cover *self, ink reach)
{
    double clear = self->spine - 2 * WG_SPINE_MARGIN;
    return WG_MIN(clear / (reach.above + reach.below), LARGEST_SPINE_TYPE);
}

/* Returns whether it fits, in type that is large enough. */
static bool put_spine_text(wg_cover *self, const char *text)
{
    ink reach = ink_of(text);
    wg_type type = {type_across_spine(self, reach), self->palette.ink, true, WG_TEXT_FACE};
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

/* Capitals need less of a thin spine. */
static const char *in_capitals(wg_cover *self, const char *text)
{
    return wg_in_capitals(self->document, self->whole.language, text);
}

void wg_put_spine(wg_cover *self, size_t pages)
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
