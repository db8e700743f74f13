/* Dividing a text file into sections at its headings, and reading each. */
#ifndef WG_WORDS_READER_OUTLINE_H
#define WG_WORDS_READER_OUTLINE_H

#include "words/reader/apply.h"

/* `common` holds what is known of every section. */
wg_status wg_read_outline(wg_draft *draft, wg_chooser *chooser, wg_section common, wg_span text);

#endif
