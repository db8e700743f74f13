#include "util/json.h"

#include "util/buffer.h"
#include "util/utf8.h"

#include <string.h>

static void put_byte(wg_buffer *out, char byte)
{
    wg_buffer_append(out, &byte, 1);
}

static void put_quoted(wg_buffer *out, const char *text)
{
    const char *plain = text, *end = text + strlen(text);
    put_byte(out, '"');
    for (const char *at = text; at < end;) {
        const char *start = at;
        uint32_t c = wg_utf8_next(&at, end);
        if (c != '"' && c != '\\' && c != '<' && !wg_is_control(c))
            continue;
        wg_buffer_append(out, plain, (size_t)(start - plain));
        wg_buffer_format(out, c == '"' || c == '\\' ? "\\%c" : "\\u%04x", (unsigned)c);
        plain = at;
    }
    wg_buffer_append(out, plain, (size_t)(end - plain));
    put_byte(out, '"');
}

wg_buffer *wg_json_raw(wg_json *json, const char *key)
{
    if (json->needs_comma)
        put_byte(json->out, ',');
    json->needs_comma = true;
    if (key) {
        put_quoted(json->out, key);
        put_byte(json->out, ':');
    }
    return json->out;
}

static void open_with(wg_json *json, const char *key, const char brackets[2])
{
    put_byte(wg_json_raw(json, key), brackets[0]);
    json->closers[json->depth++] = brackets[1];
    json->needs_comma = false;
}

void wg_json_object(wg_json *json, const char *key)
{
    open_with(json, key, "{}");
}

void wg_json_array(wg_json *json, const char *key)
{
    open_with(json, key, "[]");
}

void wg_json_end(wg_json *json)
{
    put_byte(json->out, json->closers[--json->depth]);
    json->needs_comma = json->depth > 0;
    if (!json->depth)
        put_byte(json->out, '\n');
}

void wg_json_number(wg_json *json, const char *key, uint64_t number)
{
    wg_buffer_put_number(wg_json_raw(json, key), number);
}

void wg_json_flag(wg_json *json, const char *key, bool flag)
{
    wg_buffer_put(wg_json_raw(json, key), flag ? "true" : "false");
}

void wg_json_string(wg_json *json, const char *key, const char *text)
{
    if (text && wg_is_ascii_letter(text[0]) && !text[1]) /* nearly every cell of a batch */
        wg_buffer_append(wg_json_raw(json, key), (char[]){'"', text[0], '"'}, 3);
    else if (text)
        put_quoted(wg_json_raw(json, key), text);
    else if (!key)
        wg_buffer_put(wg_json_raw(json, key), "null");
}

void wg_json_take(wg_json *json, const char *key, wg_buffer *text)
{
    wg_json_string(json, key, wg_buffer_text(text));
    json->out->failed |= text->failed;
    wg_buffer_free(text);
}
