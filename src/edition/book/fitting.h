/* Fitting a book's puzzles to its pages, so that they all look alike. */
#ifndef WG_EDITION_BOOK_FITTING_H
#define WG_EDITION_BOOK_FITTING_H

#include "edition/sheets/entry.h"

/* Sets each entry's fit, and whether it faces its list. Returns the size of the lists that do. */
double wg_fit_puzzles(wg_document *document, wg_entries entries, wg_outcome *outcome);

#endif
