#include "edition/book/kdp.h"

#include "layout/flow.h"

wg_point wg_trim_of(const wg_options *options)
{
    wg_point size = wg_paper_size(WG_PAPER_LETTER);
    if (options->trim)
        wg_parse_trim(options->trim, &size);
    return size;
}

double wg_least_gutter(size_t pages)
{
    static const struct {
        size_t pages;
        double inches;
    } gutters[] = {{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {SIZE_MAX, 0.875}};
    size_t i = 0;
    while (pages > gutters[i].pages)
        i++;
    return gutters[i].inches * WG_INCH;
}

static int in_hundredths(double points)
{
    return ((int)(1000 * points / WG_INCH) + 5) / 10;
}

size_t wg_most_pages(const wg_options *options)
{
    /* Widths and heights are in hundredths of an inch. The last is for any other trim. */
    static const struct {
        int width, height;
        size_t by_stock[2];
    } limits[] = {{850, 1100, {590, 550}}, {850, 850, {590, 550}}, {827, 1169, {780, 730}},
                  {825, 600, {800, 750}},  {825, 825, {800, 750}}, {0, 0, {828, 776}}};
    wg_point trim = wg_trim_of(options);
    size_t i = 0;
    while (limits[i].width &&
           (limits[i].width != in_hundredths(trim.x) || limits[i].height != in_hundredths(trim.y)))
        i++;
    return limits[i].by_stock[options->stock];
}

double wg_spine_width(const wg_options *options, size_t pages)
{
    static const double inches_a_page[] = {[WG_STOCK_WHITE] = 0.002252, [WG_STOCK_CREAM] = 0.0025};
    return (double)pages * inches_a_page[options->stock] * WG_INCH;
}

wg_point wg_front_size(const wg_options *options)
{
    wg_point trim = wg_trim_of(options);
    return (wg_point){trim.x + WG_BLEED, trim.y + 2 * WG_BLEED};
}

wg_point wg_wrap_size(const wg_options *options, size_t pages)
{
    wg_point front = wg_front_size(options);
    return (wg_point){2 * front.x + wg_spine_width(options, pages), front.y};
}

int wg_pixels_for(double points)
{
    return (int)(points / WG_INCH * WG_LEAST_DPI + 1 - WG_NEGLIGIBLE);
}

void wg_warn_if_coarse(const wg_options *options, const char *option, const char *name,
                       wg_image image, wg_point size)
{
    int dpi = (int)(WG_INCH * WG_MIN(image.width / size.x, image.height / size.y) + WG_NEGLIGIBLE);
    if (!image.width || dpi >= WG_LEAST_DPI)
        return;
    wg_report warning = wg_remark(name ? "coarse-image.named name=%s dpi=%d least=%d"
                                       : "coarse-image.any option=%s dpi=%d least=%d",
                                  name ? name : option, dpi, WG_LEAST_DPI);
    wg_error_blame(&warning.error, option, NULL);
    wg_report_way(&warning, "way.more-pixels width=%d height=%d", wg_pixels_for(size.x),
                  wg_pixels_for(size.y));
    wg_report_send(&warning, WG_WARNING, options->audience);
}

static bool is_among(const char *language, const char *tags)
{
    wg_span own = {language, strcspn(language, "-")};
    for (wg_span rest = wg_span_of(tags), tag; (tag = wg_span_token(&rest, " ")).size;)
        if (wg_span_equals(tag, own))
            return true;
    return false;
}

void wg_warn_if_unprinted(const wg_options *options, const char *language, bool rtl)
{
    bool is_refused = is_among(language, "zh") || (rtl && !is_among(language, "he yi"));
    if (!is_refused && !is_among(language, "ko ru tr"))
        return;
    wg_report warning = {0};
    WG_REMARK(&warning,
              is_refused ? "unprinted-language.never language=%s"
                         : "unprinted-language.perhaps language=%s",
              language);
    wg_error_blame(&warning.error, "language", NULL);
    wg_report_way(&warning, "way.other-printer");
    wg_report_send(&warning, WG_WARNING, options->audience);
}
