/* The words that a grid must never spell by chance. */
#ifndef WG_WORDS_BLOCKED_H
#define WG_WORDS_BLOCKED_H

#include "words/list.h"

/* The blocked words for puzzles of a list, folded by its rules: the user's own and, unless
 * switched off, those of its language, of each script in it, and of English. */
wg_status wg_blocked_new(const wg_list *words, const wg_options *options, wg_list **blocked,
                         wg_error *error);

#endif
