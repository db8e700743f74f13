/* Puzzles as tables and lists that a word processor takes as its own. */
#ifndef WG_EDITION_SHEETS_HTML_H
#define WG_EDITION_SHEETS_HTML_H

#include "edition/sheets/entry.h"

void wg_write_html(wg_document *document, wg_entries entries, wg_buffer *out);

#endif
