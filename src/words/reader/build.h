/* From a draft to finished lists: cells, merged repeats, and long lists split. */
#ifndef WG_WORDS_READER_BUILD_H
#define WG_WORDS_READER_BUILD_H

#include "words/reader/draft.h"

/* Gives the first list, which the caller frees even after a failure. */
wg_status wg_build_lists(wg_draft *draft, wg_list **first);

#endif
