#include "host/office/cell_format.h"

#include "util/buffer.h"
#include "util/error.h"
#include "util/span.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define PLACEHOLDERS "0#?"
#define DATE_LETTERS "ymdhsYMDHS"

enum { DAY = 24 * 60 * 60, MOST_DECIMALS = 15 };

const char *wg_built_in_format(unsigned long id)
{
    /* Numbers 14 and 22 follow the reader's country, so they take the order that all can read. */
    static const char *const codes[][5] = {
        {"General", "0", "0.00", "#,##0", "#,##0.00"},
        {"$#,##0", "$#,##0", "$#,##0.00", "$#,##0.00", "0%"},
        {"0.00%", "0.00E+00", "# ?/?", "# ?\?/??", "yyyy-mm-dd"},
        {"d-mmm-yy", "d-mmm", "mmm-yy", "h:mm AM/PM", "h:mm:ss AM/PM"},
        {"h:mm", "h:mm:ss", "yyyy-mm-dd h:mm"},
        [7] = {NULL, NULL, "#,##0", "#,##0", "#,##0.00"},
        {"#,##0.00"},
        {"mm:ss", "[h]:mm:ss", "mm:ss.0", "##0.0E+0"}};
    bool is_east_asian_date = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    id = is_east_asian_date ? 14 : id;
    return id / 5 < WG_COUNT(codes) && codes[id / 5][id % 5] ? codes[id / 5][id % 5] : "General";
}

/* Whether the code opens with such as "[h]", which counts hours past 24. */
static bool is_elapsed(wg_span code)
{
    return wg_span_skip(&code, "[") && *wg_span_trim_start(code, "hmsHMS").text == ']';
}

/* If the code opens with anything that stands for itself or for nothing, removes that, and appends
 * what it shows to `out`, which may be NULL. */
static bool take_literal(wg_span *code, wg_buffer *out)
{
    wg_span text = {code->text, 0};
    if (wg_span_skip(code, "\"")) {
        text = wg_span_cut(code, "\"");
    } else if (!is_elapsed(*code) && wg_span_skip(code, "[")) { /* a colour, or "[$€-407]" */
        wg_span inside = wg_span_cut(code, "]");
        text = wg_span_skip(&inside, "$") ? wg_span_cut(&inside, "-") : text;
    } else if (wg_span_skip(code, "\\")) {
        text.text = code->text;
        wg_span_next(code);
        text = wg_span_between(text.text, code->text);
    } else if (wg_span_skip_one_of(code, "_*")) { /* padding */
        wg_span_next(code);
    } else {
        return false;
    }
    if (out)
        wg_buffer_append(out, text.text, text.size);
    return true;
}

/* The code from the first of some characters that is no literal; empty if there is none. */
static wg_span from_first(wg_span code, const char *characters)
{
    while (code.size && !wg_utf8_contains(characters, wg_span_first(code)))
        if (!take_literal(&code, NULL))
            wg_span_next(&code);
    return code;
}

static void put_next(wg_span *code, wg_buffer *out)
{
    if (!take_literal(code, out))
        wg_buffer_put_code_point(out, wg_span_next(code));
}

/* A format names its language as "[$-fr-FR]", or by Windows' number for it, as "[$-40C]". */
static wg_short_text language_of(wg_span code, const char *usual)
{
    static const char by_number[] =
        "--arbgcazhcsdadeelenesfifrhehuisitjakonlnbplptrmroruhrsksqsvthtr"
        "uriduk";
    enum { LANGUAGE_BITS = 0x3FF };
    const char *locale = wg_span_find(code, wg_span_of("[$-"));
    char *end;
    size_t at = locale ? 2 * (strtoul(locale += strlen("[$-"), &end, 16) & LANGUAGE_BITS) : 0;
    if (locale && strcspn(locale, "-]") == 2)
        return wg_excerpt_bytes(locale, 2);
    return at && *end == ']' && at + 2 < sizeof by_number ? wg_excerpt_bytes(by_number + at, 2)
                                                          : wg_excerpt(usual);
}

/* The letter n stands for minutes. */
static int field_of(char letter, size_t run, const struct tm *time)
{
    return letter == 'y'   ? (time->tm_year + 1900) % (run > 2 ? 10000 : 100)
           : letter == 'm' ? time->tm_mon + 1
           : letter == 'd' ? time->tm_mday
           : letter == 'h' ? time->tm_hour
           : letter == 'n' ? time->tm_min
                           : time->tm_sec;
}

static void show_date(double days, wg_span code, wg_calendar calendar, wg_buffer *out)
{
    /* The days before 1970. Spreadsheets count a 29 February 1900, which never was. */
    enum { SINCE_1900 = 25569, SINCE_1904 = 24107, FALSE_LEAP_DAY = 60 };
    double elapsed = round(days * DAY),
           seconds = elapsed - (double)DAY * (calendar.is_from_1904
                                                  ? SINCE_1904
                                                  : SINCE_1900 - (days < FALSE_LEAP_DAY));
    wg_short_text language = language_of(code, calendar.language);
    struct tm time;
    gmtime_r(&(time_t){(time_t)seconds}, &time);
    bool is_afternoon = time.tm_hour >= 12, has_day = from_first(code, "dD").size;
    if (from_first(code, "Aa").size)
        time.tm_hour = (time.tm_hour + 11) % 12 + 1;
    for (char previous = 0; code.size;) {
        bool is_total = is_elapsed(code) && wg_span_skip(&code, "[");
        char letter = wg_ascii_lower(*code.text);
        size_t run = 0;
        while (strchr("ymdhs", letter) && wg_span_skip(&code, (char[]){letter, '\0'}))
            run++;
        if (letter == 'm' && run <= 2 &&
            (previous == 'h' ||
             wg_utf8_contains("sS", wg_span_first(from_first(code, DATE_LETTERS)))))
            letter = 'n';
        if (is_total && wg_span_skip(&code, "]"))
            wg_buffer_format(out, "%0*.0f", run > 1 ? 2 : 1,
                             floor(elapsed / (letter == 'h'   ? 3600
                                              : letter == 's' ? 1
                                                              : 60)));
        else if (run > 2 && letter == 'm')
            wg_put_date_name(language.text,
                             run == 3  ? "LLL"
                             : has_day ? "MMMM"
                                       : "LLLL",
                             seconds, out);
        else if (run > 2 && letter == 'd')
            wg_put_date_name(language.text, run == 3 ? "ccc" : "cccc", seconds, out);
        else if (run)
            wg_buffer_format(out, "%0*d", run > 1 ? 2 : 1, field_of(letter, run, &time));
        else if (wg_span_skip(&code, "am/pm"))
            wg_buffer_put(out, is_afternoon ? "PM" : "AM");
        else
            put_next(&code, out);
        previous = (char)(run ? letter : previous);
    }
}

/* `bottom` is a denominator, or a placeholder for each digit that one may have. */
static void show_fraction(double value, bool has_whole, wg_span bottom, wg_buffer *out)
{
    enum { MOST_DIGITS = 3 };
    double whole = has_whole ? floor(value) : 0, rest = value - whole;
    long fixed = strtol(wg_excerpt_bytes(bottom.text, bottom.size).text, NULL, 10);
    double under = fixed > 0 ? (double)fixed : 1,
           most = pow(10, (double)WG_MIN(bottom.size, MOST_DIGITS));
    for (int other = 2; other < most && fixed <= 0; other++)
        if (fabs(rest - round(rest * other) / other) <
            fabs(rest - round(rest * under) / under) - 1e-12)
            under = other;
    double over = round(rest * under);
    if (has_whole && (over == 0 || over == under))
        wg_buffer_format(out, "%.0f", round(value));
    else if (whole > 0)
        wg_buffer_format(out, "%.0f %.0f/%.0f", whole, over, under);
    else
        wg_buffer_format(out, "%.0f/%.0f", over, under);
}

static int count_of(wg_span code, const char *characters)
{
    int count = 0;
    for (; (code = from_first(code, characters)).size; count++)
        wg_span_next(&code);
    return WG_MIN(count, MOST_DECIMALS);
}

/* Each placeholder takes a digit, and the first takes any that are left over. */
static void show_decimal(double value, wg_span code, wg_buffer *out)
{
    wg_span after = from_first(code, "."), before = wg_span_between(code.text, after.text);
    int decimals = count_of(after, PLACEHOLDERS);
    double scale = pow(10, decimals);
    char text[64];
    int size =
        snprintf(text, sizeof text, "%0*.*f", count_of(before, "0") + decimals + (decimals > 0),
                 decimals, round(value * scale) / scale);
    for (; decimals > count_of(after, "0") && text[size - 1] == '0'; decimals--)
        size--;
    size -= text[size - 1] == '.';
    int whole = (int)strcspn(text, "."), due = whole - count_of(before, PLACEHOLDERS);
    for (int done = 0; code.size;)
        if (wg_span_skip_one_of(&code, PLACEHOLDERS "."))
            for (due++; done < WG_MIN(due, size); done++) {
                bool opens_group = done && done < whole && (whole - done) % 3 == 0;
                wg_buffer_format(out, "%s%c", opens_group && count_of(before, ",") ? "," : "",
                                 text[done]);
            }
        else if (!wg_span_skip(&code, ","))
            put_next(&code, out);
}

static void show_figures(double value, wg_span code, wg_buffer *out)
{
    wg_span slash = from_first(code, "/");
    if (!wg_span_skip(&slash, "/")) {
        show_decimal(from_first(code, "%").size ? 100 * value : value, code, out);
        return;
    }
    wg_span rest = wg_span_trim_start(slash, PLACEHOLDERS "123456789");
    show_fraction(value, wg_span_has(wg_span_between(code.text, slash.text), " "),
                  wg_span_between(slash.text, rest.text), out);
    while (rest.size)
        put_next(&rest, out);
}

bool wg_show_number(double value, const char *format, wg_calendar calendar, wg_buffer *out)
{
    const double last_day = 2958465, most_exact = 1e15;
    wg_span code = wg_span_of(format);
    code = wg_span_between(code.text, from_first(code, ";").text); /* the rest is for negatives */
    bool is_plain = !code.size || wg_span_skip(&(wg_span){code.text, code.size}, "General") ||
                    *code.text == '@',
         is_date = from_first(code, DATE_LETTERS).size,
         has_places = from_first(code, PLACEHOLDERS).size,
         is_followed = !is_plain && is_date != has_places && !from_first(code, "EeGgBb").size &&
                       !strstr(format, "[<") && !strstr(format, "[>") && !strstr(format, "[=") &&
                       wg_span_last(code) != ',' &&
                       (is_date ? value >= 0 && value <= last_day : fabs(value) < most_exact);
    if (!is_followed) {
        wg_buffer_format(out, "%.*g", value == floor(value) ? MOST_DECIMALS : 10, value);
    } else if (is_date) {
        show_date(value, code, calendar, out);
    } else {
        wg_buffer_put(out, value < 0 ? "-" : "");
        show_figures(fabs(value), code, out);
    }
    return is_followed || is_plain;
}
