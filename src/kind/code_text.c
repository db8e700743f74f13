#include "kind/code_text.h"

#include "core/random.h"

typedef struct pieces {
    char *text;
    bool *is_cut; /* by character: a piece ends before it */
    size_t size;
} pieces;

uint32_t wg_code_check_of(wg_span code)
{
    return (uint32_t)(wg_hash(code.text, code.size) >> (64 - WG_CHECK_DIGITS * WG_DIGIT_BITS));
}

/* Its value, or -1. */
static int digit_in(const char *digits, char digit)
{
    const char *at = digit ? strchr(digits, wg_ascii_upper(digit)) : NULL;
    return at ? (int)(at - digits) : -1;
}

/* Removes and returns the next character, with an escape undone: %2E, %252E or &amp;. */
static char next_character(const char **text)
{
    static const char hex[] = "0123456789ABCDEF";
    char c = *(*text)++;
    size_t name = c == '&' ? strspn(*text, "#0123456789abcdefghijklmnopqrstuvwxyz") : 0;
    if (name && (*text)[name] == ';')
        *text += name;
    for (; c == '%' && digit_in(hex, (*text)[0]) >= 0 && digit_in(hex, (*text)[1]) >= 0; *text += 2)
        c = (char)(16 * digit_in(hex, (*text)[0]) + digit_in(hex, (*text)[1]));
    return wg_ascii_upper(c);
}

static void cut_up(const char *text, pieces *self)
{
    self->is_cut[0] = true;
    while (*text) {
        char c = next_character(&text);
        if (wg_is_ascii_letter(c) || wg_is_digit(c))
            self->text[self->size++] = (char)(c == 'O' ? '0' : c == 'I' || c == 'L' ? '1' : c);
        else
            self->is_cut[self->size] = true;
    }
    self->is_cut[self->size] = true;
}

static bool is_vouched_for(wg_span code)
{
    uint32_t check = 0;
    for (const char *digit = wg_span_end(code); digit < wg_span_end(code) + WG_CHECK_DIGITS;
         digit++)
        check = check << WG_DIGIT_BITS | (uint32_t)digit_in(WG_CODE_DIGITS, *digit);
    return check == wg_code_check_of(code);
}

wg_span wg_code_in_text(const char *text, wg_pool *pool)
{
    enum { OPENING = 2 };
    int64_t patience = INT64_C(4) * WG_MAX_INPUT; /* in characters looked at */
    pieces self = {WG_NEW(pool, char, strlen(text) + 1), WG_NEW(pool, bool, strlen(text) + 1), 0};
    if (!self.text || !self.is_cut)
        return wg_span_of("");
    cut_up(text, &self);
    for (const char *start = self.text; *start && patience > 0; start++) {
        const bool *is_cut = self.is_cut + (start - self.text);
        if (!is_cut[0] || !wg_is_ascii_letter(start[0]) || !wg_is_digit(start[1]))
            continue;
        size_t size = 1 + strspn(start + 1, WG_CODE_DIGITS);
        for (; size >= OPENING + WG_CHECK_DIGITS && patience > 0; size--) {
            wg_span code = {start, size - WG_CHECK_DIGITS};
            patience -= is_cut[size] ? (int64_t)size : 1;
            if (is_cut[size] && is_vouched_for(code))
                return code;
        }
    }
    return wg_span_of("");
}
