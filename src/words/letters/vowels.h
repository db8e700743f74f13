/* Which cells are vowels. Hebrew, Arabic and the scripts of Asia have none that stand alone. */
#ifndef WG_WORDS_LETTERS_VOWELS_H
#define WG_WORDS_LETTERS_VOWELS_H

#include "words/list.h"

bool wg_is_vowel(const wg_list *list, wg_cell cell);

#endif
