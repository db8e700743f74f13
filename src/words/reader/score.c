#include "words/reader/score.h"

#include "words/data.h"
#include "words/reader/row_costs.h"

enum { MOST_ROWS_ABOVE = 12 };

/* Chooses where the entries start and which row above them is the title, and returns the cost of
 * all the rows. */
static int divide_rows(const wg_sample *sample, wg_reading *reading, wg_role *roles)
{
    int header = reading->frame->header, costs[WG_SAMPLE_ROWS] = {0}, below = 0;
    for (int i = header + 1; i < sample->count; i++) {
        wg_row_role among = wg_role_among(sample, reading, &sample->rows[i]);
        roles[i] = among.role;
        below += costs[i] = among.cost;
    }
    int best = WG_IMPOSSIBLE, above = 0, saving = 0, title_row = WG_NONE;
    for (int first = 0; first < sample->count && first <= WG_MAX(header + 1, MOST_ROWS_ABOVE);
         first++) {
        bool is_start = header == WG_NONE ? roles[first] == WG_ROLE_WORD : first == header + 1;
        if (is_start && above - saving + below < best) {
            best = above - saving + below;
            reading->first_entry = first;
            reading->title_row = title_row;
        }
        if (first == header)
            continue;
        const wg_seen_row *row = &sample->rows[first];
        int cost = WG_MIN(wg_role_above(reading, row).cost, WG_IMPOSSIBLE / 2),
            as_title = wg_title_cost(sample, reading, row);
        /* Of two rows that could be the title, the first usually is. */
        if (cost - as_title > (title_row == WG_NONE ? 0 : saving + WG_COST_TITLE / 2)) {
            saving = cost - as_title;
            title_row = first;
        }
        above += cost;
        below -= first > header ? costs[first] : 0;
    }
    return best + (header == WG_NONE ? 0 : wg_header_cost(sample, reading));
}

typedef struct census {
    int rows, words, lists, pairs, missing_clues, holes;
    int height[WG_COLUMNS]; /* the entries down to the last with a word in each column */
    uint64_t outcome;
} census;

/* Pieces are told apart by where they stand in the text. */
static void add_to_outcome(census *self, const wg_sample *sample, wg_span text, int use)
{
    enum { PRIME = 1000003 };
    uint64_t place = (uint64_t)(text.text - sample->rows->row->text.text);
    self->outcome = ((self->outcome * PRIME + place) * PRIME + text.size) * PRIME + (uint64_t)use;
}

static void count_entry(census *self, const wg_sample *sample, const wg_reading *reading,
                        const wg_seen_row *row)
{
    const wg_seen_piece *title = wg_filled_piece(row, reading->title);
    self->rows++;
    self->lists += title && !title->is_repeat;
    self->pairs += row->filled == 2;
    self->missing_clues +=
        reading->clue != WG_NONE &&
        (reading->clue >= row->width || !row->pieces[reading->clue].piece.text.size);
    for (int column = 0; column < row->width; column++) {
        const wg_seen_piece *seen = wg_filled_piece(row, column);
        if (!seen)
            continue;
        int words = !wg_holds_words(reading, (size_t)column) ? 0
                    : reading->cells_hold_lists              ? 1 + seen->look.separators
                                                             : 1;
        if (words || column == reading->clue)
            add_to_outcome(self, sample, seen->piece.word, words);
        self->words += words;
        self->holes += self->height[column] + 1 < self->rows;
        self->height[column] = self->rows;
    }
}

static census count_entries(const wg_sample *sample, const wg_reading *reading,
                            const wg_role *roles)
{
    census self = {0};
    for (int i = reading->first_entry; i < sample->count; i++) {
        self.lists += roles[i] == WG_ROLE_TITLE;
        if (roles[i] == WG_ROLE_WORD && sample->rows[i].filled)
            count_entry(&self, sample, reading, &sample->rows[i]);
    }
    return self;
}

enum { UNTRIED, FOREIGN, UNSURE, ENGLISH };

static int tongue_of(const wg_sample *sample, int column, uint8_t *tongues)
{
    enum { LOOKED_UP = 6 };
    if (tongues[column] != UNTRIED)
        return tongues[column];
    int tried = 0, known = 0;
    for (int i = WG_MAX(0, sample->count - LOOKED_UP); i < sample->count; i++) {
        const wg_seen_piece *seen = wg_filled_piece(&sample->rows[i], column);
        wg_span text = seen ? seen->piece.word : wg_span_of("");
        wg_span word = wg_span_token(&text, " -");
        bool could_be_known =
            word.size <= WG_LONGEST_IN_DICTIONARY || !wg_is_ascii(word.text, word.size);
        tried += !seen ? 0 : could_be_known ? 2 : 1; /* a long word proves less */
        known += 2 * wg_is_english(word);
    }
    return tongues[column] = 2 * known > tried ? ENGLISH : 4 * known <= tried ? FOREIGN : UNSURE;
}

/* Two columns of single words are words and their glosses if they are in two languages. */
static int languages_cost(const wg_sample *sample, const wg_reading *reading, uint8_t *tongues)
{
    int word = __builtin_ctzll(reading->words), clue = reading->clue;
    const wg_peers *clues = &reading->frame->columns[clue];
    const uint16_t *lengths = clues->traits[WG_LENGTH];
    if (3 * (lengths[WG_ONE_TOKEN] + lengths[WG_TWO_TOKENS]) < 2 * clues->count ||
        3 * lengths[WG_ONE_TOKEN] < clues->count || clues->traits[WG_DIGITS_IN][WG_ALL_DIGITS] ||
        reading->peers.traits[WG_DIGITS_IN][WG_ALL_DIGITS])
        return 0;
    if ((clues->scripts[WG_LATIN] > 0) != (reading->peers.scripts[WG_LATIN] > 0))
        return -WG_GAIN_TWO_LANGUAGES;
    int first = tongue_of(sample, word, tongues), second = tongue_of(sample, clue, tongues);
    if (WG_MAX(first, second) != ENGLISH)
        return 0;
    return WG_MIN(first, second) == FOREIGN   ? -WG_GAIN_TWO_LANGUAGES
           : WG_MIN(first, second) == ENGLISH ? WG_COST_BOTH_ENGLISH
                                              : 0;
}

static int cut_cost(const wg_sample *sample)
{
    wg_cut cut = sample->cut;
    switch (cut.type) {
    case WG_AT_DELIMITER:
        return *cut.characters == '\t' || *cut.characters == '|' ? WG_COST_TABLE_AT_TAB
                                                                 : WG_COST_TABLE_AT_COMMA;
    case WG_AT_GAPS:
        return WG_COST_TABLE_AT_GAPS;
    case WG_AT_NEW_SCRIPT:
        return WG_COST_TABLE_AT_NEW_SCRIPT;
    default:
        return 0;
    }
}

/* Then the signs that tell one shape from another must not move a title or a header instead. */
static bool is_users_shape(const wg_sample *sample)
{
    const wg_options *options = sample->section->options;
    return options->read != WG_READ_AUTO || options->column || options->clue_column;
}

static int table_cost(const wg_sample *sample, const wg_reading *reading, const census *seen,
                      uint8_t *tongues)
{
    bool has_header = reading->frame->header != WG_NONE;
    int cost = has_header && !is_users_shape(sample) ? 0 : cut_cost(sample);
    if (!has_header && seen->rows == 1)
        cost += WG_COST_ONE_ROW_TABLE;
    if (reading->clue == WG_NONE)
        return cost;
    cost += WG_MIN(seen->missing_clues * WG_COST_MISSING_CLUE / (1 + has_header),
                   WG_MOST_FOR_MISSING_CLUES) +
            (reading->words >> reading->clue ? WG_COST_CLUE_FIRST : 0);
    if (seen->pairs < seen->rows || seen->rows < 2)
        return cost;
    bool could_be_words = !has_header && !is_users_shape(sample) &&
                          (sample->cut.type == WG_AT_DELIMITER || sample->cut.type == WG_AT_GAPS);
    return cost - WG_MIN(seen->pairs * WG_GAIN_PAIR, WG_MOST_FOR_PAIRS) -
           seen->pairs * wg_trait_costs[WG_LENGTH][WG_AS_CLUE][WG_ONE_TOKEN] *
               reading->frame->columns[reading->clue].traits[WG_LENGTH][WG_ONE_TOKEN] /
               WG_MAX(1, reading->frame->columns[reading->clue].count) +
           (could_be_words ? languages_cost(sample, reading, tongues) : 0);
}

static int own_separator_cost(const wg_reading *reading)
{
    const char *separator = reading->cut.characters;
    if (reading->cut.type != WG_AT_SEQUENCE || strlen(separator) > 1)
        return 0;
    return *separator == '-' ? 2 * WG_COST_CUT_IN_WORDS : WG_COST_CUT_IN_WORDS / 3;
}

static int all_words_cost(const wg_sample *sample, const census *seen)
{
    enum { FEW_ROWS = 4, MANY_ROWS = 12, NARROW = 2, BASE_WIDTH = 4 };
    switch (sample->cut.type) {
    case WG_AT_SPACES:
        return -WG_COST_SPLIT_AT_SPACES;
    case WG_AT_SEQUENCE:
        return sample->width == 2 ? WG_COST_WORDS_IN_PAIRS : 0;
    case WG_AT_GAPS:
        return 2 * seen->words <= 3 * seen->rows ? WG_COST_RARE_GAP : 0;
    case WG_AT_DELIMITER: /* A tall table is seldom one list, least of all in a spreadsheet. */
        if (sample->is_spaced || seen->rows <= FEW_ROWS || seen->words <= NARROW * seen->rows)
            return 0;
        return WG_MIN(seen->rows, MANY_ROWS) * (seen->words / seen->rows + BASE_WIDTH) /
               (sample->section->is_spreadsheet ? 2 : 4);
    default:
        return 0;
    }
}

/* Lists side by side have titles, several words and no holes, and end where they will. */
static int columns_cost(const wg_sample *sample, const wg_reading *reading, const census *seen)
{
    const wg_seen_row *titles = &sample->rows[reading->frame->header];
    int short_columns = 0, odd_columns = 0;
    for (int column = 0; column < sample->width; column++) {
        int height = seen->height[column];
        short_columns += height > 1 && height + 1 < seen->rows;
        odd_columns += height == 1 || (height && !wg_filled_piece(titles, column));
    }
    bool could_be_pairs = titles->filled == 2 && seen->height[0] == seen->height[1];
    return (could_be_pairs ? WG_COST_TWO_EVEN_COLUMNS : 0) +
           (seen->holes + odd_columns) * WG_COST_HOLE -
           (sample->is_spaced || seen->holes ? 0 : WG_MIN(short_columns, 2) * WG_GAIN_SHORT_COLUMN);
}

static int shape_cost(const wg_sample *sample, const wg_reading *reading, const census *seen,
                      uint8_t *tongues)
{
    int cost = own_separator_cost(reading);
    if (reading->mode == WG_READ_WORDS)
        cost += all_words_cost(sample, seen);
    else if (sample->is_spaced)
        cost += WG_COST_TABLE_IN_PROSE;
    if (reading->mode == WG_READ_CLUES)
        cost += table_cost(sample, reading, seen, tongues);
    if (reading->mode == WG_READ_COLUMNS)
        cost += columns_cost(sample, reading, seen);
    if (reading->mode >= WG_READ_COLUMNS && !reading->cells_hold_lists)
        cost += WG_COST_SEVERAL_LISTS;
    if (reading->mode == WG_READ_GROUPS && reading->clue != WG_NONE)
        cost += WG_MIN(seen->missing_clues * WG_COST_MISSING_CLUE, WG_MOST_FOR_MISSING_CLUES) +
                (reading->words >> reading->clue ? WG_COST_CLUE_FIRST : 0);
    int lonely_words = WG_MAX(0, 2 * seen->lists - seen->words - (seen->lists > 2));
    return cost + (is_users_shape(sample) ? 0 : WG_COST_LONELY_WORD * lonely_words);
}

void wg_score(const wg_sample *sample, wg_reading *reading, uint8_t tongues[WG_COLUMNS])
{
    wg_role roles[WG_SAMPLE_ROWS] = {0};
    reading->peers = (wg_peers){0};
    for (int column = 0; column < sample->width; column++)
        if (wg_holds_words(reading, (size_t)column))
            wg_peers_merge(&reading->peers, &reading->frame->columns[column]);
    reading->cost = divide_rows(sample, reading, roles);
    if (reading->cost >= WG_IMPOSSIBLE / 4) {
        reading->cost = WG_IMPOSSIBLE;
        return;
    }
    census seen = count_entries(sample, reading, roles);
    reading->missing_clues = seen.missing_clues;
    reading->outcome = seen.outcome;
    reading->cost =
        seen.rows ? reading->cost + shape_cost(sample, reading, &seen, tongues) : WG_IMPOSSIBLE;
}
