/* What the user should know of some puzzles before handing them out. */
#ifndef WG_EDITION_SHEETS_WARNINGS_H
#define WG_EDITION_SHEETS_WARNINGS_H

#include "edition/sheets/entry.h"

/* Warns of answers that show, of lists that run on, and of all that a book's seller must know. */
void wg_warn_of_layout(wg_document *document, wg_entries entries, wg_outcome outcome,
                       wg_audience audience);

/* Tells of what was asked for that HTML has no place for. */
void wg_warn_of_html(const wg_options *options);

#endif
