/* What a draft tells the user of its choices. */
#include "words/draft/draft.h"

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

void wg_draft_guess(wg_draft *draft, const char *id, size_t line, int rival, wg_long_text what)
{
    wg_report note = {.source = draft->report->source, .line = line};
    if (draft->has_guessed)
        return;
    draft->has_guessed = true;
    WG_REMARK(&note, id, "%s", what.text);
    wg_offer_reading(&note, rival);
    wg_report_send(&note, WG_NOTE, draft->audience);
}

static wg_short_text quoted(wg_span text)
{
    return wg_excerpt_bytes(text.text, text.size);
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
