#include "edition/book/cover/panel.h"

#include "edition/book/kdp.h"
#include "words/letters/language.h"

wg_flow wg_panel_at(const wg_cover *cover, double x)
{
    const double share = 0.075;
    double margin = WG_MAX(share * cover->trim.x, 3 * WG_SAFE_MARGIN / 2);
    wg_flow panel = wg_strip_of(&cover->whole, x + margin, cover->trim.x - 2 * margin);
    panel.y = panel.top = WG_BLEED + margin;
    panel.bottom = WG_BLEED + cover->trim.y - margin;
    return panel;
}

wg_type wg_cover_type(const wg_cover *cover, double share, wg_colour colour, wg_face face)
{
    return (wg_type){share * WG_MIN(cover->trim.x, cover->trim.y * 3 / 4), colour, true, face};
}

void wg_put_patch(wg_flow *flow, wg_point corner, wg_point size, double radius, wg_colour colour)
{
    wg_put(
        flow,
        (wg_mark){WG_BOX, corner.x, corner.y, size.x, size.y, {.fill = colour}, .radius = radius});
}

/* In ems. Plain capitals need no room for accents or tails. */
static double leading_of(const char *text, wg_type type)
{
    const double of_capitals = 1.04, of_titles = 1.16;
    bool is_plain =
        strpbrk(text, "abcdefghijklmnopqrstuvwxyz") == NULL && wg_is_ascii(text, strlen(text));
    return is_plain ? of_capitals : type.face == WG_TITLE_FACE ? of_titles : WG_CLOSE_LEADING;
}

void wg_put_display(wg_flow *flow, const char *text, wg_type type, wg_anchor anchor, double height)
{
    const double step = 0.96;
    wg_document *document = flow->document;
    text = text ? text : "";
    wg_span rest = wg_span_of(text);
    for (wg_span word;
         (word = wg_span_token(&rest, " ")).size && wg_script_of(wg_span_first(word)) < WG_THAI;)
        type = wg_shrink_to_fit(document, wg_keep(document, word), type, WG_LEAST_TYPE, flow->width,
                                1);
    double leading = leading_of(text, type);
    while (type.size > WG_LEAST_TYPE &&
           (double)wg_wrap(document, text, type, flow->width).count * leading * type.size > height)
        type.size = WG_MAX(step * type.size, WG_LEAST_TYPE);
    wg_wrapped lines = wg_wrap_evenly(document, text, type, flow->width);
    leading *= type.size;
    for (size_t i = 0; i < lines.count && (double)i * leading < height; i++) {
        wg_put_words(flow, lines.at[i], flow->width * (int)anchor / 2, flow->y + leading / 2,
                     anchor, type);
        flow->y += leading;
    }
}

/* A word search counts for more than any other kind, and then come the grids of its size. */
const wg_entry *wg_typical_entry(const wg_cover *cover, const wg_entry *other)
{
    enum { MOST_COMPARED = 1000 };
    const wg_entry *first = cover->entries.at,
                   *end = first + WG_MIN(cover->entries.count, MOST_COMPARED), *best = first;
    size_t most = 0;
    for (const wg_entry *entry = first; entry < end; entry++) {
        size_t merit = entry->content.is_plain ? 2 * MOST_COMPARED
                       : entry->facts.words    ? MOST_COMPARED
                                               : 0;
        for (const wg_entry *each = first; each < end; each++)
            merit += each->figure.columns == entry->figure.columns &&
                     each->figure.rows == entry->figure.rows;
        if (merit > most && entry != other) {
            most = merit;
            best = entry;
        }
    }
    return best;
}
