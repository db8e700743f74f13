/* The words that a grid must never spell by chance. */
#ifndef WG_WORDS_BLOCKED_H
#define WG_WORDS_BLOCKED_H

#include "words/list.h"

/* The fewest letters that a word of a foreign language must have to be blocked. */
enum { WG_SHORT_FOREIGN = 3, WG_LONG_FOREIGN = 4, WG_NO_FOREIGN = WG_MAX_WORD_CELLS + 1 };

/* The blocked words for puzzles of a list, in plain letters: the user's own and, unless switched
 * off, those of its language, of each script in it, and of English. If the user named no language,
 * the others of those scripts are foreign. */
wg_status wg_blocked_new(const wg_list *words, const wg_options *options, int shortest_foreign,
                         wg_list **blocked, wg_error *error);

#endif
