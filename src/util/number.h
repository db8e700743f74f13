/* Numbers and dates, as flags, options and saved puzzles give them. On false, nothing is stored. */
#ifndef WG_UTIL_NUMBER_H
#define WG_UTIL_NUMBER_H

#include "util/base.h"

/* Reads a number from 1 to `most`, and steps over it. */
bool wg_read_count(const char **at, int most, int *count);

/* Text of digits alone. */
bool wg_parse_number(const char *text, uint64_t *number);

/* From YYYY-MM-DD to the number YYYYMMDD. */
bool wg_parse_date(const char *text, int *date);

/* Counts the days up to such a date. */
int wg_day_number(int date);

enum { WG_SUNDAY = 6, WG_DAYS_A_WEEK };

/* Of such a count. Monday is 0. */
static inline int wg_weekday(int day)
{
    return (day + 1) % WG_DAYS_A_WEEK;
}

/* Two of uint32_t, for qsort. */
int wg_compare_indices(const void *left, const void *right);

#endif
