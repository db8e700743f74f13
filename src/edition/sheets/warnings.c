#include "edition/sheets/warnings.h"

#include "edition/book/kdp.h"
#include "edition/book/report.h"
#include "edition/sheets/clues.h"
#include "edition/sheets/room.h"

static void warn_of_running_on(wg_document *document, wg_entries entries, wg_audience audience)
{
    size_t count = 0;
    const wg_entry *first = NULL;
    for (size_t i = 0; i < entries.count; i++)
        if (entries.at[i].runs_on && count++ == 0)
            first = &entries.at[i];
    if (!first)
        return;
    wg_report warning = {.puzzle = (uint64_t)(first - entries.at) + 1};
    wg_long_text subject =
        count > 1 ? wg_phrase("%zu puzzles run on to another page, the first being", count)
                  : wg_phrase("one page is not enough for");
    WG_REMARK(&warning, "runs-on", "%s \"%s\"", subject.text,
              wg_excerpt(wg_title_for(document, first)).text);
    wg_advise_on_room(document->options, first, &warning);
    wg_report_send(&warning, WG_WARNING, audience);
}

static void warn_of_thin_book(const wg_document *document, wg_audience audience)
{
    if (!document->options->book || wg_page_count(document) >= WG_FEWEST_PAGES)
        return;
    wg_report warning = {0};
    WG_REMARK(&warning, "too-few-pages", "the book has %zu pages, and Amazon KDP needs at least %d",
              wg_page_count(document), WG_FEWEST_PAGES);
    wg_report_way(&warning, (wg_way){.words = "add lists"});
    wg_report_way(&warning,
                  (wg_way){.words = "make several puzzles of each", .flagged = "use --count"});
    wg_report_send(&warning, WG_WARNING, audience);
}

static void note_missing_pictures(wg_entries entries, wg_audience audience)
{
    enum { MOST_NAMED = 12 };
    wg_short_text named[MOST_NAMED];
    size_t count = 0;
    bool has_more = false;
    for (const wg_entry *entry = entries.at; entry < entries.at + entries.count && !has_more;
         entry++)
        for (size_t i = 0;
             entry->listing.has_pictures && entry->facts.words && i < entry->content.items.count;
             i++) {
            wg_short_text word = wg_excerpt(entry->facts.words->words[i].text);
            bool is_new = !entry->content.items.at[i].picture;
            for (size_t k = 0; k < count; k++)
                is_new &= strcmp(named[k].text, word.text) != 0;
            has_more |= is_new && count == MOST_NAMED;
            if (is_new && count < MOST_NAMED)
                named[count++] = word;
        }
    wg_report note = {0};
    WG_REMARK(&note, "no-picture", "%s", has_more ? " and others" : "");
    for (size_t i = count; i > 0; i--)
        wg_error_prefix(&note.error, "%s\"%s\"", i > 1 ? ", " : "there is no picture for ",
                        named[i - 1].text);
    if (count && strcmp(entries.at->facts.language, "und") == 0)
        wg_report_way(&note, (wg_way){.words = "name the list's language",
                                      .flagged = "name the list's --language"});
    if (count)
        wg_report_send(&note, WG_NOTE, audience);
}

static void tell(const char *id, const char *option, wg_long_text cause, wg_severity severity,
                 wg_audience audience)
{
    wg_report notice = {0};
    WG_REMARK(&notice, id, "%s", cause.text);
    wg_error_blame(&notice.error, option, NULL);
    wg_report_send(&notice, severity, audience);
}

static void tell_of_outcome(wg_document *document, wg_outcome outcome, wg_audience audience)
{
    const wg_options *options = document->options;
    if (*document->unprintable.text)
        tell("sign-left-out", "font",
             wg_phrase("left out \"%s\", which no installed font has", document->unprintable.text),
             WG_WARNING, audience);
    if (outcome.per_page)
        tell("fewer-per-page", "per-page",
             wg_phrase("the sheets are %d to a page, since %d would not fit", outcome.per_page,
                       options->per_page),
             WG_WARNING, audience);
    if (outcome.keys_per_page)
        tell("fewer-per-page", "keys-per-page",
             wg_phrase("the keys are %d to a page, since %d would be too small to read",
                       outcome.keys_per_page, options->keys_per_page),
             WG_WARNING, audience);
    if (outcome.has_small_keys && options->large_print)
        tell("small-keys", "keys-per-page",
             wg_phrase("the solutions are under 18 pt, to go %d to a page",
                       outcome.keys_per_page ? outcome.keys_per_page : options->keys_per_page),
             WG_NOTE, audience);
    if (outcome.overflowing)
        tell("facing-pages", "facing",
             wg_phrase(
                 "%s is on the page facing its grid, since one page can't hold both for \"%s\"%s",
                 outcome.turned_facing ? "each list" : "a list",
                 wg_excerpt(wg_title_for(document, outcome.first_overflowing)).text,
                 outcome.overflowing > 1 ? wg_phrase(" and %zu more", outcome.overflowing - 1).text
                                         : ""),
             WG_NOTE, audience);
}

void wg_warn_of_layout(wg_document *document, wg_entries entries, wg_outcome outcome,
                       wg_audience audience)
{
    wg_clue_faults faults = {0};
    for (size_t i = 0; i < entries.count; i++)
        wg_find_clue_faults(&faults, entries.at[i].facts.words, entries.at[i].listing);
    if (document->options->key != WG_KEY_ONLY && document->options->part == WG_PART_PAGE)
        wg_warn_of_clue_faults(&faults, audience);
    note_missing_pictures(entries, audience);
    warn_of_running_on(document, entries, audience);
    tell_of_outcome(document, outcome, audience);
    warn_of_thin_book(document, audience);
    if (document->options->book)
        wg_report_on_book(document, entries, audience);
}

void wg_warn_of_html(const wg_options *options)
{
    if (options->logo.uri)
        tell("not-in-html", "logo", wg_phrase("a table has no logo"), WG_WARNING,
             options->audience);
}
