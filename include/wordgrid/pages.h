/* Puzzles laid out for paper: worksheets with their keys, or the interior of a book. */
#ifndef WORDGRID_PAGES_H
#define WORDGRID_PAGES_H

#include <wordgrid/puzzle.h>

enum { WG_MAX_PRINTED = 10000 }; /* puzzles in one document */

#define WG_IN_ITALICS "italic,"

/* Gives the width of a line of text, in ems. `fonts` is a list of families with commas between,
 * which for italics begins with WG_IN_ITALICS. If the fonts lack a letter, it fails and says so. */
typedef wg_status wg_measure(void *context, const char *fonts, bool bold, const char *text,
                             double *width, wg_error *error);

/* The value of the option paper for a locale such as "en_US.UTF-8" or "es-MX". */
WG_API const char *wg_paper_of_locale(const char *locale);

/* A document, from wg_edition_print. */
typedef struct wg_pages wg_pages;

WG_API void wg_pages_free(wg_pages *pages);

/* The side of the largest square grid of ordinary letters that its pages can show, however many
 * there turn out to be. It suits a maker's option fit. */
WG_API int wg_pages_fit(const wg_pages *pages);

/* One of its puzzles, from 0; NULL after the last. */
WG_API const wg_puzzle *wg_pages_puzzle(const wg_pages *pages, size_t index);

/* The number of its pages. */
WG_API size_t wg_pages_count(const wg_pages *pages);

/* The page on which a puzzle, or its key, begins, counted from 1; or 0 if it is not printed. */
WG_API size_t wg_pages_page_of(const wg_pages *pages, size_t index, bool of_key);

/* How many pages, from one that is counted from 0, make one sheet. It is 1 unless a list runs on. A
 * picture of the sheet should hold them all. */
WG_API size_t wg_pages_in_sheet(const wg_pages *pages, size_t index);

/* Appends one of them, counted from 0, as an SVG document of the exact paper size. */
WG_API wg_status wg_pages_write_svg(const wg_pages *pages, size_t index, wg_buffer *out,
                                    wg_error *error);

/* Appends its puzzles as an HTML document of plain tables and lists, for a word processor. */
WG_API wg_status wg_pages_write_html(wg_pages *pages, wg_buffer *out, wg_error *error);

/* The cover of a book, as a document of one page. Free it before the book.
 */
WG_API wg_status wg_pages_cover(const wg_pages *book, wg_pages **cover, wg_error *error);

#endif
