#include "util/span.h"

static size_t start_of_last(wg_span span)
{
    size_t start = span.size ? span.size - 1 : 0;
    while (start > 0 && wg_utf8_continues(span.text[start]))
        start--;
    return start;
}

uint32_t wg_span_last(wg_span span)
{
    return wg_span_first(wg_span_after(span, start_of_last(span)));
}

bool wg_span_equals(wg_span a, wg_span b)
{
    return a.size == b.size && (!a.size || memcmp(a.text, b.text, a.size) == 0);
}

bool wg_span_skip(wg_span *span, const char *prefix)
{
    size_t size = 0;
    for (; prefix[size]; size++)
        if (size == span->size || wg_ascii_lower(span->text[size]) != wg_ascii_lower(prefix[size]))
            return false;
    *span = wg_span_after(*span, size);
    return true;
}

bool wg_span_skip_one_of(wg_span *span, const char *set)
{
    wg_span rest = *span;
    if (!wg_utf8_contains(set, wg_span_next(&rest)))
        return false;
    *span = rest;
    return true;
}

wg_span wg_span_trim_start(wg_span span, const char *set)
{
    while (wg_span_skip_one_of(&span, set))
        continue;
    return span;
}

wg_span wg_span_trim_end(wg_span span, const char *set)
{
    while (wg_utf8_contains(set, wg_span_last(span)))
        span.size = start_of_last(span);
    return span;
}

wg_span wg_span_trim(wg_span span, const char *set)
{
    return wg_span_trim_end(wg_span_trim_start(span, set), set);
}

/* The size of the text before the first character of a set. Bytes that start none of them, which
 * are nearly all, cost one look at a table. */
static size_t size_before(wg_span span, const char *set)
{
    uint64_t starts[4] = {0};
    for (const uint8_t *at = (const uint8_t *)set; *at; at++)
        starts[*at / 64] |= (uint64_t)!wg_utf8_continues((char)*at) << *at % 64;
    size_t size = 0;
    for (; size < span.size; size++) {
        uint8_t byte = (uint8_t)span.text[size];
        if (starts[byte / 64] >> byte % 64 & 1 &&
            (byte < 0x80 || wg_utf8_contains(set, wg_span_first(wg_span_after(span, size)))))
            break;
    }
    return size;
}

wg_span wg_span_cut(wg_span *span, const char *set)
{
    wg_span piece = *span;
    if (span->size && set[0] && !set[1]) { /* one byte, as for lines */
        const char *end = memchr(span->text, *set, span->size);
        piece.size = end ? (size_t)(end - span->text) : span->size;
    } else {
        piece.size = size_before(*span, set);
    }
    *span = wg_span_after(*span, piece.size);
    wg_span_next(span);
    return piece;
}

wg_span wg_span_token(wg_span *span, const char *set)
{
    *span = wg_span_trim_start(*span, set);
    return wg_span_cut(span, set);
}

size_t wg_span_count_tokens(wg_span span, const char *set)
{
    size_t count = 0;
    while (wg_span_token(&span, set).size)
        count++;
    return count;
}

size_t wg_span_count_characters(wg_span span)
{
    size_t count = 0;
    for (size_t i = 0; i < span.size; i++)
        count += !wg_utf8_continues(span.text[i]);
    return count;
}

bool wg_span_has(wg_span span, const char *set)
{
    size_t size = span.size;
    return wg_span_cut(&span, set).size < size;
}

const char *wg_span_find(wg_span span, wg_span sought)
{
    for (const char *at; span.size >= sought.size &&
                         (at = memchr(span.text, *sought.text, span.size - sought.size + 1));) {
        if (memcmp(at, sought.text, sought.size) == 0)
            return at;
        span = wg_span_between(at + 1, wg_span_end(span));
    }
    return NULL;
}
