/* The engine's text services, over ICU. */
#include "core/host.h"
#include "util/buffer.h"

#include <pthread.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>
#include <unicode/utext.h>
#include <unicode/utf8.h>

/* Maps UTF-16 to UTF-16 in ICU's manner: it returns the length that it needs. */
typedef int32_t mapping(int mode, const UChar *text, int32_t length, UChar *out, int32_t capacity,
                        UErrorCode *status);

static const UNormalizer2 *normaliser_for(int form, UErrorCode *status)
{
    return form == WG_NFC   ? unorm2_getNFCInstance(status)
           : form == WG_NFD ? unorm2_getNFDInstance(status)
                            : unorm2_getNFKDInstance(status);
}

static int32_t map_form(int form, const UChar *text, int32_t length, UChar *out, int32_t capacity,
                        UErrorCode *status)
{
    return unorm2_normalize(normaliser_for(form, status), text, length, out, capacity, status);
}

static int32_t map_case(int upper, const UChar *text, int32_t length, UChar *out, int32_t capacity,
                        UErrorCode *status)
{
    return (upper ? u_strToUpper : u_strToLower)(out, capacity, text, length, "", status);
}

static UChar *reserve_units(wg_buffer *buffer, int32_t count)
{
    return (UChar *)(void *)wg_buffer_reserve(buffer, (size_t)count * sizeof(UChar));
}

static void apply(mapping *map, int mode, const char *text, size_t size, wg_buffer *out)
{
    wg_buffer source = {0}, mapped = {0};
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = 0, written = 0;
    UChar *from = reserve_units(&source, (int32_t)size);
    u_strFromUTF8(from, (int32_t)size, &length, text, (int32_t)size, &status);

    UErrorCode sizing = status;
    int32_t needed = map(mode, from, length, NULL, 0, &sizing);
    UChar *to = reserve_units(&mapped, needed);
    map(mode, from, length, to, needed, &status);

    char *room = wg_buffer_reserve(out, 3 * (size_t)needed);
    u_strToUTF8(room, 3 * needed, &written, to, needed, &status);
    if (U_SUCCESS(status))
        out->size += (size_t)written;
    else
        out->failed = true;
    wg_buffer_free(&source);
    wg_buffer_free(&mapped);
}

/* Sorting a run of accents takes quadratic time, so long text goes in pieces. They end where that
 * changes nothing, or else in a run far longer than any letter may have. */
static void normalise(wg_form form, const char *text, size_t size, wg_buffer *out)
{
    enum { PIECE = 512 };
    UErrorCode status = U_ZERO_ERROR;
    const UNormalizer2 *normaliser = normaliser_for((int)form, &status);
    out->failed |= !normaliser;
    for (wg_span rest = {text, size}; rest.size && !out->failed;) {
        wg_span after = wg_span_after(rest, WG_MIN(rest.size, PIECE));
        while (after.size && wg_utf8_continues(*after.text))
            after = wg_span_after(after, 1);
        for (int i = 0; i < PIECE && after.size &&
                        !unorm2_hasBoundaryBefore(normaliser, (UChar32)wg_span_first(after));
             i++)
            wg_span_next(&after);
        apply(map_form, (int)form, rest.text, rest.size - after.size, out);
        rest = after;
    }
}

static void change_case(bool upper, const char *text, size_t size, wg_buffer *out)
{
    apply(map_case, upper, text, size, out);
}

uint32_t wg_host_small_letter(uint32_t c)
{
    return (uint32_t)u_tolower((UChar32)c);
}

/* As wcwidth counts them, but in any locale. */
static int columns_of(UChar32 c)
{
    int syllable_part = u_getIntPropertyValue(c, UCHAR_HANGUL_SYLLABLE_TYPE);
    if ((U_GET_GC_MASK(c) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) ||
        syllable_part == U_HST_VOWEL_JAMO || syllable_part == U_HST_TRAILING_JAMO)
        return 0;
    int width = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

static wg_grapheme describe(const uint8_t *text, int32_t size)
{
    wg_grapheme grapheme = {.size = (uint32_t)size};
    for (int32_t at = 0; at < size;) {
        bool first = at == 0;
        UChar32 c;
        U8_NEXT_OR_FFFD(text, at, size, c);
        if (first)
            grapheme.is_letter =
                (U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_ND_MASK | U_GC_NL_MASK)) > 0;
        grapheme.columns = (uint16_t)(grapheme.columns + columns_of(c));
    }
    return grapheme;
}

/* Opening an iterator is slow and cloning one is quick. */
static UBreakIterator *prototype;

static void open_prototype(void)
{
    UErrorCode status = U_ZERO_ERROR;
    prototype = ubrk_open(UBRK_CHARACTER, "", NULL, 0, &status);
}

static void split_by_rules(const char *text, size_t size, wg_buffer *out)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_prototype);
    UErrorCode status = prototype ? U_ZERO_ERROR : U_MEMORY_ALLOCATION_ERROR;
    UText source = UTEXT_INITIALIZER;
    utext_openUTF8(&source, text, (int64_t)size, &status);
    UBreakIterator *breaks = ubrk_clone(prototype, &status);
    if (U_SUCCESS(status))
        ubrk_setUText(breaks, &source, &status);
    if (U_FAILURE(status))
        out->failed = true;
    for (int32_t start = 0, end; !out->failed && (end = ubrk_next(breaks)) != UBRK_DONE;
         start = end) {
        wg_grapheme grapheme = describe((const uint8_t *)text + start, end - start);
        wg_buffer_append(out, &grapheme, sizeof grapheme);
    }
    ubrk_close(breaks);
    utext_close(&source);
}

/* In most words no character can join another, and the iterator is not needed. */
static void split(const char *text, size_t size, wg_buffer *out)
{
    size_t before = out->size;
    for (wg_span rest = {text, size}; rest.size;) {
        const char *start = rest.text;
        int property =
            u_getIntPropertyValue((UChar32)wg_span_next(&rest), UCHAR_GRAPHEME_CLUSTER_BREAK);
        if (property != U_GCB_OTHER && property != U_GCB_LV && property != U_GCB_LVT) {
            out->size = before;
            split_by_rules(text, size, out);
            return;
        }
        wg_grapheme grapheme = describe((const uint8_t *)start, (int32_t)(rest.text - start));
        wg_buffer_append(out, &grapheme, sizeof grapheme);
    }
}

const wg_text_services *wg_icu(void)
{
    static const wg_text_services services = {normalise, change_case, split};
    return &services;
}
