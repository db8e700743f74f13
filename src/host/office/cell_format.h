/* A number as a spreadsheet shows it, by the format codes of ECMA-376, part 1, 18.8.30 and 31. Only
 * those that a word list needs are followed: dates, times, decimals, percentages and fractions. */
#ifndef WG_HOST_OFFICE_CELL_FORMAT_H
#define WG_HOST_OFFICE_CELL_FORMAT_H

#include "util/span.h"

/* The code that a workbook means by a number for which it gives none. */
const char *wg_built_in_format(unsigned long id);

typedef struct wg_calendar {
    const char *language; /* of months and weekdays, where a format names none */
    bool is_from_1904;    /* or else dates count days from 1900 */
} wg_calendar;

/* Appends the number. False if the format is not followed, and the number is plain. */
bool wg_show_number(double value, const char *format, wg_calendar calendar, wg_buffer *out);

/* Each host defines this. It appends the name of the month or the weekday at some seconds since
 * 1970. The pattern is Unicode's LLL, LLLL, ccc or cccc, or MMMM for a month beside its day. */
void wg_put_date_name(const char *language, const char *pattern, double seconds, wg_buffer *out);

#endif
