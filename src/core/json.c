#include "core/json.h"

#include "core/buffer.h"
#include "core/utf8.h"

#include <string.h>

void wg_json_string(wg_buffer *out, const char *before, const char *text)
{
    wg_buffer_put(out, before);
    wg_buffer_put(out, "\"");
    const char *plain = text, *end = text + strlen(text);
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
    wg_buffer_put(out, "\"");
}

void wg_json_number(wg_buffer *out, const char *before, uint64_t number)
{
    wg_buffer_put(out, before);
    wg_buffer_put_number(out, number);
}

void wg_json_cells(wg_buffer *out, const char *before, const wg_alphabet *alphabet,
                   const wg_cell *cells, size_t count)
{
    wg_buffer_put(out, before);
    wg_buffer_put(out, "[");
    for (size_t i = 0; i < count; i++) {
        const char *text = alphabet->letters[cells[i]].text;
        size_t first = i == 0;
        if (cells[i] == WG_WALL)
            wg_buffer_put(out, &",null"[first]);
        else if (wg_is_ascii_letter(text[0]) && !text[1]) /* nearly every cell of a batch */
            wg_buffer_append(out, &(char[]){',', '"', text[0], '"'}[first], 4 - first);
        else
            wg_json_string(out, &","[first], text);
    }
    wg_buffer_put(out, "]");
}

void wg_json_open_puzzle(wg_buffer *out, const char *kind, const char *title, const char *language,
                         uint64_t seed, uint64_t number)
{
    wg_json_number(out, "{\"format\":\"wordgrid\",\"version\":", WG_FORMAT_VERSION);
    wg_json_string(out, ",\"kind\":", kind);
    if (title)
        wg_json_string(out, ",\"title\":", title);
    wg_json_string(out, ",\"language\":", language);
    wg_json_number(out, ",\"seed\":\"", seed);
    wg_json_number(out, "\",\"number\":", number);
}
