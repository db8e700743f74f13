/* Reading the rows of one list: as a table with a header, a table without, or plain words. */
#include "core/error.h"
#include "words/reader/entries.h"
#include "words/reader/markers.h"
#include "words/reader/names.h"
#include "words/reader/titles.h"

static const wg_field no_clue = {.text = {"", 0}};

enum { HUGE_ROW = 32 * 1024 };

/* Enough of a row to tell how it is divided. */
static wg_span opening_of(const wg_row *row)
{
    return (wg_span){row->text.text, WG_MIN(row->text.size, HUGE_ROW)};
}

static wg_short_text quote(wg_span text)
{
    return wg_excerpt_bytes(text.text, text.size);
}

/* Tells of a guess, and of the mode that reads it the other way. */
static void note_guess(wg_reader *reader, const char *id, size_t line, int mode, const char *when,
                       wg_words text)
{
    wg_report note = {.id = id, .line = line};
    wg_offer_reading(&note, mode, when);
    wg_reader_note(reader, &note, "%s", text.text);
}

static void guessed_title(wg_reader *reader, size_t line, wg_field title)
{
    wg_report note = {.id = "title-guessed", .line = line};
    wg_reader_set_title(reader, title);
    wg_offer_reading(&note, WG_READ_WORDS, "if it is a word");
    wg_report_way(&note, (wg_way){.flagged = "--title to give another"});
    wg_reader_note(reader, &note, "took \"%s\" (line %zu) as the title", quote(title.text).text,
                   line);
}

static wg_status read_table(wg_reader *reader, wg_rows rows, const wg_table *table, wg_span header,
                            wg_error *error)
{
    bool told = false;
    for (const wg_row *row = rows.at; row < rows.at + rows.count; row++) {
        if (wg_span_equals(row->text, header) && table->columns > 1)
            continue; /* repeated at the top of a page */
        /* A number that stands in no column of its own would push the word out of its. */
        wg_span text = table->columns && table->word == 0 && wg_span_first(row->text) != '\t'
                           ? wg_skip_marker(row->text)
                           : row->text;
        wg_table_row cells = wg_table_read_row(table, text);
        cells.word.text = wg_skip_marker(cells.word.text);
        if (cells.unused.size && !told) {
            note_guess(reader, "left-out", row->line, WG_READ_WORDS,
                       "to take every field as a word",
                       wg_phrase("left out the other columns, from \"%s\" (line %zu) on",
                                 quote(cells.unused).text, row->line));
            told = true;
        }
        if (cells.word.text.size)
            WG_TRY(wg_reader_add(reader, row->line, cells.word, cells.clue, error));
        else if (cells.clue.text.size)
            return WG_READER_REFUSE(
                reader, "no-words", row->line,
                "the clue \"%s\" has no word in column %d; add the word or remove the line",
                quote(cells.clue.text).text, table->word + 1);
    }
    return WG_OK;
}

static wg_status read_with_header(wg_reader *reader, wg_rows rows, size_t header,
                                  const wg_table *table, wg_error *error)
{
    size_t skipped = 0;
    if (header > 0 && !reader->list->title)
        guessed_title(reader, rows.at[skipped++].line, wg_title_of(rows.at[0].text));
    if (skipped < header)
        note_guess(reader, "left-out", rows.at[skipped].line, WG_READ_WORDS, "to keep all",
                   wg_phrase("left out %zu line%s above the header, from \"%s\" (line %zu) on",
                             header - skipped, wg_plural(header - skipped),
                             quote(wg_title_of(rows.at[skipped].text).text).text,
                             rows.at[skipped].line));
    note_guess(reader, "header-guessed", rows.at[header].line, WG_READ_WORDS, "if it holds words",
               wg_phrase("took line %zu as a header, with the words in column %d%s",
                         rows.at[header].line, table->word + 1,
                         table->clue == WG_NO_COLUMN ? "" : " and their clues beside them"));
    wg_rows body = wg_rows_after(rows, header + 1);
    if (body.count && wg_is_underline(body.at[0].text))
        body = wg_rows_after(body, 1);
    return read_table(reader, body, table, rows.at[header].text, error);
}

static wg_status read_fields(wg_reader *reader, const wg_row *row, wg_separator separator,
                             wg_error *error)
{
    wg_fields fields = {.rest = row->text, .separator = separator};
    for (wg_field field; wg_next_field(&fields, &field);) {
        wg_span rest = wg_skip_marker(field.text);
        if (!rest.size && !row->was_marked)
            rest = field.text; /* no list of markers, so "1." or "*" is an entry */
        while (rest.size) {
            field.text = row->was_marked ? wg_cut_at_marker(&rest) : rest;
            WG_TRY(wg_reader_add(reader, row->line, field, no_clue, error));
            if (!row->was_marked)
                break;
        }
    }
    return WG_OK;
}

/* Whether spaces set the words in columns. */
static bool is_aligned(wg_rows rows)
{
    size_t aligned = 0;
    for (size_t i = 0; i < rows.count; i++)
        aligned += wg_count_fields(opening_of(&rows.at[i]), (wg_separator){NULL, "  "}) > 1;
    return aligned > 1 && 3 * aligned > 2 * rows.count;
}

static wg_status read_words(wg_reader *reader, wg_rows rows, wg_error *error)
{
    wg_separator separator = {reader->hints.separator ? reader->hints.separator : WG_SEPARATORS,
                              NULL};
    const wg_row *first_split = NULL;
    for (const wg_row *row = rows.at; row < rows.at + rows.count && !first_split; row++)
        if (wg_count_fields(opening_of(row), separator) > 1)
            first_split = row;

    const wg_row *only = rows.count == 1 && !rows.at[0].was_marked ? rows.at : NULL;
    if (only && !wg_span_has(opening_of(only), WG_SEPARATORS "\"") &&
        wg_span_has(opening_of(only), " ")) {
        wg_separator gap = {NULL, "   "};
        separator = wg_count_fields(opening_of(only), gap) > 2 ? gap : (wg_separator){" ", NULL};
        first_split = only;
    } else if (!first_split && is_aligned(rows)) {
        separator = (wg_separator){NULL, "  "};
        first_split = rows.at;
    } else if (only) {
        first_split = NULL; /* commas on a single line can mean nothing else */
    }
    if (first_split && reader->options->read == WG_READ_AUTO && !reader->hints.is_spelled_whole) {
        wg_report note = {.id = "line-split", .line = first_split->line};
        wg_offer_reading(&note, WG_READ_LINES, "for an entry a line");
        if (!only)
            wg_offer_reading(&note, WG_READ_CLUES, "for a word and its clue");
        wg_reader_note(reader, &note, "split line %zu into several words", first_split->line);
    }
    for (const wg_row *row = rows.at; row < rows.at + rows.count; row++)
        WG_TRY(read_fields(reader, row, separator, error));
    return WG_OK;
}

static wg_status read_lines(wg_reader *reader, wg_rows rows, wg_error *error)
{
    for (const wg_row *row = rows.at; row < rows.at + rows.count; row++) {
        wg_fields whole = {.rest = wg_skip_marker(row->text), .separator = {"", NULL}};
        wg_field field;
        if (wg_next_field(&whole, &field) && field.text.size)
            WG_TRY(wg_reader_add(reader, row->line, field, no_clue, error));
    }
    return WG_OK;
}

/* "Week 1, Week 2" above columns of words. */
static bool heads_columns(const wg_reader *reader, wg_span row)
{
    size_t count = 0;
    wg_fields fields = {.rest = row, .separator = {WG_SEPARATORS, NULL}};
    for (wg_field field; wg_next_field(&fields, &field); count += field.text.size > 0)
        if (field.text.size && !wg_sounds_like_title(&reader->hints.namer, field.text))
            return false;
    return count > 1;
}

/* Above a numbered list, a worksheet may have several lines: "Name: ____", a title, what to do.
 * Keeps only the likeliest title, and none if the list has one already. */
static wg_rows skip_preamble(wg_reader *reader, wg_rows rows)
{
    enum { MOST_LINES = 6 };
    size_t count = 0, marked = 0, title = SIZE_MAX;
    while (count < rows.count && !rows.at[count].was_marked)
        count++;
    for (size_t i = count; i < rows.count; i++)
        marked += rows.at[i].was_marked;
    if (count < (reader->list->title ? 1U : 2U) || count > MOST_LINES || marked < 2 ||
        count + marked < rows.count)
        return rows;
    size_t phrases = 0;
    for (size_t i = count; i-- > 0;) {
        phrases += wg_span_has(rows.at[i].text, " :_");
        if (!reader->list->title && !wg_span_has(rows.at[i].text, "_"))
            title = i;
    }
    if (2 * phrases < count)
        return rows; /* more likely words that lost their numbers */
    note_guess(reader, "left-out", rows.at[title == 0].line, WG_READ_WORDS, "to keep it",
               wg_phrase("left out what stands above the numbered list, from \"%s\" (line %zu) on",
                         quote(rows.at[title == 0].text).text, rows.at[title == 0].line));
    if (title != SIZE_MAX)
        rows.at[--count] = rows.at[title];
    return wg_rows_after(rows, count);
}

/* "Bonus words:" stands between words. Among "word: clue" lines, it is a word that lacks its clue.
 */
static bool is_subheading(wg_rows rows, size_t index)
{
    if (index == 0 || index + 1 == rows.count || rows.at[index].was_marked)
        return false;
    wg_span text = rows.at[index].text;
    return wg_utf8_contains(":：", wg_span_last(text)) && !wg_span_has(text, WG_SEPARATORS) &&
           !wg_span_has(rows.at[index - 1].text, ":：") &&
           !wg_span_has(rows.at[index + 1].text, ":：");
}

static wg_rows skip_subheadings(wg_reader *reader, wg_rows rows)
{
    size_t kept = 0;
    for (size_t i = 0; i < rows.count; i++)
        if (is_subheading(rows, i))
            note_guess(reader, "left-out", rows.at[i].line, WG_READ_WORDS, "if it is a word",
                       wg_phrase("left out the heading \"%s\" (line %zu)",
                                 quote(rows.at[i].text).text, rows.at[i].line));
        else
            rows.at[kept++] = rows.at[i];
    return (wg_rows){rows.at, kept};
}

static wg_status read_without_header(wg_reader *reader, wg_rows rows, wg_error *error)
{
    rows = skip_preamble(reader, skip_subheadings(reader, rows));
    if (rows.count > 1 && heads_columns(reader, rows.at[0].text)) {
        note_guess(reader, "header-guessed", rows.at[0].line, WG_READ_WORDS, "if it holds words",
                   wg_phrase("took line %zu as a header", rows.at[0].line));
        rows = wg_rows_after(rows, 1);
    }
    wg_table table;
    bool is_table = wg_guess_table(rows, &reader->hints, &table);
    size_t line = rows.at[0].line;
    wg_field title;
    if (!reader->list->title &&
        wg_take_title(&reader->hints.namer, &rows, is_table ? &table.separator : NULL, &title)) {
        guessed_title(reader, line, title);
        is_table = wg_guess_table(rows, &reader->hints, &table);
    }
    const wg_row *explained = is_table ? NULL : wg_find_explained_row(rows);
    if (explained)
        note_guess(reader, "clues-guessed", explained->line, WG_READ_CLUES,
                   "for a word and its clue",
                   wg_phrase("saw no clue in \"%s\" (line %zu), since few lines have that form",
                             quote(explained->text).text, explained->line));
    if (!is_table)
        return read_words(reader, rows, error);
    if (table.clue != WG_NO_COLUMN && !reader->hints.has_clues)
        note_guess(reader, "clues-guessed", 0, WG_READ_WORDS, "if all are words",
                   wg_phrase("took column %d as words and column %d as their clues", table.word + 1,
                             table.clue + 1));
    return read_table(reader, rows, &table, no_clue.text, error);
}

/* So long a line is no row of a table, and weighing each way to split it would take seconds. */
static bool has_huge_row(wg_rows rows)
{
    for (size_t i = 0; i < rows.count; i++)
        if (rows.at[i].text.size > HUGE_ROW)
            return true;
    return false;
}

wg_status wg_read_section(wg_reader *reader, wg_rows rows, wg_error *error)
{
    int mode = reader->options->read;
    bool is_sentence = mode == WG_READ_AUTO && reader->hints.is_spelled_whole && rows.count == 1;
    if (is_sentence || (mode != WG_READ_LINES && has_huge_row(rows)))
        mode = WG_READ_WORDS;
    if (mode == WG_READ_LINES)
        return read_lines(reader, rows, error);
    wg_table table;
    size_t header;
    if (mode != WG_READ_WORDS && wg_find_header(rows, &reader->hints, &table, &header))
        return read_with_header(reader, rows, header, &table, error);
    if (wg_strip_markers(rows))
        note_guess(reader, "left-out", 0, WG_READ_LINES, "to keep them",
                   wg_phrase("took the numbers that start the lines as numbering"));
    return (mode == WG_READ_WORDS ? read_words : read_without_header)(reader, rows, error);
}
