/* What the pages of a book have in common: margins, a running head and a number. */
#ifndef WG_EDITION_BOOK_PAGE_H
#define WG_EDITION_BOOK_PAGE_H

#include "edition/sheets/entry.h"

enum { WG_USUAL_BOOK = 300 }; /* pages, for sizing a grid before they are known */

/* Sets the paper, and the margins of a book of so many pages. */
void wg_use_trim(wg_document *document, size_t pages);

/* Starts a numbered page. A left-hand one is headed with the book's title, and a right-hand one
 * with `section`, but large print has no room for those. The reference goes at its foot. Either may
 * be NULL. */
void wg_start_book_page(wg_flow *flow, const char *section, const char *reference);

/* Starts a page under a title. */
wg_flow wg_start_section(wg_document *document, const wg_entry *first, const char *title);

/* Starts a page of solutions. It needs no context. */
void wg_start_solutions_page(const void *context, wg_flow *flow);

/* Adds a blank page if the next would be on the other side. */
void wg_turn_to_side(wg_flow *flow, bool is_recto);

wg_type wg_reading_type(const wg_document *document);
const char *wg_book_title(wg_document *document, const wg_entry *first);

/* "60 word search puzzles" */
const char *wg_count_in_words(wg_document *document, wg_entries entries);

/* The user's text as one printable line, or NULL. */
const char *wg_own_text(wg_document *document, const char *text);

/* Adds to an entry's content what a book has besides: the name of its level, and pictures. */
void wg_adapt_to_book(wg_document *document, wg_entry *entry);

/* Starts the page of a puzzle, under its place and title. One that is yet to be made has no title
 * or chapter here, so that renaming it changes no grid. */
void wg_head_puzzle(wg_flow *flow, const wg_entry *entry);

/* A trial flow for the body of that page. */
wg_flow wg_expect_book_page(wg_document *document, const wg_entry *entry);

/* What stays with the grid when the list faces it. */
wg_content wg_grid_side_of(const wg_content *content);

#endif
