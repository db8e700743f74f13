/* Reading a file: bytes to text, text to a draft, and the draft to lists. */
#ifndef WG_WORDS_READER_READ_H
#define WG_WORDS_READER_READ_H

#include "words/draft/draft.h"

/* wg_list_read for the words that go with a grid. A title is less likely there, and if
 * there are no words it gives NULL and no error. */
wg_status wg_read_words_of_grid(const wg_options *options, const char *name, wg_span text,
                                wg_list **list, wg_error *error);

/* Reads a file into an empty draft. */
wg_status wg_draft_file(wg_draft *draft, wg_span bytes);

#endif
