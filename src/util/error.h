/* Filling a wg_error. */
#ifndef WG_UTIL_ERROR_H
#define WG_UTIL_ERROR_H

#include "util/base.h"

/* Describes a failure and evaluates to its status. */
#define WG_FAIL(error, status, ...) (wg_error_set(error, status, __VA_ARGS__), (wg_status)(status))
#define WG_OUT_OF_MEMORY(error) WG_FAIL(error, WG_NO_MEMORY, "out of memory")

/* Likewise, with the option at fault and, unless it is NULL, a value that would work. */
#define WG_FAIL_OPTION(error, status, option, value, ...)                                          \
    (wg_error_set(error, status, __VA_ARGS__), wg_error_blame(error, option, value),               \
     (wg_status)(status))

/* The message is made safe to print, whatever the arguments hold. */
void wg_error_set(wg_error *error, wg_status status, const char *format, ...) WG_PRINTF(3, 4);

/* Puts the place of a failure before its message. */
void wg_error_prefix(wg_error *error, const char *format, ...) WG_PRINTF(2, 3);

/* Records the option at fault and, unless it is NULL, a value that would work. */
void wg_error_blame(wg_error *error, const char *option, const char *value);

/* A user's text, cut short enough to quote. Use it in place: wg_excerpt(text).text */
typedef struct wg_short_text {
    char text[80];
} wg_short_text;

wg_short_text wg_excerpt(const char *text);
wg_short_text wg_excerpt_bytes(const char *text, size_t size);

/* A number as the value of an option. */
wg_short_text wg_number_text(uint64_t number);

/* Some formatted words. Use it in place: wg_phrase("use --pick %d", count).text */
typedef struct wg_long_text {
    char text[256];
} wg_long_text;

wg_long_text wg_phrase(const char *format, ...) WG_PRINTF(1, 2);

#endif
