#include "words/reader/rows.h"

size_t wg_quoted_size(wg_span text)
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

bool wg_skip_plain(wg_span *text)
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
        size_t quoted = at_field_start ? wg_quoted_size(*text) : 0;
        for (size_t i = 0; i < quoted; i++)
            *line += text->text[i] == '\n';
        *text = wg_span_after(*text, quoted);
        uint32_t c = quoted || wg_skip_plain(text) ? '"' : wg_span_next(text);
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
        *row = (wg_row){.line = *line,
                        .after_blank = after_blank,
                        .is_indented = wg_utf8_contains(" \t", wg_span_first(*text))};
        row->text = wg_span_trim(cut_record(text, line), " ");
        if (!is_blank(row->text))
            return true;
    }
    return false;
}

bool wg_is_rule(wg_span row)
{
    enum { SHORTEST = 3 };
    return wg_span_trim(row, " " WG_SEPARATORS).size >= SHORTEST &&
           !wg_span_trim_start(row, "-=_~*#+.:─━═–— \"" WG_SEPARATORS).size;
}
