#include "layout/prose.h"

#include "layout/gallery.h"
#include "layout/paper.h"
#include "layout/parts.h"
#include "util/buffer.h"

/* In ems. */
#define INDENT 1.7
#define SPACE 0.45
#define BETWEEN_BLOCKS 0.67

/* A text, and the emphasis of each of its bytes. */
typedef struct marked {
    const char *text, *emphasis;
    bool has_stress;
} marked;

static marked marked_of(wg_document *document, const wg_prose_block *block)
{
    wg_buffer text = {0}, emphasis = {0};
    bool has_stress = false;
    for (size_t i = 0; i < block->run_count; i++) {
        const wg_run *run = &block->runs[i];
        const char *printable = wg_printable(document, run->text);
        bool was_trimmed = printable != run->text;
        wg_buffer_format(&text, "%s%s%s", was_trimmed && *run->text == ' ' ? " " : "", printable,
                         was_trimmed && wg_span_last(wg_span_of(run->text)) == ' ' ? " " : "");
        wg_buffer_repeat(&emphasis, (char)run->emphasis,
                         text.failed ? 0 : text.size - emphasis.size);
        has_stress |= run->emphasis & WG_STRESSED;
    }
    marked result = {wg_keep(document, wg_span_of(wg_buffer_text(&text))),
                     wg_keep(document, (wg_span){wg_buffer_text(&emphasis), emphasis.size}),
                     has_stress};
    document->texts.failed |= text.failed || emphasis.failed;
    wg_buffer_free(&text);
    wg_buffer_free(&emphasis);
    return document->texts.failed ? (marked){"", "", false} : result;
}

const char *wg_text_of_block(wg_document *document, const wg_prose_block *block)
{
    return wg_keep(document, wg_span_trim(wg_span_of(marked_of(document, block).text), " "));
}

/* Its spaces are stepped over, since SVG would drop those at its ends. Returns where it ends. */
static double put_run(wg_flow *flow, wg_span run, wg_point at, wg_type type)
{
    wg_document *document = flow->document;
    double space = wg_width(document, " ", type);
    const char *words = wg_keep(document, wg_span_trim(run, " "));
    at.x += *run.text == ' ' && *words ? space : 0;
    wg_put_words(flow, words, at.x, at.y, WG_LEFT, type);
    return at.x + wg_width(document, words, type) + (wg_span_last(run) == ' ' ? space : 0);
}

static void put_line(wg_flow *flow, wg_span line, const char *emphasis, wg_point at, wg_type usual)
{
    for (size_t start = 0, end = 0; start < line.size && !flow->is_trial; start = end) {
        while (end < line.size && emphasis[end] == emphasis[start])
            end++;
        wg_type type = usual;
        type.bold |= emphasis[start] & WG_STRESSED;
        type.face = emphasis[start] & WG_SLANTED ? WG_ITALIC_FACE : type.face;
        at.x = put_run(flow, (wg_span){line.text + start, end - start}, at, type);
    }
}

/* The lines are broken for the widest of their types. */
static void put_text(wg_flow *flow, const wg_prose_block *block, wg_type type)
{
    wg_document *document = flow->document;
    marked all = marked_of(document, block);
    wg_type widest = type;
    widest.bold |= all.has_stress;
    double leading = wg_leading(flow, type),
           indent = WG_MIN(block->depth * INDENT * type.size, flow->width / 2);
    wg_wrapped lines = wg_wrap(document, all.text, widest, flow->width - indent);
    const char *at = all.text;
    for (size_t i = 0;
         i < lines.count && document->status == WG_OK && (at = strstr(at, lines.at[i])); i++) {
        wg_need(flow, leading);
        wg_point start = {indent, flow->y + leading / 2};
        wg_span line = {at, strlen(lines.at[i])};
        if (i == 0 && block->item)
            wg_put_words(flow,
                         block->item == WG_BULLET ? "•" : wg_format(document, "%d.", block->item),
                         indent - SPACE * type.size, start.y, WG_RIGHT, type);
        put_line(flow, line, all.emphasis + (at - all.text), start, type);
        flow->y += leading;
        at += line.size;
    }
}

wg_artwork *wg_art_of_block(const wg_flow *flow, const wg_prose_block *block)
{
    wg_artwork *own = wg_art_named(flow->document, block->name);
    return own ? own
               : wg_art_of_word(flow->document, flow->language, &(wg_word){.text = block->name});
}

/* It has 300 dots to the inch, unless that would make it tiny or crowd the page. */
static void put_picture(wg_flow *flow, wg_artwork *art)
{
    const double dots = 300, least = WG_INCH, most_share = 0.45;
    wg_image image = wg_open_art(flow->document, art);
    double side = !art->name.size
                      ? 2 * least
                      : WG_MAX(WG_MAX(image.width, image.height) * WG_INCH / dots, least);
    wg_point box = {WG_MIN(side, flow->width),
                    WG_MIN(side, most_share * (flow->bottom - flow->top))};
    box = wg_fit_image(image, box);
    wg_need(flow, box.y);
    wg_put_art(flow, art, (wg_point){(flow->width - box.x) / 2, flow->y}, box);
    flow->y += box.y;
}

void wg_put_block(wg_flow *flow, const wg_prose_block *block, wg_type type)
{
    const double heading_share = 1.15;
    double leading = wg_leading(flow, type);
    wg_artwork *art = block->type == WG_PICTURE_BLOCK ? wg_art_of_block(flow, block) : NULL;
    flow->y += block->is_tight ? 0 : BETWEEN_BLOCKS * type.size;
    if (art) {
        put_picture(flow, art);
    } else if (block->type == WG_PICTURE_BLOCK) {
        wg_put_paragraph(flow,
                         wg_printable(flow->document, wg_format(flow->document, "%s",
                                                                wg_excerpt(block->name).text)),
                         WG_CENTRE, type);
    } else if (block->type == WG_RULE_BLOCK) {
        wg_need(flow, leading);
        flow->y += leading;
        wg_put_rule(flow, 0, flow->y - WG_HAIRLINE, flow->width, type.colour);
    } else if (block->type == WG_HEADING_BLOCK) {
        wg_need(flow, 3 * leading);
        put_text(flow, block, (wg_type){heading_share * type.size, type.colour, true, type.face});
    } else {
        put_text(flow, block, type);
    }
}
