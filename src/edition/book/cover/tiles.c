#include "edition/book/cover/tiles.h"

#include "words/letters/language.h"

enum { MOST_ACROSS = 13 };

/* In sides of a tile's place. */
#define TILE 0.92
#define LETTER 0.66

static bool has_separate_letters(wg_span text)
{
    while (text.size) {
        uint32_t c = wg_span_next(&text);
        wg_script script = wg_script_of(c);
        if ((script > WG_CYRILLIC && script < WG_HANGUL) || (c >= 0x300 && c < 0x370))
            return false;
    }
    return true;
}

/* Removes the whole words that go in a row. Two that are joined part only if they have a row to
 * themselves. It is empty if the first word doesn't go. */
static wg_span next_row(wg_span *rest, size_t across)
{
    wg_span row = {rest->text, 0};
    for (wg_span ahead = *rest, word;
         (word = wg_span_token(&ahead, " ")).size &&
         wg_span_count_characters(wg_span_between(row.text, wg_span_end(word))) <= across;)
        row = wg_span_between(row.text, wg_span_end(word));
    wg_span ahead = *rest, part = wg_span_cut(&ahead, " \u00A0");
    if (!row.size && wg_span_count_characters(part) <= across)
        row = part;
    *rest = wg_span_trim_start(wg_span_after(*rest, row.size), " \u00A0");
    return row;
}

/* 0 if rows of so many can't hold it. */
static double side_for(wg_span title, size_t across, wg_point box)
{
    int rows = 0;
    while (next_row(&title, across).size)
        rows++;
    return title.size || !rows ? 0 : WG_MIN(box.x / (double)across, box.y / rows);
}

static void put_row(const wg_cover *cover, wg_flow *flow, wg_span row, double side, wg_colour fill)
{
    double left = (flow->width - (double)wg_span_count_characters(row) * side) / 2,
           tile = TILE * side;
    wg_type type = {LETTER * side, cover->palette.dark, true, WG_TITLE_FACE};
    for (int place = 0; row.size; place++) {
        const char *start = row.text;
        double x = left + place * side;
        if (wg_utf8_contains(" \u00A0", wg_span_next(&row)))
            continue;
        wg_put_patch(flow, (wg_point){x + (side - tile) / 2, flow->y}, (wg_point){tile, tile},
                     tile / 7, fill);
        wg_put_words(flow, wg_keep(flow->document, wg_span_between(start, row.text)), x + side / 2,
                     flow->y + tile / 2, WG_CENTRE, type);
    }
    flow->y += side;
}

bool wg_put_tiles(const wg_cover *cover, wg_flow *flow, const char *title, double most_side,
                  double height)
{
    wg_span rest = wg_span_of(title);
    wg_point box = {flow->width, height};
    size_t across = 1;
    for (size_t more = 2; more <= MOST_ACROSS; more++)
        across = side_for(rest, more, box) > side_for(rest, across, box) ? more : across;
    double side = WG_MIN(side_for(rest, across, box), most_side);
    if (side < flow->width / (MOST_ACROSS + 1) || !has_separate_letters(rest))
        return false;
    for (int row = 0; rest.size; row++)
        put_row(cover, flow, next_row(&rest, across), side,
                row % 2 ? WG_WHITE : cover->palette.bright);
    return true;
}
