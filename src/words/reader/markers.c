#include "words/reader/markers.h"

#define BULLETS "•◦▪▫■□●○◆◇♦‣⁃∙⋅·・･➢➣➤►▸▶→⇒✓✔☐☑☒★☆❖※§¤"
#define DASHES "-*+>–—"
/* What Word's symbol-font bullets become when they are pasted as text. */
#define BULLET_LETTERS "oØüvq¨"

typedef enum marker_type { NONE, SYMBOL, NUMBER, LETTER, TYPES } marker_type;

typedef struct marker {
    marker_type type;
    bool sure;
    uint32_t value;
    wg_span rest;
} marker;

static int digit_value(uint32_t c)
{
    static const uint32_t zeros[] = {'0', 0x660, 0x6F0, 0x966, 0x9E6, 0xBE6, 0xE50, 0xFF10};
    for (size_t i = 0; i < WG_COUNT(zeros); i++)
        if (c - zeros[i] < 10)
            return (int)(c - zeros[i]);
    return -1;
}

static bool at_digit(wg_span text)
{
    return digit_value(wg_span_first(text)) >= 0;
}

static bool at_gap(wg_span text)
{
    return !text.size || wg_span_skip_one_of(&text, " \t");
}

static marker symbol_marker(wg_span text)
{
    if (wg_span_skip(&text, "[ ]") || wg_span_skip(&text, "[x]"))
        return (marker){SYMBOL, true, '[', text};
    uint32_t c = wg_span_next(&text);
    bool private_use = c >= 0xF000 && c <= 0xF0FF;
    bool circled = (c >= 0x2460 && c <= 0x249B) || (c >= 0x2776 && c <= 0x2793);
    if (private_use || circled || wg_utf8_contains(BULLETS, c))
        return (marker){SYMBOL, true, c, text};
    if (wg_utf8_contains(DASHES, c) && !wg_span_skip_one_of(&text, DASHES))
        return (marker){SYMBOL, at_gap(text), c, text};
    if (wg_utf8_contains(BULLET_LETTERS, c) && text.size && at_gap(text))
        return (marker){SYMBOL, c == 'o' && *text.text == '\t', c, text};
    return (marker){.type = NONE};
}

static marker number_marker(wg_span text)
{
    wg_span_skip_one_of(&text, "(（[#");
    uint32_t value = 0;
    int digits = 0;
    for (; at_digit(text) && digits < 7; digits++)
        value = value * 10 + (uint32_t)digit_value(wg_span_next(&text));
    if (digits == 0 || digits == 7)
        return (marker){.type = NONE};
    wg_span rest = wg_span_trim_start(text, ".)]．）");
    if (rest.size < text.size)
        return (marker){at_digit(rest) ? NONE : NUMBER, true, value, rest};
    rest = wg_span_trim_start(text, " :：-–" WG_SEPARATORS);
    return (marker){rest.size && rest.size < text.size ? NUMBER : NONE, false, value, rest};
}

/* "a.", "(B)" or "iv." The value is the first letter. */
static marker letter_marker(wg_span text)
{
    wg_span_skip(&text, "(");
    wg_span rest = wg_span_trim_start(text, "ivxIVX");
    if (!text.size || !wg_is_ascii_letter(*text.text))
        return (marker){.type = NONE};
    if (rest.size == text.size)
        wg_span_next(&rest);
    bool bracket = wg_span_skip(&rest, ")");
    if ((!bracket && !wg_span_skip(&rest, ".")) || !rest.size || !at_gap(rest))
        return (marker){.type = NONE};
    return (marker){LETTER, bracket || *rest.text == '\t', (uint32_t)wg_ascii_lower(*text.text),
                    rest};
}

static marker marker_of(wg_span text)
{
    text = wg_span_trim_start(text, " \t");
    marker found = number_marker(text);
    if (found.type == NONE)
        found = letter_marker(text);
    if (found.type == NONE)
        found = symbol_marker(text);
    if (found.type == NONE)
        return (marker){.rest = text};
    found.rest = wg_span_trim_start(found.rest, " \t");
    return found;
}

wg_span wg_skip_marker(wg_span text)
{
    for (int depth = 0; depth < 2; depth++) { /* "- [ ] cat" has two */
        marker found = marker_of(text);
        if (!found.sure)
            break;
        text = found.rest;
    }
    return text;
}

static bool follows(marker previous, marker next)
{
    if (next.type == SYMBOL)
        return next.value == previous.value;
    if (next.type == LETTER && wg_utf8_contains("ivx", next.value))
        return true;
    return next.value == previous.value + 1 &&
           (next.type == LETTER || next.value < 1000 || previous.sure);
}

/* Which types of marker run in sequence down most of the rows. */
static void find_sequences(wg_rows rows, bool in_sequence[TYPES])
{
    marker previous[TYPES] = {0};
    size_t run[TYPES] = {0};
    for (size_t i = 0; i < rows.count; i++) {
        marker found = marker_of(rows.at[i].text);
        if (previous[found.type].type != NONE && follows(previous[found.type], found)) {
            run[found.type]++;
            found.sure = true;
        }
        previous[found.type] = found;
    }
    for (marker_type type = 0; type < TYPES; type++)
        in_sequence[type] = run[type] && 2 * (run[type] + 1) > rows.count;
}

bool wg_strip_markers(wg_rows rows)
{
    bool in_sequence[TYPES], plain_numbers = false;
    find_sequences(rows, in_sequence);
    for (wg_row *row = rows.at; row < rows.at + rows.count; row++) {
        marker found = marker_of(row->text);
        /* A marker alone is an unused line of a list, but only if there is such a list. */
        if (!in_sequence[found.type] && (!found.sure || !found.rest.size))
            continue;
        plain_numbers |= found.type == NUMBER && !found.sure;
        row->text = found.type == SYMBOL ? wg_skip_marker(found.rest) : found.rest;
        row->was_marked = true;
    }
    return plain_numbers;
}

wg_span wg_cut_at_marker(wg_span *text)
{
    wg_span whole = *text;
    while (wg_span_cut(text, " "), text->size) {
        *text = wg_span_trim_start(*text, " ");
        marker found = marker_of(*text);
        if (found.sure && found.rest.size && found.type != LETTER &&
            !wg_utf8_contains(DASHES, wg_span_first(*text))) {
            whole = wg_span_trim_end(wg_span_between(whole.text, text->text), " ");
            *text = found.rest;
            break;
        }
    }
    return whole;
}
