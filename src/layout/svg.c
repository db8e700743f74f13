#include "layout/svg.h"

#include "core/buffer.h"
#include "core/span.h"
#include "layout/draw.h"

/* Two decimals, whatever the C library's locale. */
static void put_length(wg_buffer *out, const char *before, double length)
{
    uint64_t hundredths = (uint64_t)((length < 0 ? -length : length) * 100 + 0.5);
    wg_buffer_put(out, before);
    wg_buffer_put(out, length < 0 ? "-" : "");
    wg_buffer_put_number(out, hundredths / 100);
    if (hundredths % 100)
        wg_buffer_format(out, ".%02u", (unsigned)(hundredths % 100));
}

static void put_grey(wg_buffer *out, const char *attribute, double grey)
{
    wg_buffer_format(out, " %s=\"#%06x\"", attribute, (unsigned)(grey * 255 + 0.5) * 0x010101U);
}

static void put_escaped(wg_buffer *out, wg_span text)
{
    while (text.size) {
        uint32_t c = wg_span_next(&text);
        if (wg_utf8_contains("<>&\"'", c))
            wg_buffer_format(out, "&#%u;", (unsigned)c);
        else if (!wg_is_control(c) && c != 0xFFFE && c != 0xFFFF)
            wg_buffer_put_code_point(out, c);
    }
}

static void write_text(void *context, const wg_lettering *lettering)
{
    wg_buffer *out = context;
    put_length(out, "<text x=\"", lettering->x);
    put_length(out, "\" y=\"", lettering->y);
    put_length(out, "\" font-size=\"", lettering->type.size);
    wg_buffer_put(out, lettering->type.bold ? "\" font-weight=\"bold\"" : "\"");
    if (lettering->type.grey > 0)
        put_grey(out, "fill", lettering->type.grey);
    if (lettering->rtl)
        wg_buffer_put(out, " direction=\"rtl\"");
    if (lettering->anchor != WG_CENTRE)
        wg_buffer_format(out, " text-anchor=\"%s\"",
                         (lettering->anchor == WG_LEFT) != lettering->rtl ? "start" : "end");
    wg_buffer_put(out, ">");
    put_escaped(out, wg_span_of(lettering->text));
    wg_buffer_put(out, "</text>\n");
}

static void draw_path(void *context, const wg_segment *path, size_t count, wg_pen pen)
{
    wg_buffer *out = context;
    wg_buffer_put(out, "<path d=\"");
    for (const wg_segment *segment = path; segment < path + count; segment++) {
        wg_buffer_append(out, &segment->verb, 1);
        for (int i = 0; i < (segment->verb == 'C' ? 3 : segment->verb != 'Z'); i++) {
            put_length(out, i ? " " : "", segment->points[i].x);
            put_length(out, " ", segment->points[i].y);
        }
    }
    put_length(out, "\" stroke-width=\"", pen.width);
    wg_buffer_put(out, "\"");
    put_grey(out, "stroke", pen.grey);
    if (pen.fill < 0)
        wg_buffer_put(out, " fill=\"none\"");
    else
        put_grey(out, "fill", pen.fill);
    wg_buffer_put(out, "/>\n");
}

static void put_fonts(wg_buffer *out, const char *fonts)
{
    wg_span rest = wg_span_of(fonts);
    for (wg_span family; (family = wg_span_token(&rest, ",'\\")).size;) {
        const char *quote = wg_span_has(family, " .0123456789") ? "'" : "";
        wg_buffer_put(out, quote);
        put_escaped(out, family);
        wg_buffer_format(out, "%s%s", quote, rest.size ? "," : "");
    }
}

void wg_write_svg(const wg_document *document, size_t index, wg_buffer *out)
{
    put_length(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"", document->paper_width);
    put_length(out, "pt\" height=\"", document->paper_height);
    put_length(out, "pt\" viewBox=\"0 0 ", document->paper_width);
    put_length(out, " ", document->paper_height);
    wg_buffer_format(out, "\" xml:lang=\"%s\" font-family=\"", document->language);
    put_fonts(out, document->fonts);
    wg_buffer_put(out,
                  "\" text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
                  "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    wg_draw_page(document, index, &(wg_device){out, write_text, draw_path});
    wg_buffer_put(out, "</svg>\n");
}
