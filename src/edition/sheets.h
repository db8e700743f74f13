/* Worksheets: a page for each pupil, and then the keys. */
#ifndef WG_EDITION_SHEETS_H
#define WG_EDITION_SHEETS_H

#include "edition/entry.h"

void wg_lay_out_sheets(wg_document *document, wg_entries entries);

#endif
