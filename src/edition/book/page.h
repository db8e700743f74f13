/* What the pages of a book have in common: margins, a running head and a number. */
#ifndef WG_EDITION_BOOK_PAGE_H
#define WG_EDITION_BOOK_PAGE_H

#include "edition/sheets/entry.h"

enum { WG_USUAL_BOOK = 300 }; /* pages, for sizing a grid before they are known */

/* Sets the paper, and the margins of a book of so many pages. */
void wg_use_trim(wg_document *document, size_t pages);

/* Starts a numbered page. A left-hand one is headed with the book's title, and a right-hand one
 * with `section`. The reference goes at its foot. Either may be NULL. */
void wg_start_book_page(wg_flow *flow, const char *section, const char *reference);

/* Adds a blank page if the next would be on the other side. */
void wg_turn_to_side(wg_flow *flow, bool is_recto);

double wg_book_title_size(const wg_flow *flow);
const char *wg_book_title(wg_document *document, const wg_entry *first);

/* Starts the page of a puzzle, under its place and title. One that is yet to be made has no title
 * or chapter here, so that renaming it changes no grid. */
void wg_head_puzzle(wg_flow *flow, const wg_entry *entry);

/* A trial flow for the body of that page. */
wg_flow wg_expect_book_page(wg_document *document, const wg_entry *entry);

/* What stays with the grid when the list faces it. */
wg_content wg_grid_side_of(const wg_content *content);

#endif
