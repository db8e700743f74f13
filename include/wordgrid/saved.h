/* Keeping and passing on puzzles: the JSON that their _write functions give, and share codes. */
#ifndef WORDGRID_SAVED_H
#define WORDGRID_SAVED_H

#include <wordgrid/scramble.h>
#include <wordgrid/search.h>

/* Reads the puzzle that starts at *offset in a text of one or more, and moves *offset to the next,
 * or to `size` after the last. One of *search and *scramble is the puzzle and the other is NULL.
 * It checks the form; wg_find_in_search checks that a word search is sound.
 * Options: title (replaces the puzzle's), accents. */
WG_API wg_status wg_saved_read(const wg_options *options, const char *text, size_t size,
                               size_t *offset, wg_search **search, wg_scramble **scramble,
                               wg_error *error);

/* Appends a code of letters and digits that holds the whole puzzle. */
WG_API wg_status wg_scramble_write_code(const wg_scramble *puzzle, wg_buffer *out, wg_error *error);

/* Reads a code, in any case. One of *search and *scramble is the puzzle and the other is NULL. */
WG_API wg_status wg_code_read(const wg_options *options, const char *code, wg_search **search,
                              wg_scramble **scramble, wg_error *error);

#endif
