/* The user's corrections to a reading, from the option roles. */
#ifndef WG_WORDS_DRAFT_CORRECT_H
#define WG_WORDS_DRAFT_CORRECT_H

#include "words/draft/draft.h"

/* Gives the fields their corrected roles, and makes the draft's lists anew from them. */
wg_status wg_correct_draft(wg_draft *draft);

#endif
