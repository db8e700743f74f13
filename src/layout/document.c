#include "layout/document.h"

#include "core/buffer.h"
#include "layout/paper.h"
#include "words/tidy.h"

/* 7 points is the least that Amazon KDP prints; large print is 18 throughout. */
static const wg_scale scales[] = {{7, 9, 11, 12, 13, 24, 7, 11}, {18, 18, 18, 18, 20, 28, 18, 18}};

void wg_document_init(wg_document *document, const wg_options *options, wg_measure *measure,
                      void *context)
{
    wg_point paper = wg_paper_size(options->paper);
    double margin = options->large_print ? 36 : 46;
    *document = (wg_document){.options = options,
                              .measure = measure,
                              .context = context,
                              .scale = &scales[options->large_print],
                              .paper_width = paper.x,
                              .paper_height = paper.y,
                              .inside = margin,
                              .outside = margin,
                              .widest_inside = margin};
}

void wg_document_clear(wg_document *document)
{
    wg_pool_free(&document->texts);
    wg_buffer_free(&document->marks);
    wg_buffer_free(&document->page_starts);
}

void wg_document_free(wg_document *document)
{
    wg_document_clear(document);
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
        document->page_starts.failed)
        return WG_OUT_OF_MEMORY(&report->error);
    if (document->status != WG_OK)
        *report = document->report;
    return document->status;
}

static double estimate(wg_span text)
{
    double width = 0;
    while (text.size) {
        uint32_t c = wg_span_next(&text);
        width += wg_utf8_contains(" ijl.,'I", c)              ? 0.36
                 : c >= 0x1100 || wg_utf8_contains("mwMW", c) ? 1
                                                              : 0.72;
    }
    return width;
}

double wg_width(wg_document *document, const char *text, wg_type type)
{
    double width = document->measure ? 0 : estimate(wg_span_of(text));
    if (document->measure && document->status == WG_OK && *text)
        document->status = document->measure(document->context, document->fonts, type.bold, text,
                                             &width, &document->report.error);
    return width * type.size;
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

/* The user's font first, then Noto for every script. Which Han glyphs are right depends on the
 * language. */
static const char *font_list(wg_document *document, const char *language)
{
    const char *own = wg_tidy_line(&document->pool, document->options->font);
    const char *region = strcmp(language, "ja") == 0   ? "JP"
                         : strcmp(language, "ko") == 0 ? "KR"
                                                       : "SC";
    wg_buffer list = {0};
    wg_buffer_format(
        &list,
        "%s%sNoto Sans,Noto Sans Arabic,Noto Sans Hebrew,Noto Sans Devanagari,Noto Sans "
        "Bengali,Noto Sans Tamil,Noto Sans Thai,Noto Sans CJK %s,sans-serif",
        own ? own : "", own ? "," : "", region);
    const char *fonts = wg_pool_string(&document->pool, wg_buffer_text(&list));
    document->pool.failed |= list.failed;
    wg_buffer_free(&list);
    return fonts;
}

void wg_document_set_language(wg_document *document, const char *language, bool rtl)
{
    document->language = language;
    document->fonts = font_list(document, language);
    document->rtl = rtl;
}
