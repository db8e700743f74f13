/* A borrowed stretch of UTF-8 text. {0} is an empty one, so nothing adds 0 to its pointer. */
#ifndef WG_UTIL_SPAN_H
#define WG_UTIL_SPAN_H

#include "util/utf8.h"

#include <string.h>

typedef struct wg_span {
    const char *text;
    size_t size;
} wg_span;

static inline wg_span wg_span_of(const char *text)
{
    return (wg_span){text, strlen(text)};
}

static inline wg_span wg_span_between(const char *start, const char *end)
{
    return (wg_span){start, (size_t)(end - start)};
}

static inline const char *wg_span_end(wg_span span)
{
    return span.size ? span.text + span.size : span.text;
}

static inline wg_span wg_span_after(wg_span span, size_t skipped)
{
    return skipped ? (wg_span){span.text + skipped, span.size - skipped} : span;
}

/* Removes and returns the first character; 0 if there is none. */
static inline uint32_t wg_span_next(wg_span *span)
{
    const char *end = wg_span_end(*span);
    uint32_t code_point = span->size ? wg_utf8_next(&span->text, end) : 0;
    span->size = (size_t)(end - span->text);
    return code_point;
}

static inline uint32_t wg_span_first(wg_span span)
{
    return wg_span_next(&span);
}

/* The last character; 0 if there is none. */
uint32_t wg_span_last(wg_span span);

bool wg_span_equals(wg_span a, wg_span b);

/* Removes a prefix, in any ASCII case, if it is there. */
bool wg_span_skip(wg_span *span, const char *prefix);

/* Removes the first character if it is one of the set. */
bool wg_span_skip_one_of(wg_span *span, const char *set);

/* Without the characters of the set at its start, at its end, or at both. */
wg_span wg_span_trim_start(wg_span span, const char *set);
wg_span wg_span_trim_end(wg_span span, const char *set);
wg_span wg_span_trim(wg_span span, const char *set);

/* Removes and returns the text before the first character of the set, and removes that too. */
wg_span wg_span_cut(wg_span *span, const char *set);

/* Removes and returns the next run of characters that are not in the set; empty at the end. */
wg_span wg_span_token(wg_span *span, const char *set);

size_t wg_span_count_tokens(wg_span span, const char *set);
size_t wg_span_count_characters(wg_span span);

/* Where some text first stands within the span, or NULL. It is not empty. */
const char *wg_span_find(wg_span span, wg_span sought);

/* Whether any character is in the set. */
bool wg_span_has(wg_span span, const char *set);

#endif
