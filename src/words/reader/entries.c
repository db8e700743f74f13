#include "words/reader/entries.h"

#include "core/buffer.h"
#include "core/random.h"
#include "words/tidy.h"

#include <stdarg.h>
#include <stdio.h>

enum { REPEATS_NAMED = 6 };

/* A longer entry is refused before the work of folding it. */
enum { MOST_BYTES = WG_MAX_WORD_CELLS * WG_MAX_LETTER_BYTES };

void wg_reader_note(wg_reader *reader, wg_report *note, const char *format, ...)
{
    char text[sizeof note->error.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    uint64_t digest = wg_hash(text, strlen(text));
    if (digest == reader->last_note)
        return; /* the same guess as for the list before */
    reader->last_note = digest;
    note->source = reader->report->source;
    WG_REMARK(note, note->id, "%s", text);
    wg_report_send(note, WG_NOTE, reader->audience);
}

void wg_offer_reading(wg_report *report, int mode, const char *when)
{
    static const wg_fix fixes[] = {[WG_READ_WORDS] = {"Read everything as words", "read", "words"},
                                   [WG_READ_CLUES] = {"Read words and clues", "read", "clues"},
                                   [WG_READ_LINES] = {"Read one entry a line", "read", "lines"}};
    wg_report_way(report,
                  (wg_way){.flagged = wg_phrase("use --read %s %s", fixes[mode].value, when).text,
                           .fix = fixes[mode]});
}

wg_status wg_reader_start_list(wg_reader *reader, wg_error *error)
{
    wg_list *list = wg_list_new(&reader->folder.rules);
    if (!list)
        return WG_OUT_OF_MEMORY(error);
    *(reader->list ? &reader->list->next : &reader->first) = list;
    reader->list = list;
    reader->seen = (wg_map){0};
    return WG_OK;
}

static const char *text_of(wg_field field, wg_buffer *buffer)
{
    buffer->size = 0;
    wg_field_write(field, buffer);
    return wg_buffer_text(buffer);
}

void wg_reader_set_title(wg_reader *reader, wg_field title)
{
    if (title.text.size)
        reader->list->title = wg_pool_string(&reader->list->pool, text_of(title, &reader->text));
}

static wg_status fold_entry(wg_reader *reader, const char *text, wg_error *error)
{
    wg_span entry = wg_span_of(text);
    if (entry.size <= MOST_BYTES)
        WG_TRY(wg_fold(&reader->folder, entry, &reader->list->alphabet, error));
    if (entry.size > MOST_BYTES || reader->folder.count > WG_MAX_WORD_CELLS) {
        wg_report_way(reader->report, (wg_way){.words = "put commas or line breaks between words"});
        wg_offer_reading(reader->report, WG_READ_CLUES, "if it is a clue");
        return WG_FAIL(error, WG_BAD_INPUT, "\"%s\" is longer than the limit of %d letters",
                       wg_excerpt(text).text, WG_MAX_WORD_CELLS);
    }
    if (reader->folder.count == 0)
        return WG_FAIL(error, WG_BAD_INPUT, "\"%s\" has no letters or digits to hide; remove it",
                       wg_excerpt(text).text);
    return WG_OK;
}

static void merge(wg_reader *reader, size_t line, wg_word *kept, const wg_word *repeat)
{
    wg_pool *pool = &reader->list->pool;
    if (repeat->clue && !kept->clue) {
        kept->clue = wg_pool_string(pool, repeat->clue);
    } else if (repeat->clue && !strstr(kept->clue, repeat->clue) && strlen(kept->clue) < 1000) {
        reader->scratch.size = 0;
        wg_buffer_format(&reader->scratch, "%s / %s", kept->clue, repeat->clue);
        kept->clue = wg_pool_string(pool, wg_buffer_text(&reader->scratch));
    }
    if (reader->repeats++ >= REPEATS_NAMED)
        return;
    wg_buffer_format(&reader->merged, "%s\"%s\" (line %zu)", reader->repeats > 1 ? ", " : "",
                     wg_excerpt(repeat->text).text, line);
    if (!wg_equals_ignoring_case(kept->text, repeat->text))
        wg_buffer_format(&reader->merged, " into \"%s\"", wg_excerpt(kept->text).text);
}

static wg_status add(wg_reader *reader, size_t line, wg_field text, wg_field clue, wg_error *error)
{
    if (++reader->entries > WG_MAX_WORDS)
        return WG_FAIL(error, WG_BAD_INPUT, "more than the limit of 200,000 words; split the file");
    if (reader->only_counts && text.text.size <= MOST_BYTES)
        return WG_OK;
    wg_word word = {.text = text_of(text, &reader->text),
                    .clue = clue.text.size ? text_of(clue, &reader->clue) : NULL};
    WG_TRY(wg_buffer_finish(&reader->text, error));
    WG_TRY(fold_entry(reader, word.text, error));
    word.cells = reader->folder.cells;
    word.length = (int)reader->folder.count;
    word.columns =
        wg_text_columns(reader->options->services, wg_span_of(word.text), &reader->scratch);

    wg_list *list = reader->list;
    size_t size = reader->folder.count * sizeof(wg_cell);
    if (reader->options->repeats == WG_REPEATS_KEEP)
        return wg_list_add(list, &word, error);
    uint32_t earlier = wg_map_get(&reader->seen, word.cells, size);
    if (earlier != WG_ABSENT) {
        merge(reader, line, &list->words[earlier], &word);
        return list->pool.failed ? WG_OUT_OF_MEMORY(error) : WG_OK;
    }
    uint32_t index = (uint32_t)list->count;
    WG_TRY(wg_list_add(list, &word, error));
    if (!wg_map_add(&reader->seen, &reader->pool, list->words[index].cells, size, index))
        return WG_OUT_OF_MEMORY(error);
    return WG_OK;
}

wg_status wg_reader_add(wg_reader *reader, size_t line, wg_field word, wg_field clue,
                        wg_error *error)
{
    wg_status status = add(reader, line, word, clue, error);
    if (status == WG_BAD_INPUT)
        reader->report->line = line;
    return status;
}
