#include "layout/fonts.h"

#include "core/report.h"
#include "util/buffer.h"
#include "words/text/tidy.h"

/* Which Han glyphs are right depends on the language. Black signs come before any coloured ones. */
const char *wg_font_list(wg_pool *pool, const char *own, const char *family, const char *language)
{
    static const char *const regions[][2] = {{"ja", "JP"}, {"ko", "KR"}, {"zh-TW", "TC"}};
    static const char others[] = "Noto Sans,Noto Sans Arabic,Noto Sans Hebrew,Noto Sans Devanagari,"
                                 "Noto Sans Bengali,Noto Sans Tamil,Noto Sans Thai";
    const char *region = "SC";
    for (size_t i = 0; i < WG_COUNT(regions); i++)
        region = strcmp(language, regions[i][0]) == 0 ? regions[i][1] : region;
    own = wg_tidy_optional(pool, own);
    bool is_noto_sans = strcmp(family, "Noto Sans") == 0;
    wg_buffer list = {0};
    wg_buffer_format(&list, "%s%s%s%s%s,Noto Sans CJK %s,Symbola,Noto Sans Symbols2,sans-serif",
                     own ? own : "", own ? "," : "", is_noto_sans ? "" : family,
                     is_noto_sans ? "" : ",", others, region);
    const char *fonts = wg_pool_string(pool, wg_buffer_text(&list));
    pool->failed |= list.failed;
    wg_buffer_free(&list);
    return fonts;
}

/* In hundredths of an em. */
static int width_of(uint32_t c)
{
    static const uint8_t ascii[] = {26, 27, 41, 65, 58, 84, 74, 23, 30, 30, 56, 58, 27, 33, 27, 38,
                                    58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 27, 27, 58, 58, 58, 44,
                                    90, 64, 65, 64, 73, 56, 52, 73, 75, 34, 28, 62, 53, 91, 76, 79,
                                    61, 79, 63, 55, 56, 74, 60, 93, 59, 57, 58, 33, 38, 33, 58, 45,
                                    29, 57, 62, 48, 62, 57, 35, 62, 62, 26, 26, 54, 26, 94, 62, 61,
                                    62, 62, 42, 48, 37, 62, 51, 79, 53, 51, 47, 38, 56, 38, 58};
    static const struct {
        uint32_t last;
        uint8_t width;
    } ranges[] = {{0xA0, 26},   {0xDE, 78},   {0x2FF, 64},  {0x36F, 0},   {0x58F, 70},
                  {0x8FF, 62},  {0xB7F, 66},  {0xB93, 115}, {0xB94, 210}, {0xBA2, 100},
                  {0xBA3, 167}, {0xBB5, 105}, {0xBB9, 150}, {0xBC2, 60},  {0xBC8, 117},
                  {0xBCC, 190}, {0xBCD, 0},   {0xDFF, 92},  {0xEFF, 58},  {0x1DFF, 90},
                  {0x1FFF, 66}, {0x200A, 50}, {0x200F, 0},  {0x206F, 60}, {UINT32_MAX, 100}};
    if (c - ' ' < WG_COUNT(ascii))
        return ascii[c - ' '];
    size_t i = 0;
    while (c > ranges[i].last)
        i++;
    return ranges[i].width;
}

double wg_estimate_width(wg_span text, bool bold)
{
    const double per_hundredth = 0.0101, bold_per_hundredth = 0.011;
    double hundredths = 0;
    while (text.size)
        hundredths += width_of(wg_span_next(&text));
    return hundredths * (bold ? bold_per_hundredth : per_hundredth);
}
