/* The link from a sheet to its puzzle on a hosted page, for the option qr. */
#ifndef WG_EDITION_SHEETS_LINK_H
#define WG_EDITION_SHEETS_LINK_H

#include "edition/sheets/entry.h"

/* "" after a failure. */
const char *wg_link_to(wg_document *document, const wg_entry *entry);

/* Sets the entry's `qr`, if the options ask for one. */
void wg_fill_qr(wg_document *document, wg_entry *entry);

/* Puts it in the far corner, and moves the flow past it. Returns the strip beside it, which is the
 * whole flow if the options ask for none. Until it is filled, it takes the room of a usual one. */
wg_flow wg_put_qr(wg_flow *flow, const wg_entry *entry);

#endif
