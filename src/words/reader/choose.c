/* A reading is a cut, a frame and a shape. The cut divides each row into pieces. The frame says
 * which row is a header, or by what sign the titles of several lists are told. The shape gives each
 * column its role. All the plausible combinations are scored, apart from those that the user's
 * choices rule out, and the cheapest wins. Only the first rows are scored, so time stays linear. */
#include "words/reader/choose.h"

#include "words/reader/row_costs.h"
#include "words/reader/score.h"
#include "words/reader/shapes.h"

typedef struct search {
    wg_chooser *chooser;
    uint8_t tongues[WG_COLUMNS];
    struct {
        int cost;
        uint64_t outcome;
    } by_mode[WG_READ_MODES]; /* the best that each value of the option read would give */
} search;

static void note_for_mode(search *self, int mode, const wg_reading *reading)
{
    if (reading->cost < self->by_mode[mode].cost) {
        self->by_mode[mode].cost = reading->cost;
        self->by_mode[mode].outcome = reading->outcome;
    }
}

static void consider(void *context, wg_reading *reading)
{
    search *self = context;
    wg_chooser *chooser = self->chooser;
    wg_score(&chooser->sample, reading, self->tongues);
    if (reading->mode != WG_READ_WORDS)
        note_for_mode(self,
                      reading->mode == WG_READ_CLUES && reading->clue == WG_NONE ? WG_READ_AUTO
                                                                                 : reading->mode,
                      reading);
    else if (reading->frame->takes_all_rows)
        note_for_mode(self, WG_READ_WORDS, reading);
    if (reading->frame->takes_all_rows && reading->cut.type == WG_WHOLE_LINES)
        note_for_mode(self, WG_READ_LINES, reading);
    if (reading->cost < chooser->best.cost) {
        chooser->best = *reading;
        chooser->frame = *reading->frame;
        chooser->best.frame = &chooser->frame;
    }
}

static void try_frame(search *self, int header, unsigned title_sign, bool takes_all_rows)
{
    wg_frame frame = {.header = header, .title_sign = title_sign, .takes_all_rows = takes_all_rows};
    wg_frame_fill(&frame, &self->chooser->sample);
    wg_propose_shapes(&self->chooser->sample, &frame, consider, self);
}

static bool has_whole_name(const wg_seen_row *row)
{
    for (int column = 0; column < row->width; column++)
        if (wg_filled_piece(row, column) && row->pieces[column].look.name &&
            row->pieces[column].look.is_whole_name)
            return true;
    return false;
}

static void try_headers(search *self)
{
    enum { WITHIN = 12, MOST_UNNAMED = 2, MOST_NAMED = 3 };
    const wg_sample *sample = &self->chooser->sample;
    const wg_options *options = sample->section->options;
    bool is_wanted = options->column || options->clue_column || options->read == WG_READ_COLUMNS;
    for (int i = 0, unnamed = 0, named = 0; i < WG_MIN(sample->count - 1, WITHIN); i++) {
        const wg_seen_row *row = &sample->rows[i];
        if (row->row->marker || row->has_good_value)
            break;
        if (has_whole_name(row) ? named++ < MOST_NAMED
                                : (row->filled > 1 || is_wanted) && unnamed++ < MOST_UNNAMED)
            try_frame(self, i, 0, false);
    }
}

/* A sign is worth trying if it divides the rows into lists of two words or more. */
static void try_title_signs(search *self)
{
    const wg_sample *sample = &self->chooser->sample;
    for (unsigned sign = 1; sign <= WG_LAST_SIGN; sign *= 2) {
        int count = 0, first = WG_NONE;
        for (int i = 0; i < sample->count; i++)
            if (sample->rows[i].signs & sign && sample->rows[i].filled == 1 &&
                sample->rows[i].setting == WG_NONE &&
                sample->rows[i].look.traits[WG_WORDING] != WG_SAYS_ASIDE && count++ == 0)
                first = i;
        if (count > 1 && 2 * count <= sample->count + 1 && first < sample->count / 2 &&
            (!sample->section->has_title || sign == WG_WORDED_AS_TITLE) &&
            !sample->section->is_beside_grid)
            try_frame(self, WG_NONE, sign, false);
    }
}

static void try_cut(search *self, wg_cut_type type, const char *characters)
{
    wg_sample *sample = &self->chooser->sample;
    const wg_section *section = sample->section;
    int mode = section->options->read;
    wg_sample_cut(sample, (wg_cut){type, characters});
    if (sample->width < 2 && type != WG_WHOLE_LINES && !section->separator)
        return;
    memset(self->tongues, 0, sizeof self->tongues);
    if (section->has_header && mode != WG_READ_WORDS && mode != WG_READ_LINES) {
        try_frame(self, 0, 0, true);
        return;
    }
    bool is_literal = mode == WG_READ_WORDS || mode == WG_READ_LINES;
    try_frame(self, WG_NONE, 0, true);
    if (is_literal || section->has_only_entries)
        return;
    try_frame(self, WG_NONE, 0, false);
    try_headers(self);
    try_title_signs(self);
}

static bool is_punctuation(uint32_t c)
{
    return c < 0x80 ? c && !wg_is_ascii_letter((char)c) && !wg_is_digit((char)c) &&
                          !strchr("\"'.()[]_&?!\n" WG_SEPARATORS, (int)c)
                    : wg_utf8_contains("·•‣→⇒➔¦–—", c);
}

/* The first run of punctuation in a row, with the spaces around it, unless it is part of a number.
 */
static wg_span first_punctuation(const wg_row *row)
{
    wg_span text = wg_span_after(row->text, row->marker);
    while (text.size) {
        bool follows_text = wg_skip_plain(&text) || text.text > row->text.text + row->marker;
        wg_span rest = text, next = rest;
        while (is_punctuation(wg_span_next(&next)))
            rest = next;
        wg_span run = wg_span_between(text.text, rest.text);
        if (follows_text && rest.size && wg_span_trim(run, " ").size &&
            !(run.size == 1 && wg_is_digit(*rest.text)))
            return run;
        text = rest;
        if (!run.size)
            wg_span_next(&text);
    }
    return text;
}

/* Finds a separator of the user's own, which most of the rows have. */
static bool find_sequence(wg_chooser *chooser)
{
    const wg_sample *sample = &chooser->sample;
    wg_span best = {0};
    int most = 0;
    for (int i = sample->count - 1; i >= WG_MAX(0, sample->count - 3); i--) {
        wg_span run = first_punctuation(sample->rows[i].row);
        if (!run.size || run.size >= sizeof chooser->sequence || wg_span_equals(run, best))
            continue;
        int count = 0;
        for (int k = 0; k < sample->count; k++)
            count += wg_span_find(sample->rows[k].row->text, run) != NULL;
        if (count > most || (count == most && run.size > best.size)) {
            most = count;
            best = run;
        }
    }
    if (!most || 3 * (most + 1) < 2 * sample->count)
        return false;
    memcpy(chooser->sequence, best.text, best.size);
    chooser->sequence[best.size] = '\0';
    return true;
}

static bool any_row_has(const wg_sample *sample, const char *characters)
{
    for (int i = 0; i < sample->count; i++)
        if (wg_span_has(sample->rows[i].row->text, characters))
            return true;
    return false;
}

static void try_cuts(search *self)
{
    static const char *const delimiters[] = {"\t", WG_COMMAS, WG_SEMICOLONS, "|"};
    const wg_sample *sample = &self->chooser->sample;
    if (sample->section->options->read == WG_READ_LINES || !sample->section->separator)
        try_cut(self, WG_WHOLE_LINES, NULL);
    if (sample->section->options->read == WG_READ_LINES)
        return;
    if (sample->section->separator) {
        try_cut(self, WG_AT_DELIMITER, sample->section->separator);
        return;
    }
    int found = 0;
    for (size_t i = 0; i < WG_COUNT(delimiters); i++)
        if (any_row_has(sample, delimiters[i])) {
            try_cut(self, WG_AT_DELIMITER, delimiters[i]);
            found++;
        }
    if (found > 1)
        try_cut(self, WG_AT_DELIMITER, WG_SEPARATORS);
    if (any_row_has(sample, " \t:：=—→（")) {
        for (wg_cut_type type = WG_AT_GAPS; type <= WG_AT_NEW_SCRIPT; type++)
            try_cut(self, type, NULL);
    }
    if (find_sequence(self->chooser))
        try_cut(self, WG_AT_SEQUENCE, self->chooser->sequence);
}

/* A passage has no fields to score, so it is never chosen, but only offered. */
static bool could_be_passage(const wg_sample *sample, const wg_reading *best)
{
    enum { LONG_SENTENCE = 12, LONG_WORD = 3 };
    const wg_seen_row *row = &sample->rows[best->first_entry];
    return row->look.tokens >= LONG_SENTENCE && row->look.traits[WG_ENDING] == WG_FULL_STOP &&
           row->pieces[0].look.tokens >= LONG_WORD && (sample->is_spaced || sample->width == 1);
}

static int find_rival(const search *self)
{
    const wg_reading *best = &self->chooser->best;
    if (could_be_passage(&self->chooser->sample, best))
        return WG_READ_PASSAGE;
    int rival = WG_READ_AUTO, cost = best->cost + WG_CLOSE_CALL;
    bool rests_on_few = 2 * best->missing_clues > self->chooser->sample.count;
    for (int mode = WG_READ_WORDS; mode < WG_READ_MODES; mode++) {
        bool is_same = self->by_mode[mode].outcome == best->outcome;
        if (!is_same && (self->by_mode[mode].cost < cost ||
                         (mode == WG_READ_LINES && rests_on_few && !rival))) {
            rival = mode;
            cost = self->by_mode[mode].cost;
        }
    }
    return rival;
}

static int cost_as_no_list(const wg_sample *sample)
{
    wg_frame frame = {.header = WG_NONE};
    wg_reading reading = {.frame = &frame, .words = UINT64_MAX};
    int cost = 0;
    for (int i = 0; i < sample->count && cost < WG_IMPOSSIBLE; i++)
        cost += wg_role_above(&reading, &sample->rows[i]).cost - WG_GAIN_ASIDE_FOR_A_LIST;
    return cost;
}

void wg_choose_reading(wg_chooser *chooser, const wg_section *section)
{
    search self = {.chooser = chooser};
    for (int mode = 0; mode < WG_READ_MODES; mode++)
        self.by_mode[mode].cost = WG_IMPOSSIBLE;
    chooser->best = (wg_reading){.cost = WG_IMPOSSIBLE, .cut.type = WG_WHOLE_LINES};
    wg_sample_rows(&chooser->sample, section);
    try_cuts(&self);
    wg_sample_cut(&chooser->sample, chooser->best.cut);
    bool is_users_choice = section->options->read != WG_READ_AUTO || section->options->column ||
                           section->has_only_entries;
    chooser->rival =
        is_users_choice || chooser->best.cost == WG_IMPOSSIBLE ? WG_READ_AUTO : find_rival(&self);
    chooser->is_no_list =
        section->may_be_empty && section->rows.count <= WG_SAMPLE_ROWS &&
        cost_as_no_list(&chooser->sample) < WG_MIN(chooser->best.cost, WG_IMPOSSIBLE / 4);
}
