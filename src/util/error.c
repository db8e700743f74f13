#include "util/error.h"

#include "util/utf8.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void wg_error_set(wg_error *error, wg_status status, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    wg_utf8_make_printable(error->message);
    error->status = status;
    error->option[0] = error->value[0] = '\0';
}

void wg_error_prefix(wg_error *error, const char *format, ...)
{
    if (!error)
        return;
    char joined[2 * sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(joined, sizeof error->message, format, arguments);
    va_end(arguments);
    memcpy(joined + strlen(joined), error->message, strlen(error->message) + 1);
    joined[sizeof error->message - 1] = '\0';
    memcpy(error->message, joined, strlen(joined) + 1);
    wg_utf8_make_printable(error->message);
}

void wg_error_blame(wg_error *error, const char *option, const char *value)
{
    if (!error)
        return;
    snprintf(error->option, sizeof error->option, "%s", option);
    snprintf(error->value, sizeof error->value, "%s", value ? value : "");
}

wg_short_text wg_excerpt_bytes(const char *text, size_t size)
{
    wg_short_text excerpt;
    size_t kept = WG_MIN(size, sizeof excerpt.text - sizeof "…");
    while (kept > 0 && kept < size && wg_utf8_continues(text[kept]))
        kept--;
    snprintf(excerpt.text, sizeof excerpt.text, "%.*s%s", (int)kept, text, kept < size ? "…" : "");
    return excerpt;
}

wg_short_text wg_excerpt(const char *text)
{
    return wg_excerpt_bytes(text, strlen(text));
}

wg_short_text wg_number_text(uint64_t number)
{
    wg_short_text digits;
    snprintf(digits.text, sizeof digits.text, "%" PRIu64, number);
    return digits;
}

wg_long_text wg_phrase(const char *format, ...)
{
    wg_long_text words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}
