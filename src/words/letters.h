/* Cutting text into letters as a reader sees them. */
#ifndef WG_WORDS_LETTERS_H
#define WG_WORDS_LETTERS_H

#include "core/span.h"

/* Replaces the contents of `letters` with a wg_grapheme for each letter of the text, and for each
 * thing that is none. */
void wg_split_letters(const wg_text_services *services, wg_span text, wg_buffer *letters);

/* The small form of a capital of the Latin, Greek, Cyrillic or Armenian script; any other character
 * is returned as it is. It is enough for matching names, and needs no host. */
uint32_t wg_small_letter(uint32_t c);
bool wg_equals_in_any_case(wg_span a, wg_span b);

/* Whether a joiner after this character is part of the spelling, as in Sinhala's ශ්‍රී.
 */
static inline bool wg_spells_with_joiner(uint32_t c)
{
    return c == 0xDCA;
}

#endif
