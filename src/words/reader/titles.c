#include "words/reader/titles.h"

static const wg_separator any_separator = {WG_SEPARATORS, NULL};

wg_field wg_title_of(wg_span row)
{
    wg_field field = {.text = wg_span_trim(row, " " WG_SEPARATORS)};
    wg_fields fields = {.rest = row, .separator = any_separator};
    if (wg_count_fields(row, any_separator) == 1)
        while (wg_next_field(&fields, &field) && !field.text.size)
            continue;
    field.text = wg_span_trim_end(field.text, " :：");
    return field;
}

bool wg_is_marked_title(wg_span row, wg_field *title, size_t *rank)
{
    enum { MARK_WITHIN = 200 };
    if (!wg_span_has((wg_span){row.text, WG_MIN(row.size, MARK_WITHIN)}, "#:："))
        return false;
    *title = wg_title_of(row);
    wg_span rest = wg_span_trim_start(title->text, "#");
    *rank = title->text.size - rest.size;
    if (*rank) {
        if (!wg_span_skip(&rest, " ") || wg_span_skip_one_of(&rest, WG_SEPARATORS))
            return false; /* "#1", "#hashtag", or the header "# | Word" */
    } else {
        if (!wg_span_skip(&rest, "title"))
            return false;
        rest = wg_span_trim_start(rest, " ");
        if (!wg_span_skip_one_of(&rest, ":："))
            return false;
    }
    title->text = wg_span_trim_start(rest, " " WG_SEPARATORS);
    return title->text.size > 0;
}

bool wg_is_underline(wg_span row)
{
    return row.size >= 4 && !wg_span_trim(row, "-=_~|: \t").size;
}

typedef struct body {
    size_t rows, marked, split, after_blank, capitalised, phrases, hashed;
} body;

static bool is_capitalised(wg_span text)
{
    return text.size && wg_ascii_lower(*text.text) != *text.text;
}

static body describe(wg_rows rows, wg_separator separator)
{
    enum { SAMPLE_ROWS = 100 };
    body seen = {.rows = WG_MIN(rows.count, SAMPLE_ROWS)};
    for (const wg_row *row = rows.at; row < rows.at + seen.rows; row++) {
        seen.marked += row->was_marked;
        seen.split += wg_count_fields(row->text, separator) > 1;
        seen.after_blank += row > rows.at && row->after_blank;
        seen.capitalised += is_capitalised(row->text);
        seen.phrases += wg_span_count_tokens(row->text, " ") > 2;
        seen.hashed += wg_span_first(row->text) == '#';
    }
    return seen;
}

static bool first_row_is_title(const wg_namer *namer, wg_rows rows, const wg_separator *table)
{
    wg_separator separator = table ? *table : any_separator;
    body rest = describe(wg_rows_after(rows, 1), separator);
    wg_span first = wg_span_trim(rows.at[0].text, " \"" WG_SEPARATORS);
    if (rows.at[0].was_marked)
        return false;
    if (rest.marked == rest.rows || wg_utf8_contains(":：", wg_span_last(first)) ||
        (rest.rows > 1 && wg_is_underline(rows.at[1].text)))
        return true;
    if (wg_count_fields(rows.at[0].text, separator) > 1) /* "Week 3, Spelling" */
        return !rest.split && wg_sounds_like_title(namer, first);
    if (wg_sounds_like_title(namer, first) || (wg_span_first(first) == '#' && !rest.hashed))
        return true;

    size_t tokens = wg_span_count_tokens(first, " ");
    bool stands_out = is_capitalised(first) && !rest.capitalised;
    bool set_apart = rows.at[1].after_blank && !rest.after_blank;
    if (rest.split == rest.rows)
        return table || set_apart || stands_out || (tokens > 1 && is_capitalised(first));
    if (set_apart && (rest.rows > 1 || rest.phrases))
        return stands_out || tokens > 1 || rest.rows > 2 || rest.phrases;
    return stands_out && (rest.rows == 1 ? rest.phrases > 0 : tokens > 2 && !rest.phrases);
}

/* "Colours: red, green, blue" */
static bool take_label(wg_rows rows, wg_field *title)
{
    wg_span rest = rows.at[0].text;
    wg_span label = wg_span_cut(&rest, ":：");
    if (wg_span_has(label, WG_SEPARATORS "\"") || wg_span_has(rest, ":：") ||
        wg_count_fields(rest, any_separator) < 2 || wg_is_digit(*rest.text))
        return false;
    *title = wg_title_of(label);
    rows.at[0].text = rest;
    return true;
}

bool wg_take_title(const wg_namer *namer, wg_rows *rows, const wg_separator *separator,
                   wg_field *title)
{
    if (!separator && take_label(*rows, title))
        return true;
    if (rows->count < 2 || !first_row_is_title(namer, *rows, separator))
        return false;
    *title = wg_title_of(rows->at[0].text);
    title->text = wg_span_trim_start(title->text, "#");
    *rows = wg_rows_after(*rows, rows->count > 2 && wg_is_underline(rows->at[1].text) ? 2 : 1);
    return true;
}
