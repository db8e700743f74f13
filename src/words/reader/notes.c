#include "words/reader/notes.h"

#include <stdio.h>

void wg_offer_reading(wg_report *report, int mode)
{
    static const struct {
        wg_fix fix;
        const char *purpose;
    } modes[] = {
        [WG_READ_WORDS] = {{"Read everything as words", "read", "words"},
                           "to take every field as a word"},
        [WG_READ_CLUES] = {{"Read words and clues", "read", "clues"}, "for a word and its clue"},
        [WG_READ_LINES] = {{"Read one entry a line", "read", "lines"}, "for an entry a line"},
        [WG_READ_COLUMNS] = {{"Read a list from each column", "read", "columns"},
                             "for a list in each column"},
        [WG_READ_ROWS] = {{"Read a list from each row", "read", "rows"}, "for a list in each row"},
        [WG_READ_GROUPS] = {{"Read a title and a word from each row", "read", "groups"},
                            "for a title and a word in each row"},
        [WG_READ_PASSAGE] = {{"Read it as a passage", "read", "passage"},
                             "to hide the longer words of a passage"},
    };
    wg_long_text flagged =
        wg_phrase("use --read %s %s", modes[mode].fix.value, modes[mode].purpose);
    wg_report_way(report, (wg_way){.flagged = flagged.text, .fix = modes[mode].fix});
}

static wg_short_text quoted(wg_span text)
{
    return wg_excerpt_bytes(text.text, text.size);
}

static const wg_seen_row *first_title(const wg_sample *sample, const wg_reading *reading)
{
    for (int i = 0; i < reading->first_entry && reading->frame->title_sign; i++)
        if (sample->rows[i].signs & reading->frame->title_sign)
            return &sample->rows[i];
    return reading->title_row == WG_NONE ? NULL : &sample->rows[reading->title_row];
}

/* Returns false if the two readings differ only in what is left out, which has its own note. */
static bool describe(const wg_sample *sample, const wg_reading *reading, int rival, wg_report *note)
{
    const wg_seen_row *title = first_title(sample, reading);
    int header = reading->frame->header, word = __builtin_ctzll(reading->words) + 1;
    size_t line = note->line = sample->rows[reading->first_entry].row->line;
    if (reading->mode == WG_READ_COLUMNS)
        WG_REMARK(note, "lists-guessed", "took each column as a list, under its title in line %zu",
                  note->line = sample->rows[header].row->line);
    else if (reading->title != WG_NONE)
        WG_REMARK(note, "lists-guessed", "took column %d as the titles of lists",
                  reading->title + 1);
    else if (reading->clue != WG_NONE)
        WG_REMARK(note, "clues-guessed", "took column %d as words and column %d as their clues%s",
                  word, reading->clue + 1, header == WG_NONE ? "" : ", under a header");
    else if (header != WG_NONE)
        WG_REMARK(note, "header-guessed", "took line %zu as a header",
                  note->line = sample->rows[header].row->line);
    else if (title && rival != WG_READ_CLUES && rival < WG_READ_COLUMNS)
        WG_REMARK(note, "title-guessed", "took \"%s\" (line %zu) as %s title",
                  quoted(title->whole.text).text, note->line = title->row->line,
                  reading->frame->title_sign ? "a" : "the");
    else if (reading->mode == WG_READ_WORDS && sample->width > 1)
        WG_REMARK(note, "line-split", "split line %zu into several words", line);
    else if (reading->mode == WG_READ_WORDS && rival != WG_READ_WORDS && rival != WG_READ_LINES)
        WG_REMARK(note, "clues-guessed", "took each line as one entry");
    return note->id != NULL;
}

/* It may have been the first entry, so it is named however far it outscored the other readings. */
static bool describe_nameless_header(const wg_sample *sample, const wg_reading *reading,
                                     wg_report *note)
{
    if (!wg_has_nameless_header(sample, reading))
        return false;
    const wg_row *row = sample->rows[reading->frame->header].row;
    WG_REMARK(note, "header-guessed", "took \"%s\" (line %zu) as a header", quoted(row->text).text,
              note->line = row->line);
    wg_report_way(note,
                  (wg_way){.words = "to keep it, put a header such as Word and Clue above it"});
    return true;
}

void wg_note_guess(wg_draft *draft, const wg_chooser *chooser)
{
    const wg_sample *sample = &chooser->sample;
    wg_report note = {.source = draft->report->source};
    if (draft->has_guessed ||
        !(describe_nameless_header(sample, &chooser->best, &note) ||
          (chooser->rival && describe(sample, &chooser->best, chooser->rival, &note))))
        return;
    draft->has_guessed = true;
    if (chooser->rival)
        wg_offer_reading(&note, chooser->rival);
    wg_report_send(&note, WG_NOTE, draft->audience);
}

void wg_note_left_out(const wg_draft *draft)
{
    if (!draft->left_out)
        return;
    const wg_quote *first = draft->first_left_out;
    wg_report note = {.source = draft->report->source, .line = first->line};
    size_t named = WG_MIN(draft->left_out, WG_NAMED_LEFT_OUT), more = draft->left_out - named;
    char others[WG_NAMED_LEFT_OUT * sizeof(wg_short_text)] = "";
    for (size_t i = 1; i < named; i++)
        snprintf(others + strlen(others), sizeof others - strlen(others), "%s \"%s\"",
                 i + 1 < draft->left_out ? "," : " and", quoted(first[i].text).text);
    WG_REMARK(&note, "left-out", "left out \"%s\" (line %zu)%s%s", quoted(first->text).text,
              note.line, others, more ? wg_phrase(" and %zu more", more).text : "");
    if (more && !draft->options->explain)
        wg_report_way(&note, (wg_way){.flagged = "see them with wordgrid words --explain"});
    if (draft->options->read == WG_READ_AUTO && !draft->options->column && draft->could_keep_more)
        wg_offer_reading(&note, WG_READ_WORDS);
    wg_report_send(&note, WG_NOTE, draft->audience);
}

wg_status wg_refuse_choices(wg_draft *draft, const wg_sample *sample)
{
    const wg_options *options = draft->options;
    const wg_row *first = sample->rows->row;
    wg_status status;
    if (options->column || options->clue_column) {
        const char *column = options->column, *clue = options->clue_column;
        status = WG_DRAFT_REFUSE(draft, "no-such-column", first->line,
                                 "there is no column %s%s%s in the table that starts \"%s\"",
                                 column ? wg_phrase("\"%s\"", wg_excerpt(column).text).text : "",
                                 column && clue ? ", or no other column " : "",
                                 clue ? wg_phrase("\"%s\"", wg_excerpt(clue).text).text : "",
                                 quoted(first->text).text);
        wg_error_blame(&draft->report->error, column ? "column" : "clue-column", NULL);
        wg_report_way(draft->report, (wg_way){.words = "give a header, or a number from 1"});
    } else if (options->read >= WG_READ_COLUMNS) {
        status = WG_DRAFT_REFUSE(draft, "no-words", first->line,
                                 "there are no titles with words to go with them");
        wg_report_way(draft->report, (wg_way){.flagged = "leave out --read",
                                              .fix = {"Work out the reading", "read", "auto"}});
    } else {
        status = WG_DRAFT_REFUSE(draft, "no-words", first->line, "the list has no words");
        wg_report_way(draft->report, (wg_way){.words = "write a word on each line"});
    }
    return status;
}
