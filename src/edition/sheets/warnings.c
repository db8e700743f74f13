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
    WG_REMARK(&warning, "runs-on.any count=%zu title=%s", count,
              wg_excerpt(wg_title_for(document, first)).text);
    wg_advise_on_room(document->options, first, &warning);
    wg_report_send(&warning, WG_WARNING, audience);
}

static void warn_of_thin_book(const wg_document *document, wg_audience audience)
{
    if (!document->options->book || wg_page_count(document) >= WG_FEWEST_PAGES)
        return;
    wg_report warning = {0};
    WG_REMARK(&warning, "too-few-pages.any count=%zu least=%d", wg_page_count(document),
              WG_FEWEST_PAGES);
    wg_report_way(&warning, "way.add-lists");
    wg_report_way(&warning, "way.several-each");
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
    if (!count)
        return;
    wg_sentence words = {""};
    for (size_t i = 0; i < count; i++)
        wg_say_also(&words, named[i].text);
    if (has_more)
        words = wg_say("list.others first=%s", words.text);
    wg_report note = wg_remark("no-picture.any words=%s", words.text);
    if (strcmp(entries.at->facts.language, "und") == 0)
        wg_report_way(&note, "way.name-language");
    wg_report_send(&note, WG_NOTE, audience);
}

static void tell(wg_report notice, const char *option, wg_severity severity, wg_audience audience)
{
    wg_error_blame(&notice.error, option, NULL);
    wg_report_send(&notice, severity, audience);
}

static void tell_of_outcome(wg_document *document, wg_outcome outcome, wg_audience audience)
{
    const wg_options *options = document->options;
    if (*document->unprintable.text)
        tell(wg_remark("sign-left-out.any sign=%s", document->unprintable.text), "font", WG_WARNING,
             audience);
    if (outcome.per_page)
        tell(wg_remark("fewer-per-page.sheets count=%d asked=%d", outcome.per_page,
                       options->per_page),
             "per-page", WG_WARNING, audience);
    if (outcome.keys_per_page)
        tell(wg_remark("fewer-per-page.keys count=%d asked=%d", outcome.keys_per_page,
                       options->keys_per_page),
             "keys-per-page", WG_WARNING, audience);
    if (outcome.has_small_keys && options->large_print)
        tell(wg_remark("small-keys.any count=%d",
                       outcome.keys_per_page ? outcome.keys_per_page : options->keys_per_page),
             "keys-per-page", WG_NOTE, audience);
    if (outcome.overflowing)
        tell(wg_remark(outcome.turned_facing ? "facing-pages.all title=%s others=%zu"
                                             : "facing-pages.some title=%s others=%zu",
                       wg_excerpt(wg_title_for(document, outcome.first_overflowing)).text,
                       outcome.overflowing - 1),
             "facing", WG_NOTE, audience);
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
    if (document->options->book)
        wg_report_on_book(document, entries, outcome);
    warn_of_running_on(document, entries, audience);
    tell_of_outcome(document, outcome, audience);
    warn_of_thin_book(document, audience);
}

void wg_warn_of_html(const wg_options *options)
{
    if (options->logo.uri)
        tell(wg_remark("not-in-html.any"), "logo", WG_WARNING, options->audience);
}
