/* The pages of a book that are not puzzles. */
#ifndef WG_EDITION_BOOK_MATTER_H
#define WG_EDITION_BOOK_MATTER_H

#include "edition/sheets/entry.h"

/* The title and copyright pages, the user's own, how to play, and the contents. The example may be
 * NULL. */
void wg_put_front_matter(wg_document *document, wg_entries entries, const wg_entry *example);

/* The chapter that an entry opens, or NULL. */
const char *wg_chapter_opened(wg_document *document, wg_entries entries, size_t index);
void wg_put_chapter_page(wg_document *document, wg_entries entries, size_t index);

/* Of the logo, on the title page. */
wg_point wg_logo_size(wg_document *document);

#endif
