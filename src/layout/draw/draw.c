#include "layout/draw/draw.h"

#include "core/grid.h"
#include "words/letters/language.h"

#define QUARTER_CIRCLE 0.5523 /* how far a cubic's control points reach to draw one */

wg_point wg_unit_of(int direction)
{
    double scale = direction % 2 ? WG_HALF_ROOT_TWO : 1;
    return (wg_point){wg_compass[direction].right * scale, wg_compass[direction].down * scale};
}

wg_segment wg_bend(wg_point corner, wg_point in, wg_point out, double radius)
{
    double slack = radius * (1 - QUARTER_CIRCLE);
    return (wg_segment){'C',
                        {wg_along(corner, in, -slack), wg_along(corner, out, slack),
                         wg_along(corner, out, radius)}};
}

void wg_draw_rounded(const wg_device *device, wg_point corner, wg_point way, wg_point size,
                     double radius, wg_pen pen)
{
    wg_segment path[10] = {{'M', {wg_along(corner, way, radius)}}, [9] = {.verb = 'Z'}};
    for (int side = 0; side < 4; side++, way = wg_turned_right(way)) {
        corner = wg_along(corner, way, side % 2 ? size.y : size.x);
        path[1 + 2 * side] = (wg_segment){'L', {wg_along(corner, way, -radius)}};
        path[2 + 2 * side] = wg_bend(corner, way, wg_turned_right(way), radius);
    }
    device->draw(device->context, path, WG_COUNT(path), pen);
}

void wg_draw_line(const wg_device *device, wg_point from, wg_point to, wg_pen pen)
{
    device->draw(device->context, (wg_segment[]){{'M', {from}}, {'L', {to}}}, 2, pen);
}

/* How far the baseline lies below the middle of a letter, in ems. */
static double drop_of(const char *letter, bool is_lower)
{
    static const double drops[WG_SCRIPTS] = {
        [WG_HEBREW] = 0.29,   [WG_ARABIC] = 0.2,    [WG_GEORGIAN] = 0.27, [WG_DEVANAGARI] = 0.33,
        [WG_BENGALI] = 0.33,  [WG_TAMIL] = 0.24,    [WG_THAI] = 0.31,     [WG_HANGUL] = 0.37,
        [WG_HIRAGANA] = 0.38, [WG_KATAKANA] = 0.38, [WG_HAN] = 0.38};
    double drop = drops[wg_script_of(wg_utf8_first(letter))];
    return drop > 0 ? drop : is_lower ? 0.29 : 0.357;
}

void wg_write_cell(const wg_device *device, const char *text, wg_point centre, wg_type type,
                   bool is_lower)
{
    wg_lettering lettering = {text,      centre.x, centre.y + type.size * drop_of(text, is_lower),
                              WG_CENTRE, type,     .is_cell = true};
    device->write(device->context, &lettering);
}

void wg_draw_arrow(const wg_device *device, wg_point corner, double size, int direction, wg_pen pen)
{
    wg_point way = wg_unit_of(direction), centre = {corner.x + size / 2, corner.y + size / 2};
    wg_point tip = wg_along(centre, way, size / 2), neck = wg_along(centre, way, size / 6);
    wg_segment path[] = {{'M', {wg_along(centre, way, -size / 2)}},
                         {'L', {tip}},
                         {'M', {wg_along(neck, wg_turned_right(way), size / 3)}},
                         {'L', {tip}},
                         {'L', {wg_along(neck, wg_turned_right(way), -size / 3)}}};
    pen.width = WG_MAX(pen.width, size / 10);
    device->draw(device->context, path, WG_COUNT(path), pen);
}
