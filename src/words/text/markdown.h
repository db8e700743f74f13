/* Markdown, as the plain lines that the reader takes. */
#ifndef WG_WORDS_TEXT_MARKDOWN_H
#define WG_WORDS_TEXT_MARKDOWN_H

#include "util/span.h"

/* By the file's name, or by what no plain list has. */
bool wg_is_markdown(const char *name, wg_span text);

/* Appends tidy text without its markup, with each line at its own number wherever it can be.
 * Headings keep their #, an item is one line with a bullet, and a table has tabs. */
void wg_flatten_markdown(wg_span text, wg_buffer *out);

#endif
