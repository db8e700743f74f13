/* Worksheets: a sheet for each pupil, and then the keys. */
#ifndef WG_EDITION_SHEETS_SHEETS_H
#define WG_EDITION_SHEETS_SHEETS_H

#include "edition/sheets/entry.h"

void wg_lay_out_sheets(wg_document *document, wg_entries entries, wg_outcome *outcome);

/* Each figure alone, on a clear page of its own size. */
void wg_lay_out_figures(wg_document *document, wg_entries entries, bool has_puzzles, bool has_keys);

/* A trial flow for the body of an entry's sheet. */
wg_flow wg_expect_sheet(wg_document *document, const wg_entry *entry);

#endif
