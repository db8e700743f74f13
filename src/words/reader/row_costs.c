#include "words/reader/row_costs.h"

static bool says_it_is_no_entry(const wg_seen_row *row)
{
    int wording = row->look.traits[WG_WORDING];
    return row->setting != WG_NONE || (!row->row->marker && row->filled <= 1 &&
                                       (wording == WG_SAYS_TITLE || wording == WG_SAYS_ASIDE));
}

static bool has_title_sign(const wg_frame *frame, const wg_seen_row *row)
{
    return row->signs & frame->title_sign && row->filled == 1 && row->setting == WG_NONE;
}

/* The rows above this one are in doubt: the first that could be an entry, and all that stand above
 * a numbered list. */
static int first_sure_row(const wg_frame *frame, const wg_sample *sample)
{
    enum { MOST_ABOVE_NUMBERS = 8 };
    int first = 0, unmarked = 0, marked = 0;
    if (frame->header != WG_NONE)
        return frame->header + 1;
    while (first < sample->count && says_it_is_no_entry(&sample->rows[first]))
        first++;
    while (unmarked < sample->count && !sample->rows[unmarked].row->marker)
        unmarked++;
    for (int i = unmarked; i < sample->count; i++)
        marked += sample->rows[i].row->marker > 0;
    bool is_numbered =
        marked && unmarked <= MOST_ABOVE_NUMBERS && 2 * marked > sample->count - unmarked;
    return is_numbered ? unmarked : WG_MIN(first + 1, sample->count - 1);
}

void wg_frame_fill(wg_frame *frame, const wg_sample *sample)
{
    for (int i = WG_MAX(first_sure_row(frame, sample), sample->count > 1); i < sample->count; i++) {
        const wg_seen_row *row = &sample->rows[i];
        if (says_it_is_no_entry(row) || has_title_sign(frame, row) || i == 0)
            continue;
        frame->after_blank += frame->count && row->row->after_blank;
        frame->count++;
        frame->marked += row->row->marker > 0;
        frame->split += row->filled > 1;
        frame->emphasised += row->whole.is_emphasised;
        frame->with_blank += row->look.has_blank;
        for (int column = 0; column < row->width; column++)
            if (row->pieces[column].piece.word.size)
                wg_peers_add(&frame->columns[column], &row->pieces[column].look);
    }
}

static bool keeps_commas(const wg_sample *sample, const wg_seen_row *row)
{
    return row->row->marker && sample->items_keep_commas;
}

/* An Unscrambler spells whole sentences, so there it is no fault to be one. */
static int word_cost(const wg_sample *sample, const wg_reading *reading, const wg_seen_row *row,
                     const wg_seen_piece *seen)
{
    const wg_section *section = sample->section;
    wg_look look = seen->look;
    if (section->options->deal == WG_DEAL_ALL && wg_is_all_words(reading) &&
        (sample->is_spaced || sample->cut.type == WG_WHOLE_LINES)) {
        look.tokens = 1;
        look.traits[WG_LENGTH] = WG_ONE_TOKEN;
        look.traits[WG_WORDING] =
            look.traits[WG_WORDING] == WG_PROSE ? WG_PLAIN : look.traits[WG_WORDING];
        look.traits[WG_ENDING] =
            look.traits[WG_ENDING] == WG_FULL_STOP ? WG_OPEN_END : look.traits[WG_ENDING];
    }
    bool is_in_table = !wg_is_all_words(reading) && sample->cut.type == WG_AT_DELIMITER;
    if (is_in_table && *sample->cut.characters == '\t' && look.separators == 1)
        look.traits[WG_PUNCTUATION] = WG_UNBROKEN; /* whoever uses tabs means a comma as text */
    if (look.separators && keeps_commas(sample, row) && wg_span_has(seen->piece.word, WG_COMMAS))
        look.traits[WG_PUNCTUATION] = WG_UNBROKEN;
    int repeat = is_in_table ? 2 * WG_COST_REPEAT : WG_COST_REPEAT;
    return wg_word_cost(&look, &reading->peers) + (seen->is_repeat ? repeat : 0);
}

static int list_in_cell_cost(const wg_look *look)
{
    int items = look->separators + 1;
    return (items < 3 ? WG_COST_LONELY_WORD : 0) + 4 * WG_MAX(0, look->tokens - items - items / 2) +
           wg_trait_costs[WG_WORDING][WG_AS_WORD][look->traits[WG_WORDING] == WG_PROSE] /
               (items > 4 ? 2 : 1) +
           wg_trait_costs[WG_ENDING][WG_AS_WORD][look->traits[WG_ENDING]];
}

static const wg_look *name_above(const wg_sample *sample, const wg_frame *frame, int column)
{
    const wg_seen_piece *seen =
        frame->header == WG_NONE ? NULL : wg_filled_piece(&sample->rows[frame->header], column);
    return seen ? &seen->look : NULL;
}

/* The title of one of several lists in a table, beside or above its words. */
static int title_in_table_cost(const wg_look *look, const wg_peers *words)
{
    int own = wg_use_cost(look, WG_AS_TITLE) / 2;
    if (look->traits[WG_CAPITALS] == WG_INITIAL && look->tokens == 1)
        own = WG_COST_TITLE_IN_CELL; /* where one word is no strange title */
    return own - wg_collective_contrast(look, words) * 2 / 3;
}

static int title_in_cell_cost(const wg_sample *sample, const wg_reading *reading,
                              const wg_seen_piece *seen)
{
    const wg_look *name = name_above(sample, reading->frame, reading->title);
    if (seen->is_repeat)
        return 0;
    bool is_beside_words =
        reading->mode == WG_READ_ROWS && !reading->cells_hold_lists && !sample->is_spaced;
    int cost = title_in_table_cost(&seen->look, &reading->peers) -
               (is_beside_words ? wg_contrast(&seen->look, &reading->peers) : 0);
    return name && name->name ? WG_MIN(cost, 0) : cost;
}

static int other_piece_cost(const wg_sample *sample, const wg_reading *reading,
                            const wg_seen_piece *seen, int column)
{
    const wg_look *name = name_above(sample, reading->frame, column);
    if (column > reading->clue && wg_clue_spills(sample, reading, &seen->piece))
        return seen->piece.after_space && !sample->is_spaced ? 1 : WG_COST_SPILT_CLUE;
    bool is_column = reading->frame->count && 2 * reading->frame->split >= reading->frame->count;
    if (seen->is_repeat || (is_column && seen->look.traits[WG_DIGITS_IN] == WG_ALL_DIGITS) ||
        (name && name->name) || sample->section->options->column)
        return WG_COST_LEFT_OUT_DETAIL;
    return name                       ? WG_COST_LEFT_OUT_UNDER_HEADER
           : reading->clue == WG_NONE ? WG_COST_LEFT_OUT_UNCLUED
                                      : WG_COST_LEFT_OUT;
}

static int piece_cost(const wg_sample *sample, const wg_reading *reading, const wg_seen_row *row,
                      int column)
{
    const wg_seen_piece *seen = &row->pieces[column];
    bool is_table = reading->mode == WG_READ_CLUES || reading->mode == WG_READ_GROUPS;
    bool is_word = wg_holds_words(reading, (size_t)column);
    if (seen->piece.is_marker)
        return is_word && is_table ? WG_COST_NUMBER_AS_WORD : 0;
    if (!seen->piece.word.size)
        return column == 0 && !seen->piece.text.size && reading->mode == WG_READ_WORDS &&
                       reading->frame->columns[0].count
                   ? WG_COST_INDENT
                   : 0;
    if (reading->cells_hold_lists && (is_word || row->filled == 1))
        return list_in_cell_cost(&seen->look);
    if (is_word)
        return word_cost(sample, reading, row, seen);
    if (column == reading->clue)
        return wg_use_cost(&seen->look, WG_AS_CLUE) + (seen->is_repeat ? WG_COST_REPEAT : 0) +
               (seen->piece.marker.size ? WG_COST_NUMBERED_CLUE : 0);
    return column == reading->title ? title_in_cell_cost(sample, reading, seen)
                                    : other_piece_cost(sample, reading, seen, column);
}

static int entry_cost(const wg_sample *sample, const wg_reading *reading, const wg_seen_row *row)
{
    const wg_frame *frame = reading->frame;
    int cost = 0;
    bool has_word = reading->cells_hold_lists;
    for (int column = 0; column < row->width; column++) {
        const wg_piece *piece = &row->pieces[column].piece;
        cost += piece_cost(sample, reading, row, column) +
                (!piece->is_quoted && wg_span_has(piece->word, "\t") ? WG_COST_TAB_INSIDE : 0);
        has_word |= wg_holds_words(reading, (size_t)column) && row->pieces[column].piece.word.size;
    }
    if (!has_word && row->filled > (wg_filled_piece(row, reading->title) != NULL))
        cost += WG_COST_MISSING_WORD;
    if (reading->cut.type == WG_AT_SPACES) {
        bool is_prose = row->look.traits[WG_WORDING] == WG_PROSE;
        cost += WG_COST_SPLIT_AT_SPACES + (is_prose ? WG_COST_SPLIT_PROSE : 0) +
                (row->look.traits[WG_ENDING] == WG_FULL_STOP ? WG_COST_SPLIT_SENTENCE : 0);
        if ((row->row->marker || row->look.traits[WG_PUNCTUATION] != WG_UNBROKEN) &&
            row->filled > 1)
            cost += WG_COST_TOO_LONG;
    }
    if (row->filled > 1 && wg_is_all_words(reading) && reading->cut.type == WG_AT_DELIMITER &&
        wg_span_has(wg_span_of(reading->cut.characters), WG_COMMAS) && keeps_commas(sample, row))
        cost += WG_COST_SPLIT_ITEM * (row->filled - 1);
    if (row->row->after_blank && frame->title_sign == 0 && row != sample->rows)
        cost += wg_rarity(WG_COST_BLANK_LINE, frame->after_blank / 2, frame->count) *
                (frame->after_blank > 0);
    return cost;
}

/* How far a row that is no entry stands out from those that are. */
static int row_contrast(const wg_reading *reading, const wg_seen_row *row)
{
    const wg_frame *frame = reading->frame;
    int contrast = 0, count = frame->count;
    if (row->filled > 1 && !wg_is_all_words(reading)) {
        for (int column = 0; column < row->width; column++)
            if (wg_filled_piece(row, column))
                contrast += wg_contrast(&row->pieces[column].look, &frame->columns[column]);
    } else if (row->filled <= 1 || (reading->cut.type == WG_AT_SPACES &&
                                    row->look.traits[WG_WORDING] == WG_SAYS_TITLE)) {
        contrast = wg_contrast(&row->look, &reading->peers) +
                   wg_rarity(WG_CONTRAST_UNSPLIT, count - frame->split, count);
    } else { /* as much as the piece that stands out least */
        contrast = WG_CONTRAST_CAPITAL;
        for (int column = 0; column < row->width; column++)
            if (wg_filled_piece(row, column))
                contrast =
                    WG_MIN(contrast, wg_contrast(&row->pieces[column].look, &reading->peers));
    }
    return contrast + wg_rarity(WG_CONTRAST_UNMARKED, count - frame->marked, count) +
           (row->look.has_blank ? wg_rarity(WG_CONTRAST_BLANK, frame->with_blank, count) : 0);
}

static int heading_cost(const wg_reading *reading, const wg_seen_row *row, int contrast)
{
    enum { STANDS_OUT = 15 };
    const wg_frame *frame = reading->frame;
    bool is_numbered = frame->title_sign == WG_MARKED;
    if ((row->row->marker && !is_numbered) || row->look.has_blank || row->look.letters == 0)
        return WG_IMPOSSIBLE;
    contrast += row_contrast(reading, row) + (is_numbered ? WG_CONTRAST_MARKED : 0);
    return wg_use_cost(&row->look, WG_AS_TITLE) - contrast -
           (contrast >= STANDS_OUT ? wg_collective_contrast(&row->look, &reading->peers) : 0) -
           (row->row->is_underlined ? WG_GAIN_UNDERLINED : 0) -
           (row->whole.is_emphasised
                ? wg_rarity(WG_CONTRAST_EMPHASIS, frame->emphasised, frame->count)
                : 0);
}

int wg_title_cost(const wg_sample *sample, const wg_reading *reading, const wg_seen_row *row)
{
    const wg_frame *frame = reading->frame;
    bool is_set_apart =
        row + 1 < sample->rows + sample->count && row[1].row->after_blank && row->filled <= 1;
    bool is_doubted =
        sample->section->is_beside_grid && row->look.traits[WG_WORDING] != WG_SAYS_TITLE;
    bool is_above_header = frame->header != WG_NONE && row->filled == 1 &&
                           sample->rows[frame->header].look.traits[WG_CAPITALS] != WG_SMALL;
    if (sample->section->has_title || frame->title_sign || frame->takes_all_rows ||
        row->has_good_value)
        return WG_IMPOSSIBLE;
    return WG_COST_TITLE + (is_doubted ? WG_COST_TITLE_BESIDE_GRID : 0) +
           heading_cost(reading, row,
                        is_set_apart
                            ? wg_rarity(WG_CONTRAST_SET_APART, frame->after_blank, frame->count) /
                                  (frame->count > 1 ? 1 : 2)
                            : 0) -
           (is_above_header && !frame->split ? WG_CONTRAST_UNSPLIT : 0);
}

static int setting_cost(const wg_reading *reading, const wg_seen_row *row)
{
    if (row->setting == WG_NONE)
        return WG_IMPOSSIBLE;
    bool is_free_text = row->setting == WG_LIST_MESSAGE || row->setting == WG_LIST_NOTE;
    bool is_small = wg_ascii_lower(*row->whole.text.text) == *row->whole.text.text;
    const uint16_t *capitals = reading->peers.traits[WG_CAPITALS];
    int contrast =
        wg_rarity(WG_CONTRAST_CAPITAL,
                  is_small ? capitals[WG_SMALL]
                           : reading->peers.count - capitals[WG_SMALL] - capitals[WG_CASELESS],
                  reading->peers.count);
    bool reads_as_definition = is_free_text && reading->clue != WG_NONE &&
                               wg_ascii_upper(*row->value.text) != *row->value.text;
    return WG_COST_SETTING + (is_small + reads_as_definition) * WG_COST_SMALL_LABEL -
           (is_small ? contrast / 2 : contrast) +
           (row->has_good_value ? -WG_GAIN_KNOWN_VALUE
            : is_free_text      ? 0
                                : WG_COST_BAD_VALUE + contrast);
}

/* "See you on Friday!" is an aside among words, but an entry among other sentences. */
static int cost_among_sentences(const wg_peers *peers, const wg_look *look)
{
    int sentences = peers->traits[WG_ENDING][WG_FULL_STOP];
    if (look->traits[WG_ENDING] != WG_FULL_STOP || sentences < 2)
        return 0;
    return WG_COST_ASIDE_AMONG_SENTENCES -
           wg_rarity(WG_COST_ASIDE_AMONG_SENTENCES, sentences, peers->count);
}

static int aside_cost(const wg_reading *reading, const wg_seen_row *row, int base)
{
    if (row->row->marker || reading->frame->takes_all_rows || row->look.letters == 0 ||
        row->setting != WG_NONE)
        return WG_IMPOSSIBLE;
    bool has_tabs =
        wg_span_has(row->whole.text, "\t") && row->look.traits[WG_WORDING] != WG_SAYS_ASIDE;
    return base + wg_use_cost(&row->look, WG_AS_ASIDE) - row_contrast(reading, row) +
           cost_among_sentences(&reading->peers, &row->look) + (has_tabs ? WG_COST_TAB_INSIDE : 0);
}

static wg_row_role cheaper(wg_row_role first, wg_row_role second)
{
    return second.cost < first.cost ? second : first;
}

static wg_row_role as_one_of_many_titles(const wg_reading *reading, const wg_seen_row *row)
{
    bool can_be =
        has_title_sign(reading->frame, row) && row->look.traits[WG_WORDING] != WG_SAYS_ASIDE;
    return (wg_row_role){WG_ROLE_TITLE,
                         can_be ? WG_COST_ONE_OF_MANY_TITLES + heading_cost(reading, row, 0)
                                : WG_IMPOSSIBLE};
}

wg_row_role wg_role_above(const wg_reading *reading, const wg_seen_row *row)
{
    wg_row_role best = {WG_ROLE_SETTING, setting_cost(reading, row) - WG_GAIN_SETTING_ABOVE};
    best = cheaper(best, as_one_of_many_titles(reading, row));
    return cheaper(best,
                   (wg_row_role){WG_ROLE_LEFT_OUT, aside_cost(reading, row, WG_COST_ASIDE_ABOVE)});
}

/* Whether a column's role is one that its name allows. */
static bool suits_name(const wg_reading *reading, int column, wg_name name)
{
    bool is_word = wg_holds_words(reading, (size_t)column), is_clue = column == reading->clue;
    switch (name) {
    case WG_NAMES_WORDS:
        return is_word || is_clue;
    case WG_NAMES_CLUES:
        return !is_word && column != reading->title &&
               (reading->clue != WG_NONE || !reading->frame->columns[column].count);
    case WG_NAMES_LANGUAGE:
    case WG_NAMES_ANSWERS:
        return column != reading->title && (is_word || reading->clue != WG_NONE);
    case WG_NAMES_TITLE:
        return column == reading->title || is_word;
    case WG_NAMES_GROUP:
        return !is_clue && (column == reading->title || reading->words >> column <= 1);
    default:
        return !is_word && !is_clue && column != reading->title;
    }
}

static int header_piece_cost(const wg_reading *reading, const wg_seen_piece *seen, int column)
{
    const wg_look *look = &seen->look;
    int contrast = wg_contrast(look, &reading->frame->columns[column]);
    if (reading->mode == WG_READ_COLUMNS) {
        bool names_role =
            look->is_whole_name && look->name && look->traits[WG_DIGITS_IN] == WG_NO_DIGITS;
        bool is_numbered_word = look->name == WG_NAMES_WORDS && look->is_whole_name;
        return title_in_table_cost(look, &reading->frame->columns[column]) - contrast +
               (names_role || is_numbered_word ? WG_COST_WRONG_NAME : 0);
    }
    int gain = look->is_whole_name ? WG_GAIN_WHOLE_NAME : WG_GAIN_PART_NAME;
    int naming = !look->name ? look->is_collective * WG_COST_COLLECTIVE_HEADER
                 : suits_name(reading, column, look->name) ? -gain
                                                           : WG_COST_WRONG_NAME;
    return wg_use_cost(look, WG_AS_HEADER) - contrast + naming;
}

static int pieces_cost_as_header(const wg_reading *reading, const wg_seen_row *row)
{
    int cost = 0;
    for (int column = 0; column < row->width; column++)
        if (wg_filled_piece(row, column))
            cost += header_piece_cost(reading, &row->pieces[column], column);
    return cost;
}

/* "Word" is also a word. With no other name beside it, it is a header only if it stands out. */
static int lone_header_cost(const wg_sample *sample, const wg_seen_row *row)
{
    const wg_look *look = &row->look;
    if (look->name != WG_NAMES_WORDS || !look->is_whole_name || look->tokens > 1)
        return WG_IMPOSSIBLE;
    return sample->section->is_spreadsheet || look->is_collective ? -1 : WG_COST_LONE_HEADER;
}

int wg_header_cost(const wg_sample *sample, const wg_reading *reading)
{
    const wg_seen_row *row = &sample->rows[reading->frame->header];
    const wg_frame *frame = reading->frame;
    if (reading->cut.type != WG_AT_DELIMITER && row->filled > 1 && 2 * frame->split <= frame->count)
        return WG_IMPOSSIBLE; /* only a delimiter can leave whole columns empty */
    if (reading->cut.type != WG_AT_DELIMITER && reading->cut.type != WG_AT_GAPS &&
        row->filled > 1 && wg_has_nameless_header(sample, reading))
        return WG_IMPOSSIBLE; /* "Hallo - Hello" heads no columns */
    int cost = (reading->mode == WG_READ_COLUMNS ? 0 : WG_COST_HEADER) +
               pieces_cost_as_header(reading, row);
    if (row->filled == 1 && !sample->section->has_header && reading->mode != WG_READ_COLUMNS)
        cost += lone_header_cost(sample, row);
    return cost - (row->row->is_underlined && row->filled > 1 ? WG_GAIN_UNDERLINED : 0);
}

wg_row_role wg_role_among(const wg_sample *sample, const wg_reading *reading,
                          const wg_seen_row *row)
{
    const wg_frame *frame = reading->frame;
    if (frame->header != WG_NONE && row->filled > 1 &&
        wg_span_equals(row->row->text, sample->rows[frame->header].row->text))
        return (wg_row_role){WG_ROLE_HEADER, 0}; /* again, at the top of a page */
    if (reading->mode == WG_READ_COLUMNS && row->row->after_blank && row->filled > 1 &&
        pieces_cost_as_header(reading, row) < 0)
        return (wg_row_role){WG_ROLE_HEADER, 0}; /* the titles of more lists */
    wg_row_role best = has_title_sign(frame, row)
                           ? as_one_of_many_titles(reading, row)
                           : (wg_row_role){WG_ROLE_WORD, entry_cost(sample, reading, row)};
    if (best.role == WG_ROLE_WORD && best.cost == 0 && row->setting == WG_NONE &&
        !row->look.has_blank)
        return best; /* as nearly every row is */
    best = cheaper(best, (wg_row_role){WG_ROLE_SETTING, setting_cost(reading, row)});
    return cheaper(best,
                   (wg_row_role){WG_ROLE_LEFT_OUT, aside_cost(reading, row, WG_COST_ASIDE_AMONG)});
}
