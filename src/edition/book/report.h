/* What a publisher should know before the upload. */
#ifndef WG_EDITION_BOOK_REPORT_H
#define WG_EDITION_BOOK_REPORT_H

#include "edition/sheets/entry.h"

void wg_report_on_book(wg_document *document, wg_entries entries, wg_outcome outcome);

#endif
