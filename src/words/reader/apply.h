/* Reading a section into the draft. */
#ifndef WG_WORDS_READER_APPLY_H
#define WG_WORDS_READER_APPLY_H

#include "words/reader/choose.h"
#include "words/reader/draft.h"

/* Chooses the section's reading and follows it through all the rows. Its lists start as copies of
 * the model, which gains the settings that stand above them. */
wg_status wg_read_section(wg_draft *draft, wg_chooser *chooser, const wg_section *section,
                          wg_draft_list *model);

#endif
