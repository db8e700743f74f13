#include "edition/book/cover/design.h"

#include "layout/style.h"

#include <string.h>

/* clang-format off */
static const wg_design designs[] = {
    {"classic", WG_SERIF_FAMILY, 0x14452F, WG_FRAME, WG_ON_GROUND, 0.135, .anchor = WG_CENTRE},

    {"poster", WG_NARROW_FAMILY, 0xB3202C, WG_BLOCK, WG_ON_PALE, 0.22, WG_LEFT, .has_capitals = true},
    {"letters", WG_SERIF_FAMILY, 0x0F6B73, WG_LETTER_FIELD, WG_ON_LABEL, 0.12, WG_CENTRE,
     .inset = 0.075, .has_title_below = true},
    {"sunburst", WG_HEAVY_FAMILY, 0x1747A6, WG_SUN_RAYS, WG_ON_GROUND, 0.15, WG_CENTRE,
     .has_capitals = true},
    {"tiles", WG_HEAVY_FAMILY, 0x5B2A86, WG_STRIPES, WG_ON_TILES, 0.14, WG_CENTRE,
     .has_capitals = true},
    {"pictures", WG_ROUND_FAMILY, 0xFFCE3A, WG_DOTS, WG_ON_GROUND, 0.135, WG_CENTRE,
     .has_pictures = true},
    {"none", NULL, .colour = 0x1F2937},
};
/* clang-format on */

const char *wg_design_name(size_t index)
{
    return index == 0 ? "auto" : index <= WG_COUNT(designs) ? designs[index - 1].name : NULL;
}

const wg_design *wg_design_of(const wg_options *options)
{
    const char *name = options->cover_design ? wg_design_name((size_t)options->cover_design)
                                             : wg_style_at((size_t)options->style)->cover;
    const wg_design *design = designs;
    while (strcmp(design->name, name) != 0)
        design++;
    return design;
}

/* The least contrast for small type, by the Web Content Accessibility Guidelines. */
#define LEGIBLE 4.5

#define NAVY 0x1E2255U /* in place of a light colour, which would darken to mud */

wg_colour wg_mixed(wg_colour colour, wg_colour other, double share)
{
    wg_colour mix = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mix |= (wg_colour)((1 - share) * (uint8_t)(colour >> shift) +
                           share * (uint8_t)(other >> shift) + 0.5)
               << shift;
    return mix;
}

/* The light of a colour in sRGB, with the flare that those guidelines add. The cubic is within
 * 0.002 of that standard's curve. */
static double light_of(wg_colour colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double light = 0.05;
    for (int i = 0; i < 3; i++) {
        double value = (uint8_t)(colour >> 8 * i) / (double)UINT8_MAX;
        light += weights[i] * value * (0.0125 + value * (0.6822 + value * 0.3053));
    }
    return light;
}

static double contrast_of(wg_colour a, wg_colour b)
{
    return WG_MAX(light_of(a), light_of(b)) / WG_MIN(light_of(a), light_of(b));
}

/* A colour, darkened until it is legible on another, or else black. */
static wg_colour darkened_for(wg_colour ground, wg_colour colour, double least)
{
    enum { STEPS = 20 };
    int step = 0;
    while (step < STEPS &&
           contrast_of(wg_mixed(colour, WG_BLACK, (double)step / STEPS), ground) < least)
        step++;
    return wg_mixed(colour, WG_BLACK, (double)step / STEPS);
}

/* The tone lies away from the ink, so that a pattern only adds contrast. At either extreme it
 * can't, and needn't. */
wg_palette wg_palette_of(wg_colour colour)
{
    const double strong = 2 * LEGIBLE, extreme = 16;
    bool is_deep = contrast_of(colour, WG_WHITE) >= contrast_of(colour, WG_BLACK);
    wg_colour far = is_deep ? WG_WHITE : WG_BLACK, near = is_deep ? WG_BLACK : WG_WHITE;
    wg_palette palette = {colour,
                          contrast_of(colour, far) > extreme ? wg_mixed(colour, far, 0.1)
                                                             : wg_mixed(colour, near, 0.24),
                          .ink = is_deep ? WG_WHITE : darkened_for(colour, NAVY, strong),
                          .bright = is_deep ? WG_GOLD : WG_WHITE};
    palette.accent = is_deep && contrast_of(WG_GOLD, colour) >= LEGIBLE ? WG_GOLD : palette.ink;
    palette.dark = darkened_for(palette.bright, is_deep ? colour : NAVY, strong);
    return palette;
}

wg_palette wg_pale_palette_of(wg_colour colour, double paleness)
{
    wg_palette palette = wg_palette_of(colour);
    palette.ground = palette.tone = wg_mixed(colour, WG_WHITE, paleness);
    colour = contrast_of(colour, WG_WHITE) < LEGIBLE / 2 ? NAVY : colour;
    palette.ink = darkened_for(palette.ground, colour, LEGIBLE);
    palette.accent = darkened_for(palette.ground, colour, 3 * LEGIBLE);
    return palette;
}
