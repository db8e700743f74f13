/* What is settled for a whole book before any puzzle is made: which words each list gives, and the
 * size of each level's grids. */
#ifndef WG_EDITION_BOOK_PLAN_PLAN_H
#define WG_EDITION_BOOK_PLAN_PLAN_H

#include "edition/edition.h"

/* Gives a copy of the edition with those things settled, which borrows from it. A part that has a
 * fault is left as it is, to fail when it is made. Free the plan even after a failure. */
wg_status wg_plan_book(const wg_edition *edition, wg_edition *plan, wg_error *error);
void wg_free_book_plan(wg_edition *plan);

#endif
