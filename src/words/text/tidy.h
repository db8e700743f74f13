/* Cleaning users' text without changing its spelling. */
#ifndef WG_WORDS_TEXT_TIDY_H
#define WG_WORDS_TEXT_TIDY_H

#include "core/alphabet.h"
#include "util/span.h"

/* Appends valid UTF-8 with every line end as \n and every kind of space as ' ', and without
 * invisible characters or controls other than tabs. Returns the line of the first control
 * character that it left out, or 0. */
size_t wg_tidy(wg_span text, wg_buffer *out);

/* Such a copy of a string. */
const char *wg_tidy_lines(wg_pool *pool, const char *text);

/* A copy on one line, with single spaces between its words. NULL stays NULL. */
const char *wg_tidy_line(wg_pool *pool, const char *text);

/* Likewise, but blank text gives NULL too. */
const char *wg_tidy_optional(wg_pool *pool, const char *text);

/* Joiners and variation selectors: they belong to a spelling, but not to its cells. */
static inline bool wg_only_shapes(uint32_t c)
{
    return c == 0x200C || c == 0x200D || (c >= 0xFE00 && c <= 0xFE0F) ||
           (c >= 0xE0100 && c <= 0xE01EF);
}

/* Adds a cell that comes from a saved puzzle or a share code, if it could be one letter. The text
 * ends in a NUL. */
wg_status wg_add_stored_letter(const wg_text_services *services, wg_alphabet *alphabet,
                               wg_span text, wg_cell *cell, wg_error *error);

/* The width of text on a terminal. `scratch` is overwritten. */
size_t wg_text_columns(const wg_text_services *services, wg_span text, wg_buffer *scratch);

#endif
