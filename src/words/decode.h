/* From the bytes of a user's file to tidy UTF-8. */
#ifndef WG_WORDS_DECODE_H
#define WG_WORDS_DECODE_H

#include "core/span.h"

/* Takes UTF-8, UTF-16, UTF-32 and Windows-1252, and refuses what is not text. On success
 * `text->data` is a string. Appends a line to `notes` for each guess. */
wg_status wg_decode(const char *name, const void *bytes, size_t size, wg_buffer *text,
                    wg_buffer *notes, wg_error *error);

/* The line, counted from 1, of the byte at an offset. */
size_t wg_line_at(const char *text, size_t offset);

#endif
