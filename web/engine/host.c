#include "host.h"

#include "puzzle/puzzle.h"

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

const wg_text_services web_text_services = {js_normalise, js_change_case, js_split};

wg_status web_measure(void *context, const char *fonts, bool bold, const char *text, double *width,
                      wg_error *error)
{
    (void)context, (void)error;
    *width = js_measure(fonts, bold, text);
    return WG_OK;
}

/* A value is a number that JavaScript hands out, in the guise of a pointer. */
WEB_IMPORT("request") const void *js_request(void);
WEB_IMPORT("member") const void *js_member(const void *object, const char *name);
WEB_IMPORT("size") size_t js_size(const void *array);
WEB_IMPORT("item") const void *js_item(const void *array, size_t index);
WEB_IMPORT("bytes") bool js_bytes(const void *value, wg_buffer *out);
WEB_IMPORT("isInteger") bool js_is_integer(const void *value);
WEB_IMPORT("number") double js_number(const void *value);
WEB_IMPORT("isNull") bool js_is_null(const void *value);
WEB_IMPORT("isTrue") bool js_is_true(const void *value);

static wg_pool copies;

static wg_span copy_bytes(const void *value)
{
    wg_buffer bytes = {0};
    wg_span copy = {0};
    if (js_bytes(value, &bytes) && !bytes.failed)
        copy.text = wg_pool_copy(&copies, wg_buffer_text(&bytes), bytes.size);
    copy.size = copy.text ? bytes.size : 0;
    copies.failed |= bytes.failed;
    wg_buffer_free(&bytes);
    return copy;
}

/* A NUL would cut the text short without a word. */
static const char *string(const void *value)
{
    wg_span copy = copy_bytes(value);
    return copy.text && strlen(copy.text) == copy.size ? copy.text : NULL;
}

static bool integer(const void *value, int64_t *result)
{
    bool is_integer = js_is_integer(value);
    *result = is_integer ? (int64_t)js_number(value) : 0;
    return is_integer;
}

wg_value web_request(void)
{
    static const wg_json_reader reader = {js_member, js_size,    js_item,   string,
                                          integer,   js_is_null, js_is_true};
    return (wg_value){&reader, js_request(), "the request"};
}

bool web_release_request(void)
{
    bool had_memory = !copies.failed;
    wg_pool_free(&copies);
    return had_memory;
}

wg_span web_bytes(wg_value value)
{
    return copy_bytes(value.handle);
}

size_t web_size(wg_value array)
{
    return js_size(array.handle);
}

static const char *text_or_empty(wg_value value)
{
    const char *text = web_bytes(value).text;
    return text ? text : "";
}

const wg_setting *web_settings(wg_value pairs)
{
    static const wg_setting none = {0};
    wg_setting *settings = WG_NEW(&copies, wg_setting, web_size(pairs) + 1);
    for (size_t i = 0; settings && i < web_size(pairs); i++)
        settings[i] = (wg_setting){text_or_empty(wg_item(wg_item(pairs, i), 0)),
                                   text_or_empty(wg_item(wg_item(pairs, i), 1))};
    return settings ? settings : &none;
}

const wg_list_entry *web_words(wg_value words, size_t *count)
{
    wg_list_entry *entries = WG_NEW(&copies, wg_list_entry, web_size(words));
    *count = entries ? web_size(words) : 0;
    for (size_t i = 0; i < *count; i++)
        entries[i] = (wg_list_entry){text_or_empty(wg_member(wg_item(words, i), "text")),
                                     text_or_empty(wg_member(wg_item(words, i), "clue"))};
    return entries;
}

wg_status web_read_puzzle(const wg_options *options, wg_value saved, wg_puzzle **puzzle,
                          wg_error *error)
{
    return wg_puzzle_load(options, saved, puzzle, error);
}
