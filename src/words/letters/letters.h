/* Cutting text into letters as a reader sees them. */
#ifndef WG_WORDS_LETTERS_LETTERS_H
#define WG_WORDS_LETTERS_LETTERS_H

#include "core/host.h"

/* Replaces the contents of `letters` with a wg_grapheme for each letter of the text, and for each
 * thing that is none. */
void wg_split_letters(const wg_text_services *services, wg_span text, wg_buffer *letters);

bool wg_equals_in_any_case(wg_span a, wg_span b);

/* Whether a joiner after this character is part of the spelling, as in Sinhala's ශ්‍රී.
 */
static inline bool wg_spells_with_joiner(uint32_t c)
{
    return c == 0xDCA;
}

#endif
