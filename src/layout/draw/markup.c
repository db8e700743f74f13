#include "layout/draw/markup.h"

#include "util/buffer.h"

void wg_put_escaped(wg_buffer *out, wg_span text)
{
    while (text.size) {
        uint32_t c = wg_span_next(&text);
        if (wg_utf8_contains("<>&\"'", c))
            wg_buffer_format(out, "&#%u;", (unsigned)c);
        else if (!wg_is_control(c) && c != 0xFFFE && c != 0xFFFF)
            wg_buffer_put_code_point(out, c);
    }
}

void wg_put_fonts(wg_buffer *out, const char *fonts)
{
    wg_span rest = wg_span_of(fonts);
    for (wg_span family; (family = wg_span_token(&rest, ",'\\;:(){}")).size;) {
        const char *quote = wg_span_has(family, " .0123456789") ? "'" : "";
        wg_buffer_put(out, quote);
        wg_put_escaped(out, family);
        wg_buffer_format(out, "%s%s", quote, rest.size ? "," : "");
    }
}
