/* Reading prose, whose longer words are hidden. */
#ifndef WG_WORDS_READER_PASSAGE_H
#define WG_WORDS_READER_PASSAGE_H

#include "words/reader/draft.h"
#include "words/reader/section.h"

/* Adds one list that is like the model. A short first line is its title, unless it has one. */
wg_status wg_read_passage(wg_draft *draft, const wg_section *section, wg_draft_list *model);

#endif
