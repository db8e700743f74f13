/* The pages of a book that are not puzzles. */
#ifndef WG_EDITION_BOOK_MATTER_H
#define WG_EDITION_BOOK_MATTER_H

#include "edition/sheets/entry.h"

/* The title and copyright pages, the user's own, how to play, and the contents. */
void wg_put_front_matter(wg_document *document, wg_entries entries);

/* Text in paragraphs, in which a # heading starts a page. It may be NULL. */
void wg_put_own_pages(wg_document *document, const wg_entry *first, const char *text);

/* The chapter that an entry opens, or NULL. */
const char *wg_chapter_opened(wg_document *document, wg_entries entries, size_t index);
void wg_put_chapter_page(wg_document *document, const wg_entry *entry, const char *chapter);

/* "60 word search puzzles" */
const char *wg_count_in_words(wg_document *document, wg_entries entries);

/* Of the logo, on the title page. */
wg_point wg_logo_size(wg_document *document);

#endif
