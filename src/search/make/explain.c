/* Telling the user why there is no puzzle, and what would give one. */
#include "search/make/sizing.h"
#include "util/buffer.h"

#include <stdlib.h>

static void name_words(const wg_plan *plan, const uint32_t *words, size_t count, wg_buffer *out)
{
    enum { MOST_BYTES = 600 };
    size_t named = 0;
    for (; named < WG_MIN(count, WG_MOST_NAMED) && out->size < MOST_BYTES; named++)
        wg_buffer_format(out, "%s\"%s\"", named ? ", " : "",
                         wg_excerpt(plan->list->words[words[named]].text).text);
    if (named < count)
        wg_buffer_format(out, " and %zu more", count - named);
}

static void explain_length(const wg_plan *plan, const wg_attempt *failed, wg_buffer *out)
{
    size_t count = 1;
    while (count < plan->list->count &&
           plan->list->words[plan->order[count]].length > failed->longest_line)
        count++;
    name_words(plan, plan->order, count, out);
    wg_buffer_format(out, " %s %d letters but the grid is %d×%d", count > 1 ? "have up to" : "has",
                     wg_plan_longest(plan)->length, failed->width, failed->height);
    if (failed->longest_line < WG_MAX(failed->width, failed->height))
        wg_buffer_format(out, ", with room for %d in its shape and directions",
                         failed->longest_line);
}

static void explain_room(const wg_plan *plan, const wg_attempt *failed, wg_buffer *out)
{
    int spare = failed->shortfall.spare, left = plan->message_length + spare;
    if (plan->message && left > 0)
        wg_buffer_format(
            out,
            "the message has %d letter%s but the words leave %d cell%s of %d×%d: %s %d "
            "letter%s",
            plan->message_length, wg_plural((size_t)plan->message_length), left,
            wg_plural((size_t)left), failed->width, failed->height, spare > 0 ? "add" : "remove",
            abs(spare), wg_plural((size_t)abs(spare)));
    else if (plan->message)
        wg_buffer_format(out, "the words leave no cell of %d×%d for the message", failed->width,
                         failed->height);
    else if (spare > 0)
        wg_buffer_put(out, "every letter that could fill the grid is a word of the list by itself; "
                           "remove a one-letter word");
    else {
        name_words(plan, plan->order + plan->list->count - (size_t)-spare, (size_t)-spare, out);
        wg_buffer_format(out, " won't fit in %d×%d", failed->width, failed->height);
    }
}

static void explain_cause(const wg_plan *plan, const wg_attempt *failed, wg_buffer *out)
{
    switch (failed->setback) {
    case WG_WORD_TOO_LONG:
        explain_length(plan, failed, out);
        break;
    case WG_TOO_MANY_LETTERS:
        name_words(plan, plan->order, plan->list->count, out);
        wg_buffer_format(out, " have %d letters, too many to fit the %d cells of %d×%d",
                         plan->letters, failed->area, failed->width, failed->height);
        break;
    case WG_WORDS_LEFT_OVER:
        name_words(plan, failed->shortfall.words, failed->shortfall.left, out);
        wg_buffer_format(out, " won't fit in %d×%d with the other words", failed->width,
                         failed->height);
        break;
    case WG_WRONG_ROOM:
        explain_room(plan, failed, out);
        break;
    case WG_STRAYS_REMAIN:
        wg_buffer_format(out, "the %s keeps spelling ", plan->message ? "message" : "filler");
        if (failed->stray[0])
            wg_buffer_format(out, "\"%s\" a second time", failed->stray);
        else
            wg_buffer_put(out, "a listed or blocked word");
        break;
    }
}

void wg_advise_auto_size(wg_report *report)
{
    wg_report_way(report, (wg_way){.flagged = "use --size auto",
                                   .fix = {"Let the size suit the words", "size", "auto"}});
}

static void advise(const wg_plan *plan, const wg_attempt *failed, const wg_attempt *remedy,
                   wg_report *report)
{
    if (failed->setback == WG_STRAYS_REMAIN && plan->message)
        wg_report_way(report, (wg_way){.words = "reword the message"});
    else if (failed->setback == WG_STRAYS_REMAIN)
        wg_advise_fewer_words(report, "remove the shortest words");

    if (remedy && plan->recipe->is_sampled)
        wg_advise_auto_size(report);
    else if (remedy)
        wg_report_size(report, remedy->width, remedy->height,
                       wg_plan_is_exact(plan) ? "" : " or larger");
    else if (failed->setback < WG_WRONG_ROOM && wg_plan_is_exact(plan))
        wg_report_way(report, (wg_way){.words = "use a larger grid, with a message to match",
                                       .flagged = "use a larger --size, with a message to match"});
    else if (failed->setback < WG_WRONG_ROOM)
        wg_advise_fewer_words(report, "split the list");
}

void wg_explain(const wg_plan *plan, const wg_attempt *failed, const wg_attempt *remedy,
                wg_report *report)
{
    bool about_message = plan->message && failed->setback >= WG_WRONG_ROOM;
    wg_buffer cause = {0};
    explain_cause(plan, failed, &cause);
    (void)WG_REFUSE(report, about_message ? "message-wont-fit" : "wont-fit", WG_NO_RESULT, "%s",
                    wg_buffer_text(&cause));
    wg_buffer_free(&cause);
    wg_error_blame(&report->error, about_message ? "message" : "size", NULL);
    advise(plan, failed, remedy, report);
}
