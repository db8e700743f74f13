#include "edition/warnings.h"

enum { FEWEST_KDP_PAGES = 24 };

void wg_find_clueless(wg_clueless *clueless, const wg_list *list)
{
    for (size_t i = 0; list && i < list->count && !clueless->has_others; i++) {
        if (list->words[i].clue)
            continue;
        wg_short_text word = wg_excerpt(list->words[i].text);
        if (*clueless->first.text)
            clueless->has_others = strcmp(clueless->first.text, word.text) != 0;
        else
            *clueless = (wg_clueless){.first = word, .source = list->source};
    }
}

void wg_warn_of_clueless(const wg_clueless *clueless, const wg_options *options,
                         wg_audience audience)
{
    if (!*clueless->first.text || options->list != WG_LIST_CLUES || options->key == WG_KEY_ONLY)
        return;
    wg_report warning = {.source = clueless->source};
    WG_REMARK(&warning, "missing-clue",
              clueless->has_others
                  ? "\"%s\" and others have no clue, so the words themselves are printed"
                  : "\"%s\" has no clue, so the word itself is printed",
              clueless->first.text);
    wg_error_blame(&warning.error, "list", NULL);
    wg_report_way(&warning, (wg_way){.words = clueless->has_others ? "add clues, as in word: clue"
                                                                   : "add one, as in word: clue"});
    wg_report_send(&warning, WG_WARNING, audience);
}

static void warn_of_running_on(wg_document *document, wg_entries entries, wg_audience audience)
{
    size_t count = 0;
    const wg_entry *first = NULL;
    for (size_t i = 0; i < entries.count; i++)
        if (entries.at[i].runs_on && count++ == 0)
            first = &entries.at[i];
    if (!first)
        return;
    wg_report warning = {0};
    wg_words subject = count > 1
                           ? wg_phrase("%zu puzzles run on to another page, the first being", count)
                           : wg_phrase("one page is not enough for");
    WG_REMARK(&warning, "runs-on", "%s \"%s\"", subject.text,
              wg_excerpt(wg_title_for(document, first)).text);
    wg_report_way(&warning, (wg_way){.words = "use fewer words"});
    wg_report_way(&warning, (wg_way){.words = "a smaller grid", .flagged = "a smaller --size"});
    if (document->options->book)
        wg_report_way(&warning, (wg_way){.words = "larger pages", .flagged = "a larger --trim"});
    wg_report_send(&warning, WG_WARNING, audience);
}

static void warn_of_thin_book(const wg_document *document, wg_audience audience)
{
    if (!document->options->book || wg_page_count(document) >= FEWEST_KDP_PAGES)
        return;
    wg_report warning = {0};
    WG_REMARK(&warning, "too-few-pages", "the book has %zu pages, and Amazon KDP needs at least %d",
              wg_page_count(document), FEWEST_KDP_PAGES);
    wg_report_way(&warning, (wg_way){.words = "add lists"});
    wg_report_way(&warning,
                  (wg_way){.words = "make several puzzles of each", .flagged = "use --count"});
    wg_report_send(&warning, WG_WARNING, audience);
}

void wg_warn_of_layout(wg_document *document, wg_entries entries, wg_audience audience)
{
    wg_clueless clueless = {0};
    for (size_t i = 0; i < entries.count; i++)
        wg_find_clueless(&clueless, entries.at[i].facts.words);
    wg_warn_of_clueless(&clueless, document->options, audience);
    warn_of_running_on(document, entries, audience);
    warn_of_thin_book(document, audience);
}
