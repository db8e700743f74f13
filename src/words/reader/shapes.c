#include "words/reader/shapes.h"

#include "util/number.h"

enum { MOST_CANDIDATES = 4 };

typedef struct proposer {
    const wg_sample *sample;
    const wg_frame *frame;
    wg_judge *judge;
    void *context;
    uint64_t filled; /* a bit for each column that has anything below the header */
    uint64_t named[WG_NAMES];
} proposer;

static uint64_t bit(int column)
{
    return column == WG_NONE ? 0 : UINT64_C(1) << column;
}

static int first_of(uint64_t columns)
{
    return columns ? __builtin_ctzll(columns) : WG_NONE;
}

static uint64_t first_few(uint64_t columns)
{
    uint64_t rest = columns;
    for (int i = 0; i < MOST_CANDIDATES; i++)
        rest &= rest - 1;
    return columns & ~rest;
}

static void survey(proposer *self)
{
    const wg_sample *sample = self->sample;
    int header = self->frame->header;
    for (int i = header + 1; i < sample->count; i++)
        for (int column = 0; column < sample->rows[i].width; column++)
            self->filled |= sample->rows[i].pieces[column].piece.word.size ? bit(column) : 0;
    for (int column = 0; column < sample->width; column++) {
        const wg_seen_piece *seen =
            header == WG_NONE ? NULL : wg_filled_piece(&sample->rows[header], column);
        self->named[seen ? seen->look.name : WG_NO_NAME] |= bit(column);
    }
}

/* The column that the user names by its header or its number, or WG_NONE. */
static int column_called(const proposer *self, const char *name)
{
    int header = self->frame->header;
    for (int column = 0; header != WG_NONE && column < self->sample->rows[header].width; column++)
        if (wg_equals_in_any_case(self->sample->rows[header].pieces[column].piece.text,
                                  wg_span_trim(wg_span_of(name), " ")))
            return column;
    uint64_t number;
    return wg_parse_number(name, &number) && number >= 1 && number <= (uint64_t)self->sample->width
               ? (int)number - 1
               : WG_NONE;
}

static wg_reading reading_of(const proposer *self, int mode, uint64_t words)
{
    wg_reading reading = {.mode = mode,
                          .cut = self->sample->cut,
                          .frame = self->frame,
                          .words = words,
                          .clue = WG_NONE,
                          .title = WG_NONE,
                          .chapter = WG_NONE};
    for (int i = 0; i < WG_LIST_SETTINGS; i++)
        reading.settings[i] = WG_NONE;
    return reading;
}

/* Whether a column could hold a setting: it has one value for each list, and the option takes it.
 */
static bool holds_setting(const proposer *self, const wg_reading *reading, int column, int setting)
{
    const wg_options *options = self->sample->section->options;
    wg_span title = {0}, value = {0};
    for (int i = self->frame->header + 1; i < self->sample->count; i++) {
        const wg_seen_piece *own_title = wg_filled_piece(&self->sample->rows[i], reading->title);
        const wg_seen_piece *seen = wg_filled_piece(&self->sample->rows[i], column);
        if (own_title && !wg_span_equals(title, own_title->piece.word)) {
            title = own_title->piece.word;
            value.size = 0;
        }
        if (!seen || wg_span_equals(value, seen->piece.text))
            continue;
        wg_report unsent = {0};
        if (value.size ||
            (setting != WG_LIST_NOTE && options->check && reading->mode != WG_READ_ROWS &&
             options->check(wg_setting_names[setting],
                            wg_excerpt_bytes(seen->piece.text.text, seen->piece.text.size).text,
                            &unsent) != WG_OK))
            return false;
        value = seen->piece.text;
    }
    return true;
}

static void offer(const proposer *self, wg_reading reading)
{
    int wanted = self->sample->section->options->read;
    if (wanted != WG_READ_AUTO && wanted != reading.mode &&
        (wanted != WG_READ_LINES || reading.mode != WG_READ_WORDS))
        return;
    uint64_t spare = ~(reading.words | bit(reading.clue) | bit(reading.title));
    if (reading.title != WG_NONE)
        reading.chapter = first_of(self->named[WG_NAMES_CHAPTER] & spare);
    for (int i = 0; i < WG_LIST_SETTINGS; i++) {
        int column = first_of(self->named[WG_NAMES_SETTING + i] & spare);
        if (column != WG_NONE && (reading.title != WG_NONE || i == WG_LIST_MESSAGE) &&
            holds_setting(self, &reading, column, i))
            reading.settings[i] = column;
    }
    self->judge(self->context, &reading);
}

static uint64_t clue_candidates(const proposer *self, uint64_t taken)
{
    const uint64_t *named = self->named;
    uint64_t spare = self->filled & ~taken;
    uint64_t others = spare & (named[WG_NO_NAME] | named[WG_NAMES_LANGUAGE] |
                               named[WG_NAMES_ANSWERS] | named[WG_NAMES_WORDS]);
    if (named[WG_NAMES_CLUES] & spare)
        return bit(first_of(named[WG_NAMES_CLUES] & spare));
    /* Beside a column that the user chose, one of several is no likelier than another. */
    return self->sample->section->options->column && others & (others - 1) ? 0 : first_few(others);
}

static void offer_with_clues(const proposer *self, wg_reading reading)
{
    const wg_section *section = self->sample->section;
    const char *chosen = section->options->clue_column;
    uint64_t taken = reading.words | bit(reading.title);
    uint64_t clues =
        chosen ? bit(column_called(self, chosen)) & ~taken : clue_candidates(self, taken);
    bool needs_clues = chosen || ((section->has_clues || section->options->read == WG_READ_CLUES) &&
                                  self->sample->width > 1);
    if (!needs_clues || (!clues && !chosen))
        offer(self, reading);
    for (; clues; clues &= clues - 1) {
        reading.clue = first_of(clues);
        offer(self, reading);
    }
}

static uint64_t word_candidates(const proposer *self)
{
    const wg_section *section = self->sample->section;
    const uint64_t *named = self->named;
    if (section->options->column)
        return bit(column_called(self, section->options->column));
    uint64_t usable = self->filled & ~(section->options->clue_column
                                           ? bit(column_called(self, section->options->clue_column))
                                           : 0);
    uint64_t for_words =
        usable & (named[WG_NAMES_WORDS] ? named[WG_NAMES_WORDS] : named[WG_NAMES_ANSWERS]);
    uint64_t likely =
        usable & (named[WG_NO_NAME] | named[WG_NAMES_LANGUAGE] | named[WG_NAMES_GROUP]);
    if (section->options->read == WG_READ_CLUES &&
        self->frame->header == WG_NONE) /* the first that isn't numbering */
        for (int i = self->sample->count - 1; i >= 0; i--)
            for (int column = 0;
                 self->sample->rows[i].filled > 1 && column < self->sample->rows[i].width; column++)
                if (wg_filled_piece(&self->sample->rows[i], column) && usable & bit(column))
                    return bit(column);
    return for_words ? bit(first_of(for_words)) : first_few(likely ? likely : usable);
}

static uint64_t title_candidates(const proposer *self, int word)
{
    const uint64_t *named = self->named;
    uint64_t before = self->filled & (bit(word) - 1),
             titles = self->filled & named[WG_NAMES_TITLE] & ~bit(word);
    if (titles)
        return bit(first_of(titles));
    return first_few(before &
                     (named[WG_NAMES_GROUP] | named[WG_NAMES_CHAPTER] | named[WG_NO_NAME]));
}

static void offer_tables(const proposer *self)
{
    bool has_lists_in_cells = self->sample->cut.type != WG_AT_NEW_SCRIPT;
    for (uint64_t words = word_candidates(self); words; words &= words - 1) {
        int word = first_of(words);
        offer_with_clues(self, reading_of(self, WG_READ_CLUES, bit(word)));
        for (uint64_t titles = self->frame->title_sign ? 0 : title_candidates(self, word); titles;
             titles &= titles - 1) {
            wg_reading reading = reading_of(self, WG_READ_GROUPS, bit(word));
            reading.title = first_of(titles);
            offer_with_clues(self, reading);
            reading.mode = self->sample->section->options->read == WG_READ_GROUPS ? WG_READ_GROUPS
                                                                                  : WG_READ_ROWS;
            reading.cells_hold_lists = true;
            if (has_lists_in_cells && !self->sample->section->options->clue_column)
                offer(self, reading);
        }
    }
}

static void offer_many_words(const proposer *self)
{
    const uint64_t *named = self->named;
    wg_cut_type cut = self->sample->cut.type;
    bool has_header = self->frame->header != WG_NONE;
    uint64_t details =
        ~(named[WG_NO_NAME] | named[WG_NAMES_WORDS] | named[WG_NAMES_ANSWERS]) &
        (self->sample->width < WG_COLUMNS ? bit(self->sample->width) - 1 : UINT64_MAX);
    if (!has_header && cut < WG_AT_GLOSS && !self->sample->section->has_clues)
        offer(self, reading_of(self, WG_READ_WORDS, UINT64_MAX));
    if (cut == WG_AT_SPACES || cut == WG_AT_MARKERS || cut >= WG_AT_GLOSS ||
        self->frame->title_sign)
        return;
    if (has_header &&
        (self->sample->width > 1 || self->sample->section->options->read == WG_READ_COLUMNS))
        offer(self, reading_of(self, WG_READ_COLUMNS, UINT64_MAX));
    if (has_header && named[WG_NAMES_WORDS] & (named[WG_NAMES_WORDS] - 1) &&
        !named[WG_NAMES_CLUES]) /* "Word 1, Word 2" */
        offer(self, reading_of(self, WG_READ_CLUES, named[WG_NAMES_WORDS]));
    uint64_t titles = named[WG_NAMES_TITLE]   ? named[WG_NAMES_TITLE]
                      : named[WG_NAMES_GROUP] ? named[WG_NAMES_GROUP]
                                              : self->filled;
    const wg_seen_row *last = &self->sample->rows[self->sample->count - 1];
    if (last->width > 1 && last->pieces->piece.is_marker)
        titles &= ~bit(0);
    wg_reading by_rows = reading_of(self, WG_READ_ROWS, 0);
    by_rows.title = first_of(titles);
    if (by_rows.title == WG_NONE || by_rows.title + 1 >= self->sample->width)
        return;
    by_rows.words = ~(2 * bit(by_rows.title) - 1) & ~details;
    if (by_rows.words & self->filled)
        offer(self, by_rows);
}

void wg_propose_shapes(const wg_sample *sample, const wg_frame *frame, wg_judge *judge,
                       void *context)
{
    const wg_section *section = sample->section;
    proposer self = {.sample = sample, .frame = frame, .judge = judge, .context = context};
    survey(&self);
    bool has_chosen_columns = section->options->column || section->options->clue_column;
    bool has_columns = sample->cut.type != WG_AT_SPACES && sample->cut.type != WG_AT_MARKERS &&
                       !(sample->cut.type == WG_AT_DELIMITER &&
                         strcmp(sample->cut.characters, WG_SEPARATORS) == 0);
    bool is_literal = frame->takes_all_rows && !section->has_only_entries;
    if (!has_chosen_columns)
        offer_many_words(&self);
    if (has_columns && !is_literal &&
        (sample->width > 1 || frame->header != WG_NONE || has_chosen_columns ||
         section->has_clues || section->options->read == WG_READ_CLUES))
        offer_tables(&self);
}
