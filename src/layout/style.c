#include "layout/style.h"

#include "core/options.h"

#include <string.h>

/* The first is the part of Andika that the browser page holds. */
#define FOR_CHILDREN "WG Kid,Andika"

/* clang-format off */
static const wg_style styles[] = {
    {"plain", "Noto Sans", WG_HEAVY_FAMILY, .breadth = 1,
     .scale = {WG_LEAST_TYPE, 9, 11, 13, 24, 9, 18, {WG_LEAST_TYPE, 12, 30}}, .letter_to_list = 1.4,
     .quiet = WG_GREY, .has_bold_title = true, .has_tick_boxes = true,
     .frame_weight = 0.055, .frame_radius = 0.35, .arrow_size = 0.8,
     .cover = "sunburst"},
    {"young", FOR_CHILDREN, WG_ROUND_FAMILY, .breadth = 1.03,
     .scale = {WG_LEAST_TYPE, 12, 16, 18, 30, 11, 30, {WG_LEAST_TYPE, 16, 30}}, .letter_to_list = 1,
     .quiet = WG_BLACK, .has_bold_title = true, .has_small_letters = true, .has_ruled_cells = true,
     .has_tick_boxes = true, .frame_weight = 0.04, .arrow_size = 1.4,
     .is_for_children = true, .cover = "pictures"},
    {"bookish", "Noto Serif", WG_SERIF_FAMILY, .breadth = 1.06,
     .scale = {WG_LEAST_TYPE, 9, 11, 13, 27, 9, 17, {WG_LEAST_TYPE, 12, 28}}, .letter_to_list = 1.4,
     .quiet = WG_GREY, .has_title_rule = true,
     .frame_weight = 0.02, .arrow_size = 0.8, .border = WG_DOUBLE_RULE,
     .cover = "classic"},
    {"playful", FOR_CHILDREN, WG_ROUND_FAMILY, .breadth = 1.03,
     .scale = {WG_LEAST_TYPE, 10, 12, 14, 32, 9, 21, {WG_LEAST_TYPE, 13, 30}}, .letter_to_list = 1.25,
     .quiet = WG_BLACK, .has_bold_title = true, .has_tick_boxes = true,
     .frame_weight = 0.13, .frame_radius = 0.7, .arrow_size = 1.1, .border = WG_SCALLOPS,
     .is_for_children = true, .cover = "pictures"},
    {"dyslexia", FOR_CHILDREN, FOR_CHILDREN, .breadth = 1.03,
     .scale = {WG_LEAST_TYPE, 12, 16, 18, 28, 14, 22, {WG_LEAST_TYPE, 18, 24}}, .letter_to_list = 1.1,
     .quiet = WG_BLACK, .has_bold_title = true, .has_small_letters = true, .has_banded_rows = true,
     .has_tick_boxes = true, .air = 0.25, .frame_weight = 0.02, .frame_radius = 0.35,
     .arrow_size = 1.4, .cover = "tiles",
     .defaults = (const wg_setting[]){
         {"level", "easy"}, {"placement", "apart"}, {"avoid", "bdpq"}, {"split", "8"}, {0}}},
};
/* clang-format on */

const wg_style *wg_style_at(size_t index)
{
    return index < WG_COUNT(styles) ? &styles[index] : NULL;
}

const wg_setting *wg_style_defaults(const char *style)
{
    for (size_t i = 0; i < WG_COUNT(styles); i++)
        if (strcmp(styles[i].name, style) == 0)
            return styles[i].defaults;
    return NULL;
}

static wg_scale enlarged(wg_scale scale)
{
    const double headroom = 1.12;
    const wg_letters letters = {WG_LARGE_PRINT, 24, 32};
    scale.heading = WG_MAX(scale.heading, headroom * WG_LARGE_PRINT);
    scale.title = WG_MAX(scale.title, scale.heading);
    scale.most_list = WG_MAX(scale.most_list, headroom * WG_LARGE_PRINT);
    scale.letters = letters;
    return scale;
}

wg_scale wg_scale_of(const wg_options *options, int per_page)
{
    const double shared_page = 0.72, own = options->letter_size;
    wg_scale scale = styles[options->style].scale;
    double *sizes[] = {&scale.small,        &scale.body,        &scale.heading,
                       &scale.title,        &scale.least_list,  &scale.most_list,
                       &scale.letters.good, &scale.letters.most};
    scale.least = options->large_print ? WG_LARGE_PRINT : WG_LEAST_TYPE;
    for (size_t i = 0; i < WG_COUNT(sizes); i++)
        *sizes[i] = WG_MAX(*sizes[i] * (per_page > 1 ? shared_page : 1), scale.least);
    scale = options->large_print ? enlarged(scale) : scale;
    scale.letters = own > 0 ? (wg_letters){own, own, own} : scale.letters;
    return scale;
}
