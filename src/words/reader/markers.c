#include "words/reader/markers.h"

#define BULLETS "•◦▪▫■□●○◆◇♦‣⁃∙⋅·・･➢➣➤►▸▶→⇒✓✔☐☑☒★☆❖※§¤"
#define ROMAN "ivxIVX"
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
    if (wg_utf8_contains(DASHES, c) && !at_digit(text) && !wg_span_skip_one_of(&text, DASHES))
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
    bool opens_words = rest.size && rest.size < text.size &&
                       !wg_utf8_contains("+×÷=−*/", wg_span_first(rest)) &&
                       !wg_span_skip(&(wg_span){rest.text, rest.size}, "x ");
    return (marker){opens_words && !(at_digit(rest) && rest.text[-1] != '\t') ? NUMBER : NONE,
                    false, value, rest};
}

/* "a.", "(B)" or "iv." The value is the first letter. */
static marker letter_marker(wg_span text)
{
    wg_span_skip(&text, "(");
    wg_span rest = wg_span_trim_start(text, ROMAN);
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
    if (text.size > 1 && wg_is_ascii_letter(text.text[0]) && wg_is_ascii_letter(text.text[1]) &&
        !wg_span_has((wg_span){text.text, 1}, ROMAN))
        return (marker){.rest = text}; /* as nearly every word does */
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

/* A spreadsheet may quote the first cell, or leave columns empty before it. */
static marker row_marker(const wg_row *row)
{
    wg_span text = wg_span_trim_start(row->text, WG_SEPARATORS);
    size_t quoted = wg_quoted_size(text);
    if (!quoted)
        return marker_of(text);
    wg_span cell = {text.text + 1, quoted - 2};
    wg_span rest = wg_span_trim_start(wg_span_after(text, quoted), " " WG_SEPARATORS);
    marker found = marker_of(cell);
    uint32_t value = 0;
    if (found.type == NONE && rest.size && cell.size && !wg_span_trim(cell, "0123456789").size) {
        while (cell.size && value < 1000)
            value = value * 10 + wg_span_next(&cell) - '0';
        return (marker){NUMBER, false, value, rest};
    }
    found.rest = found.rest.size ? wg_span_between(found.rest.text, wg_span_end(text)) : rest;
    return found;
}

/* Which types of marker run in sequence down a good part of the rows. */
static void find_sequences(wg_rows rows, bool in_sequence[TYPES])
{
    marker previous[TYPES] = {0};
    size_t run[TYPES] = {0}, latest[TYPES] = {0}, longest[TYPES] = {0}; /* in steps */
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < rows.count; i++) {
        marker found = row_marker(&rows.at[i]);
        if (previous[found.type].type != NONE && follows(previous[found.type], found)) {
            latest[found.type]++;
            longest[found.type] = WG_MAX(longest[found.type], latest[found.type]);
            run[found.type]++;
            found.sure = true;
        } else {
            latest[found.type] = 0;
        }
        least = found.type == NUMBER ? WG_MIN(least, found.value) : least;
        previous[found.type] = found;
    }
    for (marker_type type = 0; type < TYPES; type++)
        in_sequence[type] = run[type] && 2 * (run[type] + 1 + (run[type] > 1)) >= rows.count;
    /* Not "7 Up" and "8 Ball", nor the two books of Samuel and the two of Kings. */
    in_sequence[NUMBER] &=
        longest[NUMBER] > 1 || (least <= 1 && run[NUMBER] == 1 && rows.count <= 3);
}

void wg_find_markers(wg_rows rows)
{
    bool in_sequence[TYPES];
    find_sequences(rows, in_sequence);
    for (wg_row *row = rows.at; row < rows.at + rows.count; row++) {
        marker found = row_marker(row);
        /* A marker alone is an unused line of a list, but only if there is such a list. */
        if (!in_sequence[found.type] && (!found.sure || !found.rest.size))
            continue;
        if (found.type == LETTER && !found.sure && letter_marker(found.rest).type == LETTER)
            continue; /* initials */
        wg_span rest = found.type == SYMBOL ? wg_skip_marker(found.rest) : found.rest;
        row->marker = row->text.size - rest.size;
    }
}

uint32_t wg_marker_number(wg_span text)
{
    marker found = marker_of(text);
    return found.type == NUMBER ? found.value : 0;
}

bool wg_find_marker(wg_span text, wg_span *separator)
{
    while (wg_span_cut(&text, " \t"), text.size) {
        marker found = marker_of(text);
        if (found.sure && found.rest.size && found.type != LETTER &&
            !wg_utf8_contains(DASHES, wg_span_first(text))) {
            *separator = (wg_span){text.text - 1, 1};
            return true;
        }
    }
    return false;
}
