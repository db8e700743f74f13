/* UTF-8, and the few classes of characters that need no Unicode library. */
#ifndef WG_UTIL_UTF8_H
#define WG_UTIL_UTF8_H

#include "util/base.h"

#define WG_BAD_UTF8 UINT32_MAX

/* Reads the character at *at, which is before `end`, and steps over it.
 * A byte that starts no valid character gives WG_BAD_UTF8. */
uint32_t wg_utf8_next(const char **at, const char *end);

/* The first character of a string, or 0. */
uint32_t wg_utf8_first(const char *text);

/* Returns the number of bytes written. */
size_t wg_utf8_encode(uint32_t code_point, char out[static 4]);

/* The number of bytes before the first invalid one. */
size_t wg_utf8_valid_prefix(const char *text, size_t size);

/* Whether a string of characters holds this one. */
bool wg_utf8_contains(const char *set, uint32_t code_point);

/* Overwrites with '?' invalid bytes, control characters, and what would reorder the rest of a line.
 */
void wg_utf8_make_printable(char *text);

bool wg_is_ascii(const char *text, size_t size);
bool wg_is_space(uint32_t code_point);

/* Compares without regard to the case of ASCII letters. */
bool wg_equals_ignoring_case(const char *a, const char *b);

static inline bool wg_utf8_continues(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static inline bool wg_is_control(uint32_t code_point)
{
    return code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0);
}

static inline bool wg_is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline char wg_ascii_lower(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte);
}

static inline char wg_ascii_upper(char byte)
{
    return (char)(byte >= 'a' && byte <= 'z' ? byte - ('a' - 'A') : byte);
}

static inline bool wg_is_ascii_letter(char byte)
{
    return wg_ascii_lower(byte) != wg_ascii_upper(byte);
}

#endif
