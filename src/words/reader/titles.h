/* Telling a title from a word. */
#ifndef WG_WORDS_READER_TITLES_H
#define WG_WORDS_READER_TITLES_H

#include "words/reader/names.h"
#include "words/reader/rows.h"

/* A row as a title: without the empty fields and quotes that a spreadsheet adds. */
wg_field wg_title_of(wg_span row);

/* Recognises "Title: …" and "# …". The rank is the number of #, or 0 for the former. */
bool wg_is_marked_title(wg_span row, wg_field *title, size_t *rank);

/* Decides whether the rows open with a title that nobody marked, and if so removes it.
 * `separator` is that of the table that the rows form, or NULL. */
bool wg_take_title(const wg_namer *namer, wg_rows *rows, const wg_separator *separator,
                   wg_field *title);

/* "-----" or "|---|---|": what underlines a title or a header. */
bool wg_is_underline(wg_span row);

#endif
