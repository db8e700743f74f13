#include "words/reader/apply.h"

#include "core/random.h"
#include "words/reader/markers.h"
#include "words/reader/notes.h"
#include "words/reader/row_costs.h"

#define NO_LIST SIZE_MAX

typedef struct follower {
    wg_draft *draft;
    const wg_sample *sample;
    const wg_reading *reading;
    wg_draft_list *model;
    size_t list;       /* that entries go to, or NO_LIST */
    wg_map titles;     /* the lists so far, where a column gives their titles */
    wg_span chapter;   /* the last that a column gave */
    size_t *by_column; /* the lists, where each column is one */
    size_t column_count;
} follower;

static wg_quote quote_of(const wg_piece *piece, wg_span text, const wg_row *row)
{
    return (wg_quote){text, row->line, piece->is_quoted};
}

static wg_quote title_of(const wg_piece *piece, const wg_row *row)
{
    wg_span text = piece->text.text == row->text.text && row->marker < piece->text.size
                       ? wg_span_after(piece->text, row->marker)
                       : piece->text;
    return quote_of(piece, wg_span_trim_start(wg_span_trim_end(text, " :："), "#"), row);
}

/* Where a file has the titles of its lists, a heading above them is their chapter. */
static wg_status start_titled_list(follower *self, wg_quote title, wg_title_proof proof)
{
    wg_draft_list list = *self->model;
    if (list.title.text.size)
        list.chapter = list.title;
    list.title = title;
    list.proof = proof;
    return wg_draft_add_list(self->draft, &list, &self->list);
}

static wg_status need_list(follower *self)
{
    return self->list == NO_LIST ? wg_draft_add_list(self->draft, self->model, &self->list) : WG_OK;
}

static wg_draft_list *open_list(const follower *self)
{
    return self->list == NO_LIST ? self->model : wg_draft_list_at(self->draft, self->list);
}

/* Equal titles make one list, within a chapter. */
static wg_status go_to_list(follower *self, wg_quote title)
{
    const uint64_t key[] = {wg_hash(title.text.text, title.text.size),
                            wg_hash(self->chapter.text, self->chapter.size)};
    uint32_t known = wg_map_get(&self->titles, key, sizeof key);
    if (known != WG_ABSENT) {
        self->list = known;
        return WG_OK;
    }
    WG_TRY(start_titled_list(self, title, WG_BY_A_TABLE));
    int header = self->reading->frame->header;
    const wg_seen_piece *name =
        header == WG_NONE ? NULL
                          : wg_filled_piece(&self->sample->rows[header], self->reading->title);
    if (name && wg_is_numeral(title.text) && name->look.name != WG_NAMES_TITLE)
        open_list(self)->title_label = name->piece.text;
    const void *kept = wg_pool_copy(&self->draft->pool, key, sizeof key);
    return kept && wg_map_add(&self->titles, &self->draft->pool, kept, sizeof key,
                              (uint32_t)self->list)
               ? WG_OK
               : WG_OUT_OF_MEMORY(&self->draft->report->error);
}

/* Each title of the header starts a list. A column without one goes on with the list before it. */
static wg_status start_columns(follower *self, const wg_row *row)
{
    wg_pieces pieces = wg_pieces_of(self->sample->section->vocabulary, row, self->reading->cut);
    self->by_column = NULL;
    self->column_count = 0;
    for (wg_piece piece; wg_next_piece(&pieces, &piece);) {
        if (piece.word.size)
            WG_TRY(start_titled_list(self, title_of(&piece, row), WG_BY_A_TABLE));
        wg_draft_add_field(self->draft, quote_of(&piece, piece.text, row), self->column_count,
                           WG_ROLE_TITLE);
        self->by_column =
            wg_pool_grow(&self->draft->pool, self->by_column, self->column_count, sizeof(size_t));
        if (!self->by_column)
            return WG_OUT_OF_MEMORY(&self->draft->report->error);
        self->by_column[self->column_count++] = self->list;
    }
    return WG_OK;
}

static wg_status add_word(follower *self, const wg_piece *piece, const wg_row *row, size_t column,
                          wg_quote clue)
{
    wg_quote word = quote_of(piece, piece->word, row);
    if (self->by_column) {
        int setting;
        wg_span value;
        self->list = self->by_column[WG_MIN(column, self->column_count - 1)];
        if (self->list != NO_LIST &&
            wg_is_setting(self->sample->section->vocabulary, piece->text, &setting, &value)) {
            wg_draft_set(self->draft, open_list(self), setting, quote_of(piece, value, row));
            wg_draft_add_field(self->draft, quote_of(piece, piece->text, row), column,
                               WG_ROLE_SETTING);
            return WG_OK;
        }
    }
    wg_draft_add_field(self->draft, word, column, WG_ROLE_WORD);
    wg_span trimmings = wg_span_between(wg_span_end(piece->word), wg_span_end(piece->text));
    wg_draft_add_field(self->draft, quote_of(piece, wg_span_trim_start(trimmings, " \t*"), row),
                       column, WG_ROLE_LEFT_OUT);
    if (!word.text.size)
        return WG_OK;
    WG_TRY(need_list(self));
    return wg_draft_add_entry(self->draft, self->list, word, clue);
}

static wg_status add_list_in_cell(follower *self, const wg_piece *cell, const wg_row *row,
                                  size_t column)
{
    wg_row inner = {.text = cell->text, .line = row->line};
    wg_pieces pieces = wg_pieces_of(self->sample->section->vocabulary, &inner,
                                    (wg_cut){WG_AT_DELIMITER, "\n" WG_SEPARATORS});
    for (wg_piece piece; wg_next_piece(&pieces, &piece);) {
        piece.is_quoted |= cell->is_quoted;
        WG_TRY(add_word(self, &piece, row, column, (wg_quote){0}));
    }
    return WG_OK;
}

/* The clue, with the pieces after it that nobody quoted. */
static wg_quote clue_of(const follower *self, const wg_seen_row *seen, int *last_column)
{
    *last_column = self->reading->clue;
    if (*last_column == WG_NONE || *last_column >= seen->width)
        return (wg_quote){0};
    const wg_piece *clue = &seen->pieces[*last_column].piece;
    wg_span text = clue->marker.size && clue->marker.text > seen->row->text.text
                       ? wg_span_between(clue->marker.text, wg_span_end(clue->text))
                       : clue->text;
    while (text.size && !clue->is_quoted && *last_column + 1 < seen->width &&
           wg_clue_spills(self->sample, self->reading, &seen->pieces[*last_column + 1].piece))
        text = wg_span_between(text.text, wg_span_end(seen->pieces[++*last_column].piece.text));
    return quote_of(clue, text, seen->row);
}

/* The setting that a column has, or WG_NONE. Several columns may be notes. */
static int setting_in(const follower *self, int column)
{
    const wg_reading *reading = self->reading;
    for (int i = 0; i < WG_LIST_SETTINGS; i++)
        if (column == reading->settings[i])
            return i;
    const wg_seen_piece *name =
        reading->settings[WG_LIST_NOTE] == WG_NONE
            ? NULL
            : wg_filled_piece(&self->sample->rows[reading->frame->header], column);
    return name && name->look.name == WG_NAMES_SETTING + WG_LIST_NOTE ? WG_LIST_NOTE : WG_NONE;
}

static wg_role take_detail(follower *self, wg_quote quote, int column)
{
    int setting = setting_in(self, column);
    bool is_chapter = column == self->reading->chapter;
    if (!is_chapter && setting == WG_NONE) {
        self->draft->could_keep_more |= quote.text.size && self->reading->frame->header == WG_NONE;
        return WG_ROLE_LEFT_OUT;
    }
    if (quote.text.size && is_chapter)
        open_list(self)->chapter = quote;
    else if (quote.text.size)
        wg_draft_set(self->draft, open_list(self), setting, quote);
    return is_chapter ? WG_ROLE_CHAPTER : WG_ROLE_SETTING;
}

/* In a text, a list may go on in the next line. In a table, a title alone is an empty list. */
static bool is_wrapped_line(const follower *self, const wg_seen_row *seen)
{
    const wg_reading *reading = self->reading;
    return reading->cells_hold_lists && seen->filled == 1 && seen->width == 1 &&
           reading->frame->header == WG_NONE && !self->sample->section->is_spreadsheet &&
           wg_filled_piece(seen, reading->title);
}

static wg_status add_entry(follower *self, const wg_seen_row *seen)
{
    const wg_reading *reading = self->reading;
    const wg_row *row = seen->row;
    bool goes_on = is_wrapped_line(self, seen);
    const wg_seen_piece *title = goes_on ? NULL : wg_filled_piece(seen, reading->title);
    const wg_seen_piece *chapter = wg_filled_piece(seen, reading->chapter);
    if (chapter)
        self->chapter = chapter->piece.text;
    if (title)
        WG_TRY(go_to_list(self, title_of(&title->piece, row)));
    int last_of_clue;
    wg_quote clue = clue_of(self, seen, &last_of_clue);
    bool is_table = reading->mode == WG_READ_CLUES || reading->mode == WG_READ_GROUPS,
         has_word = false;
    wg_pieces pieces = wg_pieces_of(self->sample->section->vocabulary, row, reading->cut);
    wg_piece piece;
    for (size_t column = 0; wg_next_piece(&pieces, &piece); column++) {
        int at = (int)WG_MIN(column, WG_COLUMNS);
        bool is_word = wg_holds_words(reading, column) || goes_on,
             is_clue = at >= reading->clue && at <= last_of_clue;
        bool is_marker = piece.is_marker && !(is_table && (is_word || is_clue));
        if ((!piece.is_marker && !is_clue) || is_marker)
            wg_draft_add_field(self->draft, quote_of(&piece, piece.marker, row), column,
                               WG_ROLE_MARKER);
        if (is_marker)
            continue;
        has_word |= is_word && piece.word.size;
        if (is_word && !(self->sample->section->ignored >> WG_MIN(column, WG_COLUMNS - 1) & 1))
            WG_TRY(reading->cells_hold_lists ? add_list_in_cell(self, &piece, row, column)
                                             : add_word(self, &piece, row, column, clue));
        else if (at == reading->clue)
            wg_draft_add_field(self->draft, clue, column, WG_ROLE_CLUE);
        else if (!is_clue)
            wg_draft_add_field(self->draft, quote_of(&piece, piece.text, row), column,
                               at == reading->title
                                   ? WG_ROLE_TITLE
                                   : take_detail(self, quote_of(&piece, piece.text, row), at));
    }
    if (has_word || !wg_filled_piece(seen, reading->clue))
        return WG_OK;
    WG_TRY(need_list(self));
    return wg_draft_add_entry(self->draft, self->list, (wg_quote){.line = row->line}, clue);
}

static wg_status add_header(follower *self, const wg_seen_row *seen)
{
    const wg_row *first = self->sample->rows[self->reading->frame->header].row;
    bool is_repeat = seen->row != first && wg_span_equals(seen->row->text, first->text);
    if (self->reading->mode == WG_READ_COLUMNS && !is_repeat)
        return start_columns(self, seen->row);
    for (int column = 0; column < seen->width && !self->sample->section->has_only_entries;
         column++) {
        const wg_piece *piece = &seen->pieces[column].piece;
        wg_draft_add_field(self->draft, quote_of(piece, piece->text, seen->row), (size_t)column,
                           WG_ROLE_HEADER);
    }
    return WG_OK;
}

static wg_status add_row(follower *self, const wg_seen_row *seen, wg_role role)
{
    const wg_reading *reading = self->reading;
    bool has_many_titles =
        reading && (reading->title != WG_NONE || reading->mode == WG_READ_COLUMNS);
    if (role == WG_ROLE_WORD)
        return add_entry(self, seen);
    if (role == WG_ROLE_HEADER)
        return add_header(self, seen);
    if (role == WG_ROLE_TITLE && has_many_titles)
        role = WG_ROLE_LEFT_OUT;
    self->draft->could_keep_more |= role == WG_ROLE_LEFT_OUT && reading;
    wg_draft_add_field(self->draft, quote_of(&seen->whole, seen->whole.text, seen->row), 0, role);
    if (role == WG_ROLE_SETTING)
        wg_draft_set(self->draft, open_list(self), seen->setting,
                     quote_of(&seen->whole, seen->value, seen->row));
    return role == WG_ROLE_TITLE
               ? start_titled_list(self, title_of(&seen->whole, seen->row), WG_BY_ITS_LOOK)
               : WG_OK;
}

static wg_role role_of(const follower *self, const wg_seen_row *seen, int index)
{
    const wg_reading *reading = self->reading;
    if (index >= reading->first_entry)
        return wg_role_among(self->sample, reading, seen).role;
    return index == reading->title_row       ? WG_ROLE_TITLE
           : index == reading->frame->header ? WG_ROLE_HEADER
                                             : wg_role_above(reading, seen).role;
}

/* Past the sample, a numbered row or a full row of a table needs no closer look. */
static bool is_surely_entry(const follower *self, const wg_seen_row *seen)
{
    const wg_frame *frame = self->reading->frame;
    wg_span text = seen->row->text, value;
    int setting;
    if (seen->row->marker)
        return frame->title_sign != WG_MARKED;
    return self->reading->clue != WG_NONE && seen->filled > 1 &&
           !wg_is_setting(self->sample->section->vocabulary, text, &setting, &value) &&
           (frame->header == WG_NONE ||
            !wg_span_equals(text, self->sample->rows[frame->header].row->text));
}

static wg_status follow(follower *self)
{
    const wg_section *section = self->sample->section;
    const wg_reading *reading = self->reading;
    wg_seen_piece pieces[WG_COLUMNS];
    for (int i = 0; i < self->sample->count; i++)
        WG_TRY(add_row(self, &self->sample->rows[i], role_of(self, &self->sample->rows[i], i)));
    for (size_t i = WG_SAMPLE_ROWS; i < section->rows.count; i++) {
        wg_seen_row seen = wg_glance_at_row(section, &section->rows.at[i], reading->cut, pieces);
        bool is_entry = is_surely_entry(self, &seen);
        if (!is_entry)
            seen = wg_see_row(section, seen.row, reading->cut, reading->frame->title_sign, pieces);
        WG_TRY(add_row(self, &seen,
                       is_entry ? WG_ROLE_WORD : wg_role_among(self->sample, reading, &seen).role));
    }
    return WG_OK;
}

wg_status wg_read_section(wg_draft *draft, wg_chooser *chooser, const wg_section *section,
                          wg_draft_list *model)
{
    follower self = {.draft = draft, .sample = &chooser->sample, .model = model, .list = NO_LIST};
    wg_find_markers(section->rows);
    wg_choose_reading(chooser, section);
    if (chooser->is_no_list) {
        for (const wg_seen_row *seen = self.sample->rows;
             seen < self.sample->rows + self.sample->count; seen++)
            WG_TRY(add_row(&self, seen,
                           seen->setting == WG_NONE ? WG_ROLE_LEFT_OUT : WG_ROLE_SETTING));
        return WG_OK;
    }
    if (chooser->best.cost == WG_IMPOSSIBLE)
        return wg_refuse_choices(draft, &chooser->sample);
    self.reading = &chooser->best;
    wg_note_guess(draft, chooser);
    return follow(&self);
}
