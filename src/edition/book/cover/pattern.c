#include "edition/book/cover/pattern.h"

#include "edition/book/kdp.h"

static void put_frame(const wg_cover *cover, wg_flow *area)
{
    const double weight = 0.007, apart = 0.013, inset = 0.03;
    for (int i = 0; i < 2; i++) {
        double edge = WG_MAX(inset * cover->trim.x, WG_SAFE_MARGIN) + i * apart * cover->trim.x;
        wg_put(area, (wg_mark){WG_BOX,
                               edge,
                               WG_BLEED + edge,
                               cover->trim.x - 2 * edge,
                               cover->trim.y - 2 * edge,
                               {WG_MAX(weight * cover->trim.x / (1 + 2 * i), WG_HAIRLINE),
                                cover->palette.accent, WG_NO_FILL, false},
                               .radius = 0});
    }
}

/* Those of a typical grid, over and over. Like all text, they keep clear of the trim. Other text
 * needs a ground of its own over them. */
static void put_letters(const wg_cover *cover, wg_flow *area, double end)
{
    enum { ACROSS = 11 };
    const double letter_share = 0.74, strength = 0.4;
    const wg_figure *figure = &wg_typical_entry(cover, NULL)->figure;
    double cell = (cover->trim.x - 2 * WG_SAFE_MARGIN) / ACROSS;
    double top = WG_BLEED + WG_SAFE_MARGIN;
    int down = (int)((end - top) / cell);
    wg_type type = {letter_share * cell / WG_MAX(1, figure->widest_letter),
                    wg_mixed(cover->palette.ground, cover->palette.ink, strength), true,
                    WG_TEXT_FACE};
    for (int row = 0; row < down; row++)
        for (int col = 0; col < ACROSS; col++) {
            const char *letter =
                figure->cell(figure, false, row % figure->rows, col % figure->columns);
            wg_put_words(area, letter ? letter : "", WG_SAFE_MARGIN + (col + 0.5) * cell,
                         top + (row + 0.5) * cell, WG_CENTRE, type);
        }
}

static void put_stripes(const wg_cover *cover, wg_flow *area)
{
    enum { STRIPES = 13 };
    double width = area->width / STRIPES;
    for (int i = 1; i < STRIPES; i += 2)
        wg_put_patch(area, (wg_point){i * width, 0}, (wg_point){width, area->bottom}, 0,
                     cover->palette.tone);
}

static void put_dots(const wg_cover *cover, wg_flow *area)
{
    enum { ACROSS = 7 };
    double pitch = area->width / ACROSS, side = pitch / 3;
    for (int row = 0; row * pitch / 2 < area->bottom; row++)
        for (int col = 0; col < ACROSS; col++)
            wg_put_patch(area,
                         (wg_point){(col + row % 2 / 2.0) * pitch + side / 4, row * pitch / 2},
                         (wg_point){side, side}, side / 2, cover->palette.tone);
}

void wg_put_pattern(const wg_cover *cover, wg_flow area, const wg_flow *hero, double footing)
{
    double middle = (hero->y + hero->bottom) / 2, edge = (hero->y + 2 * middle) / 3;
    switch (cover->design->pattern) {
    case WG_NO_PATTERN:
        break;
    case WG_FRAME:
        put_frame(cover, &area);
        break;
    case WG_BLOCK:
        wg_put_patch(&area, (wg_point){0, edge}, (wg_point){area.width, area.bottom - edge}, 0,
                     cover->palette.ground);
        break;
    case WG_LETTER_FIELD:
        put_letters(cover, &area, footing);
        break;
    case WG_SUN_RAYS:
        wg_put(&area, (wg_mark){WG_RAYS,
                                0,
                                0,
                                area.width,
                                area.bottom,
                                {.fill = cover->palette.tone},
                                .focus = middle});
        break;
    case WG_STRIPES:
        put_stripes(cover, &area);
        break;
    case WG_DOTS:
        put_dots(cover, &area);
        break;
    }
}
