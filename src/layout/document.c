#include "layout/document.h"

#include "layout/fonts.h"
#include "layout/paper.h"
#include "util/buffer.h"
#include "words/letters/fold.h"

void wg_document_init(wg_document *document, const wg_options *options, wg_measure *measure,
                      void *context)
{
    const double usual_margin = 44, narrow_margin = 36;
    const wg_style *style = wg_style_at((size_t)options->style);
    double margin = options->large_print && !style->border ? narrow_margin : usual_margin;
    *document = (wg_document){.options = options,
                              .measure = measure,
                              .context = context,
                              .style = style,
                              .scale = wg_scale_of(options, 1),
                              .paper = wg_paper_size(options->paper),
                              .inside = margin,
                              .outside = margin};
}

void wg_document_rewind(wg_document *document)
{
    wg_buffer_free(&document->marks);
    wg_buffer_free(&document->pages);
    document->least_type = 0;
}

void wg_document_free(wg_document *document)
{
    wg_document_rewind(document);
    wg_pool_free(&document->texts);
    wg_pool_free(&document->pool);
}

void wg_document_fail(wg_document *document, wg_status status, const wg_report *report)
{
    if (document->status == WG_OK && status != WG_OK) {
        document->status = status;
        document->report = *report;
    }
}

wg_status wg_document_status(const wg_document *document, wg_report *report)
{
    if (document->pool.failed || document->texts.failed || document->marks.failed ||
        document->pages.failed)
        return WG_OUT_OF_MEMORY(&report->error);
    if (document->status != WG_OK)
        *report = document->report;
    return document->status;
}

double wg_width(wg_document *document, const char *text, wg_type type)
{
    const double unknown_font = 1.12;
    double width = 0;
    if (!document->measure)
        width = wg_estimate_width(wg_span_of(text), type.bold) *
                (document->options->font ? unknown_font : document->style->breadth);
    else if (document->status == WG_OK && *text)
        document->status = document->measure(document->context, document->fonts[type.face],
                                             type.bold, text, &width, &document->report.error);
    return width * type.size;
}

static bool can_print(const wg_document *document, const char *text)
{
    wg_error unheeded;
    return document->measure(document->context, document->fonts[WG_TEXT_FACE], false, text,
                             &(double){0}, &unheeded) == WG_OK;
}

const char *wg_printable(wg_document *document, const char *text)
{
    if (!text || !document->measure || wg_is_ascii(text, strlen(text)) || can_print(document, text))
        return text;
    wg_buffer graphemes = {0}, kept = {0};
    document->options->services->split(text, strlen(text), &graphemes);
    const wg_grapheme *next = (const void *)graphemes.data;
    for (; *text && !graphemes.failed; text += next++->size) {
        const char *piece = wg_keep(document, (wg_span){text, next->size});
        if (next->is_letter || can_print(document, piece))
            wg_buffer_put(&kept, piece);
        else if (!*document->unprintable.text)
            document->unprintable = wg_excerpt(piece);
    }
    text = wg_keep(document, wg_span_trim(wg_span_of(wg_buffer_text(&kept)), " "));
    document->texts.failed |= graphemes.failed || kept.failed;
    wg_buffer_free(&graphemes);
    wg_buffer_free(&kept);
    return text;
}

const char *wg_in_capitals(wg_document *document, const char *language, const char *text)
{
    if (!text)
        return NULL;
    wg_rules rules = {.services = document->options->services};
    wg_buffer capitals = {0};
    wg_language_find(language, &rules.language, NULL);
    wg_write_capitals(&rules, text, &capitals);
    text = wg_keep(document, wg_span_of(wg_buffer_text(&capitals)));
    document->texts.failed |= capitals.failed;
    wg_buffer_free(&capitals);
    return text;
}

const char *wg_keep(wg_document *document, wg_span text)
{
    const char *kept = wg_pool_copy(&document->texts, text.text, text.size);
    return kept ? kept : "";
}

const char *wg_format(wg_document *document, const char *format, ...)
{
    wg_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    wg_buffer_vformat(&text, format, arguments);
    va_end(arguments);
    const char *kept = wg_pool_string(&document->texts, wg_buffer_text(&text));
    document->texts.failed |= text.failed;
    wg_buffer_free(&text);
    return kept ? kept : "";
}

void wg_document_set_titles(wg_document *document, const char *family)
{
    document->fonts[WG_TITLE_FACE] =
        wg_font_list(&document->pool, document->options->font, family, document->language);
}

void wg_document_set_language(wg_document *document, const char *language, bool rtl)
{
    const wg_style *style = document->style;
    const char *text =
        wg_font_list(&document->pool, document->options->font, style->family, language);
    document->language = language;
    document->rtl = rtl;
    document->fonts[WG_TEXT_FACE] = text;
    document->fonts[WG_ITALIC_FACE] = wg_format(document, WG_IN_ITALICS "%s", text ? text : "");
    wg_document_set_titles(document, document->options->book ? style->display : style->family);
}
