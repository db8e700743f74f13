/* How large a grid may be, so that it shares a page with its list. It is worked out from estimated
 * widths, so every format and every machine has the same puzzle. */
#ifndef WG_EDITION_SHEETS_ROOM_H
#define WG_EDITION_SHEETS_ROOM_H

#include "edition/sheets/entry.h"

/* Sets the options' `fit`, unless it is given, and their `room`. */
wg_status wg_find_room(wg_options *options, const wg_kind *kind, const wg_list *list,
                       const wg_looks *looks, wg_report *report);

/* The side of the largest square of ordinary letters that a kind's figure can have on the pages. */
int wg_side_that_fits(const wg_options *options, const wg_kind *kind);

/* Adds the ways in which an entry would come to fit its page. */
void wg_advise_on_room(const wg_options *options, const wg_entry *entry, wg_report *report);

#endif
