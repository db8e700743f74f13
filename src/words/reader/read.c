/* Reading a file: bytes to text, text to rows, and rows to one list for each title. */
#include "core/buffer.h"
#include "core/error.h"
#include "words/decode.h"
#include "words/reader/entries.h"
#include "words/reader/titles.h"

static bool names_spreadsheet(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && (wg_equals_ignoring_case(dot, ".csv") || wg_equals_ignoring_case(dot, ".tsv") ||
                   wg_equals_ignoring_case(dot, ".xlsx"));
}

/* Excel's "sep=;" on the first line. */
static void take_separator_line(wg_reader *reader, wg_span *text, size_t *line)
{
    wg_span rest = *text;
    wg_span first = wg_span_trim(wg_span_cut(&rest, "\n"), "\" ");
    if (!wg_span_skip(&first, "sep=") || !first.size)
        return;
    const char *separator = first.text;
    wg_span_next(&first);
    reader->hints.separator =
        wg_pool_copy(&reader->pool, separator, (size_t)(first.text - separator));
    reader->hints.spreadsheet = true;
    *text = rest;
    ++*line;
}

static wg_status split_rows(wg_reader *reader, wg_span text, wg_rows *rows, wg_error *error)
{
    size_t line = 1;
    take_separator_line(reader, &text, &line);
    for (wg_row row; wg_next_row(&text, &line, &row);) {
        if (rows->count == (size_t)2 * WG_MAX_WORDS) /* even with a title for every word */
            return WG_READER_REFUSE(reader, "past-limit", row.line,
                                    "more than the limit of 200,000 words; split the file");
        rows->at = wg_pool_grow(&reader->pool, rows->at, rows->count, sizeof row);
        if (!rows->at)
            return WG_OUT_OF_MEMORY(error);
        rows->at[rows->count++] = row;
    }
    if (rows->count == 0)
        return WG_REFUSE_IT(reader->report, "no-words",
                            "is empty: it has no words; write a word on each line");
    return WG_OK;
}

static size_t count_until_title(wg_rows rows)
{
    size_t count = 0, rank;
    for (wg_field title;
         count < rows.count && !wg_is_marked_title(rows.at[count].text, &title, &rank);)
        count++;
    return count;
}

/* Takes the titles that open the rows. Of "# Book" and "## Chapter", the second names the list.
 * Two of one rank are an empty list and the next, unless they are the only ones in the file:
 * then they are comments, and the first stands. */
static void take_marked_titles(wg_reader *reader, wg_rows *rows)
{
    wg_field title;
    size_t count = 0, rank;
    while (count < rows->count && wg_is_marked_title(rows->at[count].text, &title, &rank))
        count++;
    bool are_comments = reader->list == reader->first &&
                        count + count_until_title(wg_rows_after(*rows, count)) == rows->count;
    for (size_t above = SIZE_MAX; count > 0; count--, above = rank) {
        wg_is_marked_title(rows->at[0].text, &title, &rank);
        if (rank == above && !are_comments)
            return;
        if (reader->list->title)
            wg_reader_note(reader, &(wg_report){.id = "left-out"},
                           "left out the heading \"%s\", which has no words of its own",
                           rank == above ? wg_excerpt_bytes(title.text.text, title.text.size).text
                                         : wg_excerpt(reader->list->title).text);
        if (rank != above)
            wg_reader_set_title(reader, title);
        *rows = wg_rows_after(*rows, 1);
    }
}

static wg_status read_next_list(wg_reader *reader, wg_rows *rows, wg_error *error)
{
    WG_TRY(wg_reader_start_list(reader, error));
    wg_list *list = reader->list;
    size_t line = rows->at[0].line;
    take_marked_titles(reader, rows);
    wg_rows own = {rows->at, count_until_title(*rows)};
    *rows = wg_rows_after(*rows, own.count);

    if (own.count)
        WG_TRY(wg_read_section(reader, own, error));
    if (list->count == 0 && !reader->only_counts)
        return WG_READER_REFUSE(
            reader, "no-words", line, "the list %s%s%shas no words; add some or remove it",
            list->title ? "\"" : "", wg_excerpt(list->title ? list->title : "").text,
            list->title ? "\" " : "");
    list->source = wg_pool_string(&list->pool, reader->report->source);
    if (!list->title)
        wg_list_retitle(list, reader->options->fallback_title);
    wg_list_retitle(list, reader->options->title);
    wg_list_settle_language(list);
    return list->pool.failed ? WG_OUT_OF_MEMORY(error) : WG_OK;
}

static wg_status read_file(wg_reader *reader, const void *bytes, size_t size, wg_buffer *text,
                           wg_error *error)
{
    WG_TRY(wg_rules_from(reader->options, &reader->folder.rules, error));
    WG_TRY(wg_decode(bytes, size, text, reader->audience, reader->report));
    wg_rows rows = {0};
    WG_TRY(split_rows(reader, (wg_span){text->data, text->size}, &rows, error));
    do
        WG_TRY(read_next_list(reader, &rows, error));
    while (rows.count);

    if (reader->repeats) {
        wg_report note = {.id = "repeats-merged"};
        wg_report_way(&note, (wg_way){.flagged = "use --repeats keep to hide each apart",
                                      .fix = {"Keep the repeats", "repeats", "keep"}});
        wg_reader_note(reader, &note, "merged %zu repeat%s: %s", reader->repeats,
                       wg_plural(reader->repeats), wg_buffer_text(&reader->merged));
    }
    reader->first->notes = wg_pool_string(&reader->first->pool, wg_buffer_text(&reader->notes));
    if (reader->pool.failed || reader->first->pool.failed || reader->notes.failed ||
        reader->merged.failed || reader->clue.failed)
        return WG_OUT_OF_MEMORY(error);
    return WG_OK;
}

/* Without `list`, it only counts the entries. */
static wg_status read_once(const wg_options *options, const void *bytes, size_t size,
                           wg_list **list, wg_report *report)
{
    wg_reader reader = {.options = options,
                        .report = report,
                        .audience = list ? options->audience : (wg_audience){0},
                        .only_counts = !list,
                        .hints = {.namer = {options->services, &reader.scratch},
                                  .spreadsheet = names_spreadsheet(report->source),
                                  .has_clues = options->read == WG_READ_CLUES,
                                  .is_spelled_whole = options->deal == WG_DEAL_ALL}};
    wg_buffer text = {0};
    reader.audience.log = &reader.notes;
    wg_status status = read_file(&reader, bytes, size, &text, &report->error);
    if (reader.scratch.failed)
        status = WG_OUT_OF_MEMORY(&report->error);

    if (status == WG_OK && list)
        *list = reader.first;
    else
        wg_list_free(reader.first);
    wg_buffer *buffers[] = {&text,        &reader.notes, &reader.merged,
                            &reader.text, &reader.clue,  &reader.scratch};
    for (size_t i = 0; i < WG_COUNT(buffers); i++)
        wg_buffer_free(buffers[i]);
    wg_folder_free(&reader.folder);
    wg_pool_free(&reader.pool);
    return status;
}

/* Making cells is the slow part, so a file that could have too many words is counted first. */
wg_status wg_list_read(const wg_options *options, const char *name, const void *bytes, size_t size,
                       wg_list **list, wg_error *error)
{
    wg_report report = {.source = name};
    wg_status status = WG_OK;
    *list = NULL;
    if (size > (size_t)2 * WG_MAX_WORDS)
        status = read_once(options, bytes, size, NULL, &report);
    if (status == WG_OK)
        status = read_once(options, bytes, size, list, &report);
    return wg_report_end(&report, status, options->audience, error);
}
