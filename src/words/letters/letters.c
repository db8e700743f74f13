/* The host gives Unicode's grapheme clusters, which are made for moving a cursor. They leave some
 * vowel signs standing alone and cut some stacks of consonants apart, and hosts differ in which.
 * Those pieces are joined here. */
#include "words/letters/letters.h"

#include "util/buffer.h"

/* The spacing signs of Myanmar and Tai Tham that Unicode's annex 29 keeps out of clusters. */
static bool is_loose_sign(uint32_t c)
{
    static const uint16_t ranges[][2] = {{0x102B, 0x102C}, {0x1038, 0x1038}, {0x1062, 0x1064},
                                         {0x1067, 0x106D}, {0x1083, 0x1083}, {0x1087, 0x108C},
                                         {0x108F, 0x108F}, {0x109A, 0x109C}, {0x1A61, 0x1A61},
                                         {0x1A63, 0x1A64}, {0xAA7B, 0xAA7B}, {0xAA7D, 0xAA7D}};
    for (size_t i = 0; i < WG_COUNT(ranges) && ranges[i][0] <= c; i++)
        if (c <= ranges[i][1])
            return true;
    return false;
}

/* Whether it binds the next consonant to its own. Tamil's dot and a bare Sinhala flag don't. */
static bool ends_in_binder(wg_span letter)
{
    static const uint16_t binders[] = {0x94D, 0x9CD,  0xA4D,  0xACD,  0xB4D,  0xC4D, 0xCCD,
                                       0xD4D, 0x1039, 0x17D2, 0x1A60, 0x1B44, 0xA9C0};
    uint32_t last = wg_span_last(letter);
    if (last == 0x200D)
        return wg_spells_with_joiner(wg_span_last(wg_span_trim_end(letter, "\u200D")));
    for (size_t i = 0; i < WG_COUNT(binders) && binders[i] <= last; i++)
        if (last == binders[i])
            return true;
    return false;
}

void wg_split_letters(const wg_text_services *services, wg_span text, wg_buffer *letters)
{
    letters->size = 0;
    services->split(text.text, text.size, letters);
    wg_grapheme *all = (void *)letters->data;
    size_t count = letters->failed ? 0 : letters->size / sizeof *all, kept = 0;
    wg_span previous = {text.text, 0};
    for (size_t i = 0; i < count; i++) {
        wg_span next = {wg_span_end(previous), all[i].size};
        bool joins = kept && all[kept - 1].is_letter &&
                     (all[i].is_letter ? next.size > 1 && ends_in_binder(previous)
                                       : is_loose_sign(wg_span_first(next)));
        if (joins) {
            all[kept - 1].size += all[i].size;
            all[kept - 1].columns = (uint16_t)(all[kept - 1].columns + all[i].columns);
        } else {
            all[kept++] = all[i];
        }
        previous = next;
    }
    letters->size = kept * sizeof *all;
}

bool wg_equals_in_any_case(wg_span a, wg_span b)
{
    while (a.size && b.size)
        if (wg_small_letter(wg_span_next(&a)) != wg_small_letter(wg_span_next(&b)))
            return false;
    return !a.size && !b.size;
}
