/* A list with the letters of each word mixed. */
#ifndef WG_WORDS_ANAGRAM_H
#define WG_WORDS_ANAGRAM_H

#include "words/list.h"

/* A text for each word, in the pool; or NULL without memory. A word is mixed in the same way
 * wherever it is shown. No blocked or listed word can be read in it, unless its letters have no
 * other order. Options: block, no-block, case. */
const char **wg_anagrams_of(const wg_list *list, const wg_options *options, wg_pool *pool);

#endif
