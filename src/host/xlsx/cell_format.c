#include "host/xlsx/cell_format.h"

#include "core/buffer.h"
#include "core/error.h"
#include "core/span.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define PLACEHOLDERS "0#?"

enum { DAY = 24 * 60 * 60, MOST_DECIMALS = 15 };

const char *wg_built_in_format(unsigned long id)
{
    /* Numbers 14 and 22 follow the reader's country, so they take the order that all can read. */
    static const char *const codes[] = {[1] = "0",
                                        [2] = "0.00",
                                        [3] = "#,##0",
                                        [4] = "#,##0.00",
                                        [9] = "0%",
                                        [10] = "0.00%",
                                        [12] = "# ?/?",
                                        [13] = "# ?\?/??",
                                        [14] = "yyyy-mm-dd",
                                        [15] = "d-mmm-yy",
                                        [16] = "d-mmm",
                                        [17] = "mmm-yy",
                                        [18] = "h:mm AM/PM",
                                        [19] = "h:mm:ss AM/PM",
                                        [20] = "h:mm",
                                        [21] = "h:mm:ss",
                                        [22] = "yyyy-mm-dd h:mm",
                                        [37] = "#,##0",
                                        [38] = "#,##0",
                                        [39] = "#,##0.00",
                                        [40] = "#,##0.00",
                                        [45] = "mm:ss",
                                        [46] = "h:mm:ss",
                                        [47] = "mm:ss"};
    bool is_east_asian_date = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    id = is_east_asian_date ? 14 : id;
    return id < WG_COUNT(codes) && codes[id] ? codes[id] : "General";
}

/* If the code opens with anything that stands for itself or for nothing, removes that, and appends
 * what it shows to `out`, which may be NULL. */
static bool take_literal(wg_span *code, wg_buffer *out)
{
    wg_span text = {code->text, 0};
    if (wg_span_skip(code, "\"")) {
        text = wg_span_cut(code, "\"");
    } else if (wg_span_skip(code, "[")) { /* a colour, a condition, or "[$€-407]" */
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

static void put_name(const char *name, size_t run, wg_buffer *out)
{
    enum { SHORT_NAME = 3 };
    wg_buffer_append(out, name, run == SHORT_NAME ? SHORT_NAME : strlen(name));
}

static void put_part_of_date(char letter, size_t run, const struct tm *time, wg_buffer *out)
{
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    static const char *const days[] = {"Sunday",   "Monday", "Tuesday", "Wednesday",
                                       "Thursday", "Friday", "Saturday"};
    int year = time->tm_year + 1900;
    int number = letter == 'y'   ? (run > 2 ? year : year % 100)
                 : letter == 'm' ? time->tm_mon + 1
                 : letter == 'd' ? time->tm_mday
                 : letter == 'h' ? time->tm_hour
                 : letter == 'n' ? time->tm_min
                                 : time->tm_sec;
    if (run > 2 && (letter == 'm' || letter == 'd'))
        put_name(letter == 'm' ? months[time->tm_mon] : days[time->tm_wday], run, out);
    else
        wg_buffer_format(out, "%0*d", run > 1 ? 2 : 1, number);
}

static void show_date(double days, wg_span code, bool is_from_1904, wg_buffer *out)
{
    /* The days before 1970. Spreadsheets count a 29 February 1900, which never was. */
    enum { SINCE_1900 = 25569, SINCE_1904 = 24107, FALSE_LEAP_DAY = 60 };
    days -= is_from_1904 ? SINCE_1904 : SINCE_1900 - (days < FALSE_LEAP_DAY);
    struct tm time;
    gmtime_r(&(time_t){(time_t)llround(days * DAY)}, &time);
    bool is_afternoon = time.tm_hour >= 12;
    if (from_first(code, "Aa").size)
        time.tm_hour = (time.tm_hour + 11) % 12 + 1;
    for (char previous = 0; code.size;) {
        char letter = wg_ascii_lower(*code.text);
        size_t run = 0;
        while (strchr("ymdhs", letter) && run < code.size &&
               wg_ascii_lower(code.text[run]) == letter)
            run++;
        code = wg_span_after(code, run);
        if (run) {
            bool precedes_seconds =
                wg_utf8_contains("sS", wg_span_first(from_first(code, "ymdhsYMDHS")));
            bool is_minutes = letter == 'm' && (previous == 'h' || precedes_seconds);
            put_part_of_date((char)(is_minutes ? 'n' : letter), run, &time, out);
            previous = letter;
        } else if (wg_span_skip(&code, "am/pm")) {
            wg_buffer_put(out, is_afternoon ? "PM" : "AM");
        } else {
            put_next(&code, out);
        }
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

static int count_of(wg_span text, const char *characters)
{
    int count = 0;
    while (text.size)
        count += wg_utf8_contains(characters, wg_span_next(&text));
    return WG_MIN(count, MOST_DECIMALS);
}

/* `digits` is such as "#,##0.0#". */
static void show_decimal(double value, wg_span digits, wg_buffer *out)
{
    wg_span before = wg_span_cut(&digits, ".");
    int decimals = count_of(digits, PLACEHOLDERS), least = count_of(digits, "0");
    double scale = pow(10, decimals);
    char text[64];
    int size =
        snprintf(text, sizeof text, "%0*.*f", count_of(before, "0") + decimals + (decimals > 0),
                 decimals, round(value * scale) / scale);
    for (; decimals > least && text[size - 1] == '0'; decimals--)
        size--;
    size -= text[size - 1] == '.';
    int whole = (int)strcspn(text, ".");
    for (int i = 0; i < size; i++) {
        if (i > 0 && i < whole && (whole - i) % 3 == 0 && wg_span_has(before, ","))
            wg_buffer_put(out, ",");
        wg_buffer_append(out, text + i, 1);
    }
}

static void show_figures(double value, wg_span code, wg_buffer *out)
{
    value *= from_first(code, "%").size ? 100 : 1;
    for (const char *start = from_first(code, PLACEHOLDERS).text; code.text < start;)
        put_next(&code, out);
    wg_span slash = from_first(code, "/"), rest;
    if (wg_span_skip(&slash, "/")) {
        rest = wg_span_trim_start(slash, PLACEHOLDERS "123456789");
        show_fraction(value, wg_span_has(wg_span_between(code.text, slash.text), " "),
                      wg_span_between(slash.text, rest.text), out);
    } else {
        rest = wg_span_trim_start(code, PLACEHOLDERS ".,");
        show_decimal(value, wg_span_between(code.text, rest.text), out);
    }
    while (rest.size)
        if (!wg_span_skip_one_of(&rest, PLACEHOLDERS))
            put_next(&rest, out);
}

void wg_show_number(double value, const char *format, bool is_from_1904, wg_buffer *out)
{
    const double last_day = 2958465, most_exact = 1e15;
    wg_span code = wg_span_of(format), negative = from_first(code, ";");
    code = wg_span_between(code.text, negative.text);
    bool is_general = from_first(code, "GgEe@").size || !(fabs(value) < most_exact);
    if (!is_general && from_first(code, "ymdhsYMDHS").size && value >= 0 && value <= last_day) {
        show_date(value, code, is_from_1904, out);
    } else if (!is_general && from_first(code, PLACEHOLDERS).size) {
        wg_buffer_put(out, value < 0 ? "-" : "");
        show_figures(fabs(value), code, out);
    } else {
        wg_buffer_format(out, "%.*g", value == floor(value) ? MOST_DECIMALS : 10, value);
    }
}
