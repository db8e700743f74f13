#include "util/number.h"

#include "util/utf8.h"

/* Reads a decimal number of at most `most`, and steps over it. */
static bool read_number(const char **at, uint64_t most, uint64_t *number)
{
    const char *start = *at;
    for (*number = 0; wg_is_digit(**at); ++*at) {
        uint64_t digit = (uint64_t)(**at - '0');
        if (*number > (most - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return *at > start;
}

bool wg_read_count(const char **at, int most, int *count)
{
    uint64_t number;
    if (!read_number(at, (uint64_t)most, &number) || number == 0)
        return false;
    *count = (int)number;
    return true;
}

bool wg_parse_number(const char *text, uint64_t *number)
{
    uint64_t value;
    if (!read_number(&text, UINT64_MAX, &value) || *text)
        return false;
    *number = value;
    return true;
}

bool wg_parse_date(const char *text, int *date)
{
    static const int days[] = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int year, month, day;
    if (!wg_read_count(&text, 9999, &year) || year < 1000 || *text++ != '-' ||
        !wg_read_count(&text, 12, &month) || *text++ != '-' ||
        !wg_read_count(&text, days[month - 1], &day) || *text)
        return false;
    if (month == 2 && day == 29 && (year % 4 || (year % 100 == 0 && year % 400)))
        return false;
    *date = 10000 * year + 100 * month + day;
    return true;
}

int wg_compare_indices(const void *left, const void *right)
{
    return WG_COMPARE(*(const uint32_t *)left, *(const uint32_t *)right);
}

/* Its years start in March, so that a leap day comes last, and its months then run in a pattern of
 * 153 days to five. */
int wg_day_number(int date)
{
    int month = (date / 100 % 100 + 9) % 12, year = date / 10000 - (month >= 10);
    return 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + date % 100;
}
