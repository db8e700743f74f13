/* The plumbing that the engine leaves to its host. Each host defines these functions, over its
 * own libraries: src/host for the library, and web/engine for the page. */
#ifndef WG_CORE_HOST_H
#define WG_CORE_HOST_H

#include "util/json_value.h"

/* Appends bytes that are not UTF-8 to `text` as UTF-8, with U+FFFD for any that don't belong. If
 * `encoding` is empty, it works the encoding out, and puts its name there. */
void wg_host_decode(wg_span bytes, wg_buffer *encoding, wg_buffer *text);

/* The small form of a capital in any language, and otherwise the character itself. */
uint32_t wg_host_small_letter(uint32_t c);

static inline uint32_t wg_small_letter(uint32_t c)
{
    return c < 0x80 ? (uint32_t)wg_ascii_lower((char)c) : wg_host_small_letter(c);
}

/* Appends Markdown as HTML, with tables. */
void wg_host_markdown(wg_span text, wg_buffer *html);

/* Parses one JSON value, which it builds with wg_value_fill. If the text is not JSON, the error has
 * the parser's words, and *line is where it stopped, counted from 1, or is left alone. */
wg_status wg_host_parse_json(wg_span text, wg_pool *pool, wg_value *value, size_t *line,
                             wg_error *error);

#endif
