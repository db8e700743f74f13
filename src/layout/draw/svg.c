#include "layout/draw/svg.h"

#include "layout/draw/marks.h"
#include "layout/draw/markup.h"
#include "util/buffer.h"
#include "util/span.h"

typedef struct writer {
    const wg_document *document;
    wg_buffer *out;
} writer;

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

static void put_colour(wg_buffer *out, const char *attribute, wg_colour colour)
{
    if (colour == WG_NO_FILL)
        wg_buffer_format(out, " %s=\"none\"", attribute);
    else
        wg_buffer_format(out, " %s=\"#%06x\"", attribute, (unsigned)colour);
}

static void write_text(void *context, const wg_lettering *lettering)
{
    const writer *self = context;
    wg_buffer *out = self->out;
    put_length(out, "<text x=\"", lettering->x);
    put_length(out, "\" y=\"", lettering->y);
    put_length(out, "\" font-size=\"", lettering->type.size);
    wg_buffer_put(out, lettering->type.bold ? "\" font-weight=\"bold\"" : "\"");
    if (lettering->type.colour != WG_BLACK)
        put_colour(out, "fill", lettering->type.colour);
    const char *const *fonts = self->document->fonts;
    if (lettering->type.face == WG_ITALIC_FACE) {
        wg_buffer_put(out, " font-style=\"italic\"");
    } else if (strcmp(fonts[lettering->type.face], fonts[WG_TEXT_FACE]) != 0) {
        wg_buffer_put(out, " font-family=\"");
        wg_put_fonts(out, fonts[lettering->type.face]);
        wg_buffer_put(out, "\"");
    }
    if (lettering->is_turned) {
        put_length(out, " transform=\"rotate(90 ", lettering->x);
        put_length(out, " ", lettering->y);
        wg_buffer_put(out, ")\"");
    }
    if (lettering->rtl)
        wg_buffer_put(out, " direction=\"rtl\"");
    if (lettering->anchor != WG_CENTRE)
        wg_buffer_format(out, " text-anchor=\"%s\"",
                         (lettering->anchor == WG_LEFT) != lettering->rtl ? "start" : "end");
    wg_buffer_put(out, ">");
    wg_put_escaped(out, wg_span_of(lettering->text));
    wg_buffer_put(out, "</text>\n");
}

static void draw_path(void *context, const wg_segment *path, size_t count, wg_pen pen)
{
    const writer *self = context;
    wg_buffer *out = self->out;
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
    put_colour(out, "stroke", pen.width > 0 ? pen.colour : WG_NO_FILL);
    put_colour(out, "fill", pen.fill);
    wg_buffer_put(out, pen.is_even_odd ? " fill-rule=\"evenodd\"/>\n" : "/>\n");
}

/* The option has checked that the image is base 64 and no more. */
static void paint_image(void *context, const char *image, wg_point corner, wg_point size,
                        bool is_cropped)
{
    wg_buffer *out = ((const writer *)context)->out;
    put_length(out, "<image x=\"", corner.x);
    put_length(out, "\" y=\"", corner.y);
    put_length(out, "\" width=\"", size.x);
    put_length(out, "\" height=\"", size.y);
    wg_buffer_format(out, "\" preserveAspectRatio=\"xMidYMid %s\" href=\"%s\"/>\n",
                     is_cropped ? "slice" : "meet", image);
}

void wg_write_svg(const wg_document *document, size_t index, wg_buffer *out)
{
    wg_point size = wg_page_at(document, index).size;
    put_length(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"", size.x);
    put_length(out, "pt\" height=\"", size.y);
    put_length(out, "pt\" viewBox=\"0 0 ", size.x);
    put_length(out, " ", size.y);
    wg_buffer_format(out, "\" xml:lang=\"%s\" font-family=\"", document->language);
    wg_put_fonts(out, document->fonts[WG_TEXT_FACE]);
    wg_buffer_put(
        out, "\" text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
    if (!document->is_clear)
        wg_buffer_put(out, "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    wg_draw_page(document, index,
                 &(wg_device){&(writer){document, out}, write_text, draw_path, paint_image});
    wg_buffer_put(out, "</svg>\n");
}
