/* From the bytes of a user's file to tidy UTF-8. */
#ifndef WG_WORDS_TEXT_DECODE_H
#define WG_WORDS_TEXT_DECODE_H

#include "core/report.h"
#include "util/span.h"

/* wg_text_decode, for a caller that sends the report, whose source is the file's name. */
wg_status wg_decode(const void *bytes, size_t size, wg_buffer *text, wg_audience audience,
                    wg_report *report);

/* The line, counted from 1, of the byte at an offset. */
size_t wg_line_at(const char *text, size_t offset);

#endif
