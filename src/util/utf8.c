#include "util/utf8.h"

#include <string.h>

uint32_t wg_utf8_next(const char **at, const char *end)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)*(*at)++;
    if (lead < 0x80)
        return lead;
    int more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead > 0xF4 || end - *at < more)
        return WG_BAD_UTF8;
    uint32_t code_point = lead & (0x3FU >> more);
    for (int i = 0; i < more; i++) {
        if (!wg_utf8_continues((*at)[i]))
            return WG_BAD_UTF8;
        code_point = code_point << 6 | ((unsigned char)(*at)[i] & 0x3FU);
    }
    if (code_point < least[more] || code_point > 0x10FFFF || code_point >> 11 == 0xD800 >> 11)
        return WG_BAD_UTF8;
    *at += more;
    return code_point;
}

uint32_t wg_utf8_first(const char *text)
{
    const char *end = text;
    while (*end && end - text < 4)
        end++;
    return *text ? wg_utf8_next(&text, end) : 0;
}

size_t wg_utf8_encode(uint32_t code_point, char out[static 4])
{
    static const uint32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = code_point < 0x80 ? 1 : code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, code_point >>= 6)
        out[i] = (char)(0x80 | (code_point & 0x3F));
    out[0] = (char)(lead[size] | code_point);
    return size;
}

size_t wg_utf8_valid_prefix(const char *text, size_t size)
{
    for (const char *at = text, *end = text + size; at < end;)
        if (wg_utf8_next(&at, end) == WG_BAD_UTF8)
            return (size_t)(at - 1 - text);
    return size;
}

bool wg_utf8_contains(const char *set, uint32_t code_point)
{
    if (code_point < 0x80)
        return code_point && strchr(set, (int)code_point);
    char wanted[5] = "";
    wg_utf8_encode(code_point, wanted);
    return strstr(set, wanted);
}

static bool forces_direction(uint32_t code_point)
{
    return (code_point >= 0x202A && code_point <= 0x202E) || code_point == 0x2066 ||
           code_point == 0x2067;
}

void wg_utf8_make_printable(char *text)
{
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        const char *start = at;
        uint32_t code_point = wg_utf8_next(&at, end);
        if (code_point == WG_BAD_UTF8 || wg_is_control(code_point) || forces_direction(code_point))
            memset(text + (start - text), code_point == '\t' ? ' ' : '?', (size_t)(at - start));
    }
}

bool wg_is_ascii(const char *text, size_t size)
{
    unsigned char all = 0;
    for (size_t i = 0; i < size; i++)
        all |= (unsigned char)text[i];
    return all < 0x80;
}

bool wg_is_space(uint32_t code_point)
{
    return code_point == ' ' || code_point == 0xA0 || code_point == 0x1680 ||
           (code_point >= 0x2000 && code_point <= 0x200A) || code_point == 0x202F ||
           code_point == 0x205F || code_point == 0x2800 || code_point == 0x3000;
}

bool wg_equals_ignoring_case(const char *a, const char *b)
{
    while (*a && wg_ascii_lower(*a) == wg_ascii_lower(*b))
        a++, b++;
    return *a == *b;
}
