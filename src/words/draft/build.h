/* From a draft to finished lists. Every check of an entry or a setting is here. */
#ifndef WG_WORDS_DRAFT_BUILD_H
#define WG_WORDS_DRAFT_BUILD_H

#include "words/draft/draft.h"

/* Ends a public call, whose drafting ended with `status`. It frees the draft and sends the report.
 */
wg_status wg_build_lists(wg_draft *draft, wg_status status, wg_list **first, wg_error *error);

#endif
