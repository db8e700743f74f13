#include "host.h"

#include "core/host.h"
#include "host/office/cell_format.h"

#include <wctype.h>

char *web_extend(wg_buffer *out, size_t size)
{
    char *room = wg_buffer_reserve(out, size);
    out->size += room ? size : 0;
    return room;
}

/* No terminal shows the page's text, so any number of columns will do. */
void web_add_grapheme(wg_buffer *out, uint32_t size, bool is_letter)
{
    wg_buffer_append(out, &(wg_grapheme){size, 1, is_letter}, sizeof(wg_grapheme));
}

WEB_IMPORT("normalise")
void js_normalise(wg_form form, const char *text, size_t size, wg_buffer *out);
WEB_IMPORT("changeCase")
void js_change_case(bool upper, const char *text, size_t size, wg_buffer *out);
WEB_IMPORT("split") void js_split(const char *text, size_t size, wg_buffer *out);
WEB_IMPORT("measure") double js_measure(const char *fonts, bool bold, const char *text);
WEB_IMPORT("collate") int js_collate(const char *language, const char *first, const char *second);
WEB_IMPORT("imageSide") int js_image_side(const char *uri, bool is_height);

WEB_IMPORT("progress") void js_progress(double done, double count);

wg_status web_watch(void *context, uint64_t done, uint64_t count, wg_error *error)
{
    (void)context, (void)error;
    js_progress((double)done, (double)count);
    return WG_OK;
}

int web_collate(const char *language, const char *first, const char *second)
{
    return js_collate(language, first, second);
}

bool web_image_size(const char *uri, int *width, int *height)
{
    *width = js_image_side(uri, false);
    *height = js_image_side(uri, true);
    return *width > 0;
}

const wg_text_services web_text_services = {js_normalise, js_change_case, js_split};

wg_status web_measure(void *context, const char *fonts, bool bold, const char *text, double *width,
                      wg_error *error)
{
    (void)context, (void)error;
    *width = js_measure(fonts, bold, text);
    return WG_OK;
}

WEB_IMPORT("detect") void js_detect(const char *bytes, size_t size, wg_buffer *encoding);
WEB_IMPORT("decode")
void js_decode(const char *bytes, size_t size, const char *encoding, wg_buffer *text);

void wg_host_decode(wg_span bytes, wg_buffer *encoding, wg_buffer *text)
{
    if (!encoding->size)
        js_detect(bytes.text, bytes.size, encoding);
    js_decode(bytes.text, bytes.size, wg_buffer_text(encoding), text);
}

/* JavaScript walks a value, the request or else one that it has parsed, and gives each part of it
 * before the parts of that. */
WEB_IMPORT("nextValue") wg_type_of_value js_next_value(wg_buffer *key, wg_buffer *text);
WEB_IMPORT("countParts") size_t js_count_parts(void);

/* If the text is not JSON, it appends the cause, in which some browsers name the place. */
WEB_IMPORT("parse") bool js_parse(const char *text, size_t size, wg_buffer *cause);

/* NOLINTNEXTLINE(misc-no-recursion): wg_value_fill limits the depth */
wg_status web_take_value(wg_pool *pool, wg_value *value, wg_error *error)
{
    wg_buffer key = {0}, text = {0};
    wg_type_of_value type = js_next_value(&key, &text);
    pool->failed |= key.failed || text.failed;
    wg_status status =
        wg_value_fill(value, type, (wg_span){key.data, key.size}, (wg_span){text.data, text.size},
                      js_count_parts(), pool, error);
    wg_buffer_free(&key);
    wg_buffer_free(&text);
    for (wg_value *part = value->first; part && status == WG_OK; part = part->next)
        status = web_take_value(pool, part, error);
    return status;
}

wg_status wg_host_parse_json(wg_span text, wg_pool *pool, wg_value *value, size_t *line,
                             wg_error *error)
{
    wg_buffer cause = {0};
    (void)line;
    wg_status status =
        js_parse(text.text, text.size, &cause)
            ? web_take_value(pool, value, error)
            : WG_FAIL(error, WG_BAD_INPUT, "not-text.json detail=%s", wg_buffer_text(&cause));
    wg_buffer_free(&cause);
    return status;
}

uint32_t wg_host_small_letter(uint32_t c)
{
    return (uint32_t)towlower((wint_t)c); /* which knows all of Unicode in this C library */
}

WEB_IMPORT("markdown") void js_markdown(const char *text, size_t size, wg_buffer *html);

void wg_host_markdown(wg_span text, wg_buffer *html)
{
    js_markdown(text.text, text.size, html);
}

WEB_IMPORT("dateName")
void js_date_name(const char *language, const char *pattern, double seconds, wg_buffer *out);

void wg_put_date_name(const char *language, const char *pattern, double seconds, wg_buffer *out)
{
    js_date_name(language, pattern, seconds, out);
}

WEB_IMPORT("language") void js_language(char *tag, size_t room);
WEB_IMPORT("setArgument")
void js_set_argument(const char *name, size_t name_size, const char *value, size_t size);
WEB_IMPORT("format")
void js_format(const char *language, const char *pattern, char *out, size_t room);

const char *wg_host_language(void)
{
    static char tag[16];
    js_language(tag, sizeof tag);
    return tag;
}

void wg_host_format(const char *language, const char *pattern, const wg_argument *arguments,
                    size_t count, wg_sentence *out)
{
    for (const wg_argument *each = arguments; each < arguments + count; each++)
        js_set_argument(each->name.text, each->name.size, each->value.text, each->value.size);
    js_format(language, pattern, out->text, sizeof out->text);
}
