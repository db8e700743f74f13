/* Writing to a wg_buffer. A failure is sticky, so a writer checks once, at its end. */
#ifndef WG_UTIL_BUFFER_H
#define WG_UTIL_BUFFER_H

#include "util/base.h"

#include <stdarg.h>

/* Returns room for `size` more bytes, or NULL. The caller adds what it used to `buffer->size`. */
char *wg_buffer_reserve(wg_buffer *buffer, size_t size);

void wg_buffer_put(wg_buffer *buffer, const char *text);
void wg_buffer_repeat(wg_buffer *buffer, char byte, size_t count);
void wg_buffer_put_number(wg_buffer *buffer, uint64_t number);
void wg_buffer_put_code_point(wg_buffer *buffer, uint32_t code_point);
void wg_buffer_format(wg_buffer *buffer, const char *format, ...) WG_PRINTF(2, 3);
void wg_buffer_vformat(wg_buffer *buffer, const char *format, va_list arguments) WG_PRINTF(2, 0);

/* The contents as a string, which is "" after a failure. */
const char *wg_buffer_text(wg_buffer *buffer);

/* Ends the contents with a NUL and reports any failure so far. */
wg_status wg_buffer_finish(wg_buffer *buffer, wg_error *error);

#endif
