#include "words/reader/rows.h"

#include "core/buffer.h"

/* If the text opens with a quoted field, the size of that. A quotation mark that closes nowhere,
 * or not at the end of a field, is ordinary text. */
static size_t quoted_size(wg_span text)
{
    if (wg_span_first(text) != '"')
        return 0;
    for (size_t i = 1; i < text.size; i++) {
        if (text.text[i] != '"')
            continue;
        wg_span rest = wg_span_after(text, i + 1);
        if (wg_span_first(rest) == '"') {
            i++;
            continue;
        }
        rest = wg_span_trim_start(rest, " ");
        return !rest.size || wg_span_skip_one_of(&rest, "\n" WG_SEPARATORS) ? i + 1 : 0;
    }
    return 0;
}

/* The size of a character that separates nothing, as its first byte tells, or else 0. The gaps are
 * Latin-1, the Arabic comma's block, and the blocks of general and CJK punctuation. */
static size_t plain_size(char first)
{
    uint8_t byte = (uint8_t)first;
    if (byte < 0x80)
        return wg_is_ascii_letter(first) || wg_is_digit(first);
    if (byte >= 0xC4 && byte < 0xE0)
        return byte == 0xD8 ? 0 : 2;
    return byte >= 0xE0 && byte < 0xEE && byte != 0xE2 && byte != 0xE3 ? 3 : 0;
}

/* Most of a file is made of those. */
static bool skip_plain(wg_span *text)
{
    size_t size = 0;
    for (size_t next; size < text->size && (next = plain_size(text->text[size]));)
        size = WG_MIN(size + next, text->size);
    *text = wg_span_after(*text, size);
    return size > 0;
}

static wg_span cut_record(wg_span *text, size_t *line)
{
    const char *start = text->text, *end = start;
    for (bool at_field_start = true; text->size; end = text->text) {
        size_t quoted = at_field_start ? quoted_size(*text) : 0;
        for (size_t i = 0; i < quoted; i++)
            *line += text->text[i] == '\n';
        *text = wg_span_after(*text, quoted);
        uint32_t c = quoted || skip_plain(text) ? '"' : wg_span_next(text);
        if (c == '\n')
            break;
        if (c != ' ')
            at_field_start = wg_utf8_contains(WG_SEPARATORS, c);
    }
    ++*line;
    return wg_span_between(start, end);
}

/* Whether there is nothing but separators and empty quotes, or the fence of a pasted code block. */
static bool is_blank(wg_span text)
{
    if (wg_span_skip(&text, "```"))
        return !wg_span_has(text, " " WG_SEPARATORS);
    do
        text = wg_span_trim_start(text, " " WG_SEPARATORS);
    while (wg_span_skip(&text, "\"\"") || wg_span_skip(&text, "\" \""));
    return text.size == 0;
}

bool wg_next_row(wg_span *text, size_t *line, wg_row *row)
{
    for (bool after_blank = false; text->size; after_blank = true) {
        *row = (wg_row){.line = *line, .after_blank = after_blank};
        row->text = wg_span_trim(cut_record(text, line), " ");
        if (!is_blank(row->text))
            return true;
    }
    return false;
}

static bool skip_separator(wg_span *text, wg_separator separator)
{
    return separator.any_of ? wg_span_skip_one_of(text, separator.any_of)
                            : wg_span_skip(text, separator.sequence);
}

bool wg_next_field(wg_fields *fields, wg_field *field)
{
    if (fields->done)
        return false;
    wg_span text = wg_span_trim_start(fields->rest, " ");
    size_t quoted = quoted_size(text);
    wg_span rest = wg_span_after(text, quoted);
    const char *end = rest.text;
    while (!(fields->done = !rest.size) && !skip_separator(&rest, fields->separator)) {
        if (!skip_plain(&rest))
            wg_span_next(&rest);
        end = rest.text;
    }
    *field = (wg_field){.text = wg_span_trim(wg_span_between(text.text, end), " \t"),
                        .after_space = text.size < fields->rest.size};
    if (quoted && field->text.size == quoted) {
        field->quoted = true;
        field->text = wg_span_trim((wg_span){text.text + 1, quoted - 2}, " \t\n");
    }
    fields->rest = rest;
    return true;
}

size_t wg_count_fields(wg_span row, wg_separator separator)
{
    size_t count = 0;
    wg_fields fields = {.rest = row, .separator = separator};
    for (wg_field field; wg_next_field(&fields, &field);)
        count += field.text.size > 0;
    return count;
}

void wg_field_write(wg_field field, wg_buffer *out)
{
    char *to = wg_buffer_reserve(out, field.text.size);
    size_t size = 0;
    for (size_t i = 0; to && i < field.text.size; i++) {
        char byte = field.text.text[i];
        if (byte == '\t' || byte == '\n')
            byte = ' ';
        if (byte != ' ' || (size && to[size - 1] != ' '))
            to[size++] = byte;
        i += byte == '"' && field.quoted;
    }
    out->size += size;
}
