#include "words/reader/sample.h"

bool wg_is_setting(const wg_vocabulary *vocabulary, wg_span text, int *setting, wg_span *value)
{
    enum { LONGEST_LABEL = 24 };
    wg_span head = {text.text, WG_MIN(text.size, LONGEST_LABEL)};
    const char *colon = memchr(head.text, ':', head.size);
    if (!colon)
        return false;
    wg_span label = wg_span_trim(wg_span_between(text.text, colon), " *\"");
    if (!wg_span_skip(&label, "hidden ") && !wg_span_skip(&label, "secret "))
        wg_span_skip(&label, "fun ");
    uint32_t senses =
        wg_senses_of(vocabulary, label) >> WG_NAMES_SETTING & ((1U << WG_LIST_SETTINGS) - 1);
    *setting = senses ? __builtin_ctz(senses) : WG_NONE;
    *value = wg_span_trim_start(wg_span_between(colon + 1, wg_span_end(text)), " *" WG_SEPARATORS);
    size_t quoted = wg_quoted_size(*value);
    if (quoted && quoted == value->size)
        *value = (wg_span){value->text + 1, quoted - 2};
    return senses && value->size;
}

static void see_setting(const wg_section *section, wg_seen_row *seen)
{
    if (seen->row->marker || section->has_only_entries ||
        !wg_is_setting(section->vocabulary, seen->whole.text, &seen->setting, &seen->value)) {
        seen->setting = WG_NONE;
        return;
    }
    bool is_free_text = seen->setting == WG_LIST_MESSAGE || seen->setting == WG_LIST_NOTE;
    wg_report unsent = {0};
    seen->has_good_value =
        !is_free_text && section->options->check &&
        section->options->check(wg_setting_names[seen->setting],
                                wg_excerpt_bytes(seen->value.text, seen->value.size).text,
                                &unsent) == WG_OK;
}

static unsigned signs_of(const wg_seen_row *seen, wg_rows rows)
{
    const uint8_t *traits = seen->look.traits;
    bool is_first = seen->row == rows.at, is_last = seen->row + 1 == rows.at + rows.count;
    bool is_apart = is_first || seen->row->after_blank;
    if (seen->row->marker)
        return WG_MARKED;
    return WG_UNMARKED | (is_apart ? WG_AFTER_BLANK : 0) |
           (is_apart && !is_last && seen->row[1].after_blank ? WG_STANDS_ALONE : 0) |
           (traits[WG_ENDING] == WG_COLON_END ? WG_ENDS_IN_COLON : 0) |
           (seen->row->is_underlined || seen->whole.is_emphasised ? WG_STRESSED : 0) |
           (traits[WG_CAPITALS] == WG_ALL_CAPITALS ? WG_IN_CAPITALS : 0) |
           (traits[WG_WORDING] == WG_SAYS_TITLE ? WG_WORDED_AS_TITLE : 0);
}

static wg_seen_row see_whole(const wg_section *section, const wg_row *row)
{
    wg_seen_row seen = {.row = row, .whole = wg_whole_piece(section->vocabulary, row->text)};
    seen.look = wg_look_of(section->vocabulary, seen.whole.text);
    seen.signs = signs_of(&seen, section->rows);
    see_setting(section, &seen);
    return seen;
}

static void drop_shared_signs(const wg_section *section, wg_seen_row *seen)
{
    bool is_last = seen->row + 1 == section->rows.at + section->rows.count;
    if (seen->signs)
        seen->signs &= is_last ? 0 : ~see_whole(section, seen->row + 1).signs;
}

static void cut_row(const wg_section *section, wg_seen_row *seen, wg_cut cut, wg_seen_piece *room)
{
    wg_pieces pieces = wg_pieces_of(section->vocabulary, seen->row, cut);
    seen->pieces = room;
    seen->width = seen->filled = 0;
    for (int column = 0; column < WG_COLUMNS && wg_next_piece(&pieces, &room[column].piece);
         column++) {
        wg_piece *piece = &room[column].piece;
        if (section->ignored >> column & 1)
            piece->word.size = 0;
        room[column].is_repeat = false;
        seen->width = piece->text.size ? column + 1 : seen->width;
        seen->filled += piece->word.size && !piece->is_marker;
    }
}

static void see_pieces(const wg_section *section, wg_seen_row *seen, wg_cut cut,
                       wg_seen_piece *room)
{
    cut_row(section, seen, cut, room);
    for (int column = 0; column < seen->width; column++) {
        wg_span word = room[column].piece.word;
        bool is_whole = word.text == seen->whole.text.text && word.size == seen->whole.text.size;
        room[column].look = is_whole ? seen->look : wg_look_of(section->vocabulary, word);
    }
}

wg_seen_row wg_glance_at_row(const wg_section *section, const wg_row *row, wg_cut cut,
                             wg_seen_piece *pieces)
{
    wg_seen_row seen = {.row = row};
    cut_row(section, &seen, cut, pieces);
    return seen;
}

wg_seen_row wg_see_row(const wg_section *section, const wg_row *row, wg_cut cut, unsigned wanted,
                       wg_seen_piece *pieces)
{
    wg_seen_row seen = see_whole(section, row);
    seen.signs &= wanted;
    drop_shared_signs(section, &seen);
    see_pieces(section, &seen, cut, pieces);
    return seen;
}

/* An item has a number or a bullet typed before it, rather than put in a column of its own. One
 * that holds a long series shows that commas divide. */
static bool are_most_items_single(const wg_sample *sample)
{
    int marked = 0, single = 0;
    for (int i = 0; i < sample->count; i++) {
        const wg_row *row = sample->rows[i].row;
        if (row->marker && sample->rows[i].look.traits[WG_PUNCTUATION] == WG_SERIES)
            return false;
        bool has_column = wg_span_has((wg_span){row->text.text, row->marker}, WG_COMMAS);
        marked += row->marker > 0;
        single += row->marker && !has_column &&
                  !wg_span_has(wg_span_after(row->text, row->marker), WG_SEPARATORS);
    }
    return single && 2 * single >= marked;
}

void wg_sample_rows(wg_sample *sample, const wg_section *section)
{
    sample->section = section;
    sample->count = (int)WG_MIN(section->rows.count, WG_SAMPLE_ROWS);
    for (int i = 0; i < sample->count; i++) {
        sample->rows[i] = see_whole(section, &section->rows.at[i]);
        drop_shared_signs(section, &sample->rows[i]);
    }
    sample->items_keep_commas = !section->is_spreadsheet && are_most_items_single(sample);
}

static void find_repeats(const wg_sample *sample, wg_seen_row *row)
{
    enum { LOOK_BACK = 16 };
    for (int column = 0; column < row->width; column++) {
        wg_seen_piece *seen = &row->pieces[column];
        for (const wg_seen_row *above = row;
             above > sample->rows && row - above < LOOK_BACK && !seen->is_repeat;) {
            above--;
            seen->is_repeat = column < above->width &&
                              wg_span_equals(above->pieces[column].piece.word, seen->piece.word);
        }
    }
}

void wg_sample_cut(wg_sample *sample, wg_cut cut)
{
    wg_seen_piece *room = sample->pieces;
    int second_pieces = 0, spaced = 0;
    sample->cut = cut;
    sample->width = 0;
    for (wg_seen_row *row = sample->rows; row < sample->rows + sample->count; row++) {
        see_pieces(sample->section, row, cut, room);
        room += row->width;
        sample->width = WG_MAX(sample->width, row->width);
        if (row->width > 1) {
            const wg_piece *second = &row->pieces[1].piece;
            second_pieces++;
            spaced += second->after_space && !second->is_quoted;
        }
    }
    for (int i = 0; i < sample->count && sample->width > 1; i++)
        find_repeats(sample, &sample->rows[i]);
    sample->is_spaced = cut.type == WG_AT_DELIMITER &&
                        wg_span_has(wg_span_of(cut.characters), ",;") && 2 * spaced > second_pieces;
}
