#include "layout/paper.h"

#include "core/options.h"
#include "util/span.h"

#include <stdio.h>
#include <wordgrid/pages.h>

wg_point wg_paper_size(int paper)
{
    static const wg_point sizes[] = {
        [WG_PAPER_A4] = {595.276, 841.89}, [WG_PAPER_LETTER] = {612, 792}};
    return sizes[paper];
}

static void skip_unit(wg_span *text)
{
    static const char *const units[] = {"inches", "inch", "in.", "in", "''", "\"", "″", "”", "“"};
    *text = wg_span_trim_start(*text, " ");
    for (size_t i = 0; i < WG_COUNT(units) && !wg_span_skip(text, units[i]); i++)
        continue;
    *text = wg_span_trim_start(*text, " ");
}

/* Reads "5.25" or "5,25 in" in thousandths. */
static bool read_inches(wg_span *text, int *thousandths)
{
    *thousandths = 0;
    *text = wg_span_trim_start(*text, " ");
    for (int digits = 0; digits < 2 && text->size && wg_is_digit(*text->text); digits++)
        *thousandths = *thousandths * 10 + 1000 * ((int)wg_span_next(text) - '0');
    bool has_fraction = wg_span_skip_one_of(text, ".,");
    for (int unit = 100; has_fraction && unit && text->size && wg_is_digit(*text->text); unit /= 10)
        *thousandths += unit * ((int)wg_span_next(text) - '0');
    skip_unit(text);
    return *thousandths > 0;
}

bool wg_parse_trim(const char *text, wg_point *size)
{
    enum { LEAST_WIDTH = 4000, MOST_WIDTH = 8500, LEAST_HEIGHT = 6000, MOST_HEIGHT = 11690 };
    wg_span rest = wg_span_of(text);
    int width, height;
    if (!read_inches(&rest, &width) ||
        !(wg_span_skip_one_of(&rest, "xX×*") || wg_span_skip(&rest, "by")) ||
        !read_inches(&rest, &height) || rest.size || width < LEAST_WIDTH || width > MOST_WIDTH ||
        height < LEAST_HEIGHT || height > MOST_HEIGHT)
        return false;
    *size = (wg_point){width * WG_INCH / 1000, height * WG_INCH / 1000};
    return true;
}

const char *wg_paper_of_locale(const char *locale)
{
    const char *country = strpbrk(locale, "_-");
    char code[4];
    snprintf(code, sizeof code, " %.2s", country ? country + 1 : "");
    return strlen(code) == 3 && strstr(" US CA MX PH PR CL CO VE CR GT NI PA SV DO", code)
               ? "letter"
               : "a4";
}
