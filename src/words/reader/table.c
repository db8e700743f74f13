#include "words/reader/table.h"

#include "words/reader/markers.h"

enum { HEADER_WITHIN = 12, SAMPLE_ROWS = 100, SAMPLE_COLUMNS = 32 };

static const struct {
    wg_separator separator;
    bool explains; /* "dog - perro": whatever follows it is a clue */
} candidates[] = {
    {{"\t", NULL}, false}, {{WG_SEMICOLONS, NULL}, false}, {{WG_COMMAS, NULL}, false},
    {{"|", NULL}, false},  {{NULL, " - "}, true},          {{NULL, " – "}, true},
    {{"—", NULL}, true},   {{NULL, ": "}, true},           {{"：=", NULL}, true},
    {{NULL, "  "}, false},
};

static size_t candidate_count(const wg_table_hints *hints)
{
    return hints->separator ? 1 : WG_COUNT(candidates);
}

static wg_separator candidate(const wg_table_hints *hints, size_t index)
{
    return hints->separator ? (wg_separator){hints->separator, NULL} : candidates[index].separator;
}

typedef enum letter_case { LOWER, CAPITALISED, UPPER } letter_case;

static letter_case case_of(wg_span text)
{
    bool capital[2] = {false, false};
    for (size_t i = 0; i < 2 && i < text.size; i++)
        capital[i] = wg_ascii_lower(text.text[i]) != text.text[i];
    return capital[0] ? (capital[1] ? UPPER : CAPITALISED) : LOWER;
}

/* "Word" is also a word. With no other name beside it, it is a header only if it stands out. */
static bool stands_out(wg_span name, wg_span below, const wg_table_hints *hints)
{
    return hints->spreadsheet || case_of(name) > case_of(below) ||
           wg_utf8_contains("sS:", wg_span_last(name));
}

static bool read_header(wg_rows rows, const wg_table_hints *hints, wg_table *table)
{
    int named = 0, filled = 0, unnamed = WG_NO_COLUMN;
    wg_span word_name = {0};
    table->word = table->clue = WG_NO_COLUMN;
    wg_fields fields = {.rest = rows.at[0].text, .separator = table->separator};
    wg_field field;
    for (int column = 0; column < SAMPLE_COLUMNS && wg_next_field(&fields, &field); column++) {
        if (!field.text.size)
            continue;
        wg_column_name name = wg_name_of_column(&hints->namer, field.text);
        if (wg_span_has(field.text, WG_SEPARATORS) && !field.quoted)
            return false; /* some other separator is the right one */
        if (name == WG_NAMES_WORDS && table->word == WG_NO_COLUMN) {
            table->word = column;
            word_name = field.text;
        } else if (name == WG_NAMES_CLUES && table->clue == WG_NO_COLUMN) {
            table->clue = column;
        } else if (name == WG_NO_NAME && unnamed == WG_NO_COLUMN) {
            unnamed = column;
        }
        named += name != WG_NO_NAME;
        filled++;
        table->columns = column + 1;
    }
    if (table->word == WG_NO_COLUMN) { /* "Animal, Clue" */
        table->word = unnamed;
        return unnamed != WG_NO_COLUMN && table->clue != WG_NO_COLUMN && filled - named == 1 &&
               wg_span_count_tokens(rows.at[0].text, " ") <= (size_t)filled + 1;
    }
    if (named > 1 || rows.count == 1)
        return named > 1 || filled == 1;
    wg_span below = wg_table_read_row(table, rows.at[1].text).word.text;
    return stands_out(word_name, below, hints) &&
           (filled > 1 || wg_span_count_tokens(word_name, " ") == 1);
}

/* Titles and "Name: ____" may stand above a header, but rows of the table may not. */
static bool is_preamble(wg_rows rows, size_t count, const wg_table *table)
{
    if (count == 0 || rows.at[count].after_blank)
        return true;
    if (table->clue == WG_NO_COLUMN && table->columns == 1)
        return count == 1 && wg_span_has(rows.at[0].text, " ");
    for (size_t i = 0; i < count; i++)
        if (wg_count_fields(rows.at[i].text, table->separator) > 1 &&
            !wg_span_has(rows.at[i].text, ":") && count > 1)
            return false;
    return true;
}

bool wg_find_header(wg_rows rows, const wg_table_hints *hints, wg_table *table, size_t *row)
{
    /* A header of several columns is surer than a lone name, which may be the title above it. */
    for (int least_columns = 2; least_columns > 0; least_columns--)
        for (*row = 0; *row < HEADER_WITHIN && *row + !hints->spreadsheet < rows.count; ++*row)
            for (size_t i = 0; i < candidate_count(hints); i++) {
                *table = (wg_table){.separator = candidate(hints, i)};
                if (read_header(wg_rows_after(rows, *row), hints, table) &&
                    wg_count_fields(rows.at[*row].text, table->separator) >=
                        (size_t)least_columns &&
                    is_preamble(rows, *row, table))
                    return true;
            }
    return false;
}

typedef struct column_sample {
    size_t filled, numbers, characters;
} column_sample;

static void sample_columns(wg_rows rows, wg_separator separator, column_sample *columns)
{
    for (size_t i = 0; i < rows.count; i++) {
        wg_fields fields = {.rest = rows.at[i].text, .separator = separator};
        if (wg_count_fields(fields.rest, separator) < 2)
            continue;
        wg_field field;
        for (int column = 0; column < SAMPLE_COLUMNS && wg_next_field(&fields, &field); column++) {
            columns[column].filled += field.text.size > 0;
            columns[column].numbers +=
                field.text.size && !wg_span_trim(field.text, "0123456789.,-/%").size;
            columns[column].characters += wg_span_count_characters(field.text);
        }
    }
}

/* How surely a field is a clue to the word: 0 no, 1 perhaps, 2 yes. */
static size_t clue_likeness(wg_span word, wg_span clue)
{
    size_t word_tokens = wg_span_count_tokens(word, " "), tokens = wg_span_count_tokens(clue, " ");
    size_t word_length = wg_span_count_characters(word), length = wg_span_count_characters(clue);
    if (!word.size || wg_skip_marker(clue).size < clue.size) /* a second column of the list */
        return 0;
    if (wg_span_first(clue) >= 0xE00 && wg_span_first(clue) >> 8 != 0x1E && tokens == 1)
        return length >= 5 && length >= 2 * word_length ? 2 : 0; /* scripts without spaces */
    if (tokens > word_tokens && tokens >= 3)
        return 2;
    if (tokens > 1 &&
        (wg_utf8_contains(".?!", wg_span_last(clue)) || case_of(clue) > case_of(word)))
        return tokens >= word_tokens ? 2 : 0;
    return tokens > word_tokens || length > 3 * word_length;
}

static bool holds_clues(wg_rows rows, const wg_table *table, size_t split_rows)
{
    size_t likely = 0, sure = 0;
    for (size_t i = 0; i < rows.count; i++) {
        wg_table_row row = wg_table_read_row(table, rows.at[i].text);
        /* Up to its first comma: "here, are, some, words" is no clue. */
        const char *stops =
            row.clue.quoted || !table->separator.any_of ? "" : table->separator.any_of;
        size_t likeness = clue_likeness(row.word.text, wg_span_cut(&row.clue.text, stops));
        likely += likeness > 0;
        sure += likeness > 1;
    }
    if (split_rows == 1)
        return sure == 1;
    return 2 * sure >= split_rows ||
           (3 * likely >= 2 * split_rows && (sure || likely == split_rows));
}

/* Picks the columns for one separator, and returns the sample of the words' column. */
static column_sample choose_columns(wg_rows rows, bool clues_certain, bool may_be_sparse,
                                    wg_table *table)
{
    column_sample columns[SAMPLE_COLUMNS] = {0};
    sample_columns(rows, table->separator, columns);
    int used[SAMPLE_COLUMNS], texts[SAMPLE_COLUMNS];
    int used_count = 0, text_count = 0;
    for (int column = 0; column < SAMPLE_COLUMNS; column++) {
        if (columns[column].filled)
            used[used_count++] = column;
        if (columns[column].filled > columns[column].numbers)
            texts[text_count++] = column;
    }
    if (used_count < 2)
        return (column_sample){0};

    const int *pair = text_count >= 2 ? texts : used; /* "1066, The battle of Hastings" */
    size_t split_rows = columns[pair[0]].filled;
    if (!clues_certain &&
        ((2 * split_rows < rows.count && !may_be_sparse) || (rows.count == 1 && used_count > 3)))
        return (column_sample){0};
    for (int order = 0; order < 2; order++) {
        table->word = pair[order];
        table->clue = pair[!order];
        if (clues_certain || holds_clues(rows, table, split_rows))
            return columns[table->word];
        if (used_count > 2 || split_rows < 2) /* too little to show that the clues come first */
            break;
    }
    if (text_count != 1 || split_rows < WG_MAX(2, rows.count / 2) || columns[texts[0]].numbers)
        return (column_sample){0};
    table->word = texts[0]; /* the other columns are numbers: scores, dates */
    table->clue = WG_NO_COLUMN;
    return columns[table->word];
}

static size_t count_split_rows(wg_rows rows, wg_separator separator)
{
    size_t count = 0;
    for (size_t i = 0; i < rows.count; i++)
        count += wg_count_fields(rows.at[i].text, separator) > 1;
    return count;
}

bool wg_guess_table(wg_rows rows, const wg_table_hints *hints, wg_table *table)
{
    rows.count = WG_MIN(rows.count, SAMPLE_ROWS);
    column_sample best = {0};
    for (size_t i = 0; i < candidate_count(hints); i++) {
        wg_table trial = {.separator = candidate(hints, i)};
        size_t split_rows = count_split_rows(rows, trial.separator);
        bool explains = !hints->separator && candidates[i].explains;
        bool is_punctuation = hints->is_spelled_whole && !hints->spreadsheet &&
                              trial.separator.any_of &&
                              wg_utf8_contains(trial.separator.any_of, ',');
        if (((explains && split_rows < 2) || is_punctuation) && !hints->has_clues)
            continue;
        column_sample words =
            choose_columns(rows, hints->has_clues || (explains && 2 * split_rows > rows.count),
                           hints->spreadsheet || i == 0, &trial);
        /* A clue may hold other separators, but a word seldom does. */
        if (words.filled > best.filled ||
            (words.filled == best.filled && words.characters < best.characters)) {
            best = words;
            *table = trial;
        }
    }
    return best.filled > 0;
}

const wg_row *wg_find_explained_row(wg_rows rows)
{
    for (const wg_row *row = rows.at; row < rows.at + rows.count; row++)
        for (size_t i = 0; i < WG_COUNT(candidates); i++)
            if (candidates[i].explains && wg_count_fields(row->text, candidates[i].separator) > 1)
                return row;
    return NULL;
}

wg_table_row wg_table_read_row(const wg_table *table, wg_span row)
{
    wg_table_row result = {.word.text = {row.text, 0}, .clue.text = {row.text, 0}};
    wg_fields fields = {.rest = row, .separator = table->separator};
    bool clue_is_last = table->clue > table->word && table->clue + 1 >= table->columns;
    bool is_prose = !table->separator.any_of || !wg_utf8_contains(table->separator.any_of, '\t');
    bool in_clue = false;
    wg_field field;
    for (int column = 0; wg_next_field(&fields, &field); column++) {
        if (column == table->word) {
            result.word = field;
        } else if (column == table->clue) {
            result.clue = field;
            in_clue = clue_is_last && is_prose && !field.quoted && field.text.size;
        } else if (in_clue && field.text.size && !field.quoted &&
                   (field.after_space || table->columns || !table->separator.any_of ||
                    !wg_is_ascii(field.text.text - 1, 1))) { /* a comma that nobody quoted */
            result.clue.text = wg_span_between(result.clue.text.text, wg_span_end(field.text));
        } else if (field.text.size && !result.unused.size) {
            result.unused = field.text;
            in_clue = false;
        }
    }
    return result;
}
