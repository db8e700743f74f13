#include "words/text/tidy.h"

#include "util/buffer.h"
#include "util/error.h"

static bool ends_line(uint32_t c)
{
    return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}

static bool is_invisible(uint32_t c)
{
    return c == 0xAD || c == 0x34F || c == 0x61C || c == 0x180E || c == 0x200B || c == 0x200E ||
           c == 0x200F || (c >= 0x202A && c <= 0x202E) || (c >= 0x2060 && c <= 0x206F) ||
           c == 0x3164 || c == 0xFEFF || c == 0xFFFC || c == 0xFFFE || c == 0xFFFF;
}

size_t wg_tidy(wg_span text, wg_buffer *out)
{
    char *start = wg_buffer_reserve(out, text.size), *to = start;
    size_t line = 1, first_control = 0;
    for (uint32_t previous = 0; start && text.size;) {
        uint32_t c = (unsigned char)*text.text;
        if (c >= ' ' && c < 0x7F) {
            *to++ = (char)(previous = c);
            text = wg_span_after(text, 1);
            continue;
        }
        c = wg_span_next(&text);
        if (ends_line(c)) {
            if (c == '\r')
                wg_span_skip(&text, "\n");
            c = '\n';
            line++;
        } else if (wg_is_space(c)) {
            c = ' ';
        } else if (wg_is_control(c) && c != '\t') {
            first_control = first_control ? first_control : line;
            if (c == 0x1B && wg_span_skip(&text, "[")) { /* a terminal's colour code goes whole */
                text = wg_span_trim_start(text, "0123456789;");
                wg_span_skip_one_of(&text, "mJK");
            }
            continue;
        } else if (is_invisible(c) || (wg_only_shapes(c) && previous < 0x80)) {
            continue;
        }
        char bytes[4];
        size_t size = wg_utf8_encode(previous = c, bytes);
        memcpy(to, bytes, size);
        to += size;
    }
    out->size += (size_t)(to - start);
    return first_control;
}

const char *wg_tidy_lines(wg_pool *pool, const char *text)
{
    wg_buffer tidy = {0};
    wg_tidy(wg_span_of(text), &tidy);
    const char *copy = wg_pool_string(pool, wg_buffer_text(&tidy));
    pool->failed |= tidy.failed;
    wg_buffer_free(&tidy);
    return copy;
}

const char *wg_tidy_line(wg_pool *pool, const char *text)
{
    if (!text)
        return NULL;
    wg_buffer tidy = {0};
    wg_tidy(wg_span_of(text), &tidy);
    wg_span rest = wg_span_of(wg_buffer_text(&tidy));
    char *line = WG_NEW(pool, char, rest.size + 1);
    size_t size = 0;
    for (wg_span word; line && (word = wg_span_token(&rest, " \t\n")).size; size += word.size) {
        if (size)
            line[size++] = ' ';
        memcpy(line + size, word.text, word.size);
    }
    pool->failed |= tidy.failed;
    wg_buffer_free(&tidy);
    return pool->failed ? NULL : line;
}

const char *wg_tidy_optional(wg_pool *pool, const char *text)
{
    const char *line = wg_tidy_line(pool, text);
    return line && *line ? line : NULL;
}

size_t wg_text_columns(const wg_text_services *services, wg_span text, wg_buffer *scratch)
{
    if (wg_is_ascii(text.text, text.size))
        return text.size;
    scratch->size = 0;
    services->split(text.text, text.size, scratch);
    const wg_grapheme *graphemes = (const void *)scratch->data;
    size_t columns = 0;
    for (size_t i = 0; i < scratch->size / sizeof *graphemes; i++)
        columns += graphemes[i].columns;
    return columns;
}

wg_status wg_add_stored_letter(const wg_text_services *services, wg_alphabet *alphabet,
                               wg_span text, wg_cell *cell, wg_error *error)
{
    enum { MOST_COLUMNS = 8 };
    wg_buffer scratch = {0};
    wg_tidy(text, &scratch);
    bool is_tidy =
        wg_span_equals(text, wg_span_of(wg_buffer_text(&scratch))) && !wg_span_has(text, " \t\n");
    size_t columns = wg_text_columns(services, text, &scratch);
    bool failed = scratch.failed;
    wg_buffer_free(&scratch);
    if (failed)
        return WG_OUT_OF_MEMORY(error);
    if (!is_tidy || columns == 0 || columns > MOST_COLUMNS)
        return WG_FAIL(error, WG_BAD_INPUT, "bad-puzzle.cell text=%s", wg_excerpt(text.text).text);
    return wg_alphabet_add(alphabet, text.text, text.size, columns, cell, error);
}
