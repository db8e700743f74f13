/* Telling the user why there is no puzzle, and what would give one. */
#include "hunt/hand.h"
#include "search/make/sizing.h"
#include "util/buffer.h"

#include <stdlib.h>

static void explain_length(const wg_plan *plan, const wg_attempt *failed, wg_report *report)
{
    size_t count = 1;
    while (count < plan->list->count &&
           plan->list->words[plan->order[count]].length > failed->longest_line)
        count++;
    WG_REMARK(report, "wont-fit.length words=%s count=%zu letters=%d width=%d height=%d",
              wg_name_words(plan->list, plan->order, count).text, count,
              wg_plan_longest(plan)->length, failed->width, failed->height);
    if (failed->longest_line < WG_MAX(failed->width, failed->height))
        WG_REWORD(&report->error, "wont-fit.line room=%d cause=%s", failed->longest_line);
}

static void explain_room(const wg_plan *plan, const wg_attempt *failed, wg_report *report)
{
    int spare = failed->shortfall.spare, left = plan->message_length + spare;
    if (plan->message && left > 0)
        WG_REMARK(report,
                  spare > 0
                      ? "message-wont-fit.short letters=%d cells=%d width=%d height=%d count=%d"
                      : "message-wont-fit.long letters=%d cells=%d width=%d height=%d count=%d",
                  plan->message_length, left, failed->width, failed->height, abs(spare));
    else if (plan->message)
        WG_REMARK(report, "message-wont-fit.full width=%d height=%d", failed->width,
                  failed->height);
    else if (spare > 0)
        WG_REMARK(report, "wont-fit.no-filler");
    else
        WG_REMARK(report, "wont-fit.alone words=%s count=%d width=%d height=%d",
                  wg_name_words(plan->list, plan->order + plan->list->count - (size_t)-spare,
                                (size_t)-spare)
                      .text,
                  -spare, failed->width, failed->height);
}

static void explain_cause(const wg_plan *plan, const wg_attempt *failed, wg_report *report)
{
    switch (failed->setback) {
    case WG_WORD_TOO_LONG:
        explain_length(plan, failed, report);
        break;
    case WG_TOO_MANY_LETTERS:
        WG_REMARK(report, "wont-fit.area words=%s letters=%d cells=%d width=%d height=%d",
                  wg_name_words(plan->list, plan->order, plan->list->count).text, plan->letters,
                  failed->area, failed->width, failed->height);
        break;
    case WG_WORDS_LEFT_OVER:
        WG_REMARK(report, "wont-fit.together words=%s count=%zu width=%d height=%d",
                  wg_name_words(plan->list, failed->shortfall.words, failed->shortfall.left).text,
                  failed->shortfall.left, failed->width, failed->height);
        break;
    case WG_WRONG_ROOM:
        explain_room(plan, failed, report);
        break;
    case WG_STRAYS_REMAIN:
        if (failed->stray[0])
            WG_REMARK(report,
                      plan->message ? "message-wont-fit.twice word=%s" : "wont-fit.twice word=%s",
                      failed->stray);
        else
            WG_REMARK(report, plan->message ? "message-wont-fit.stray" : "wont-fit.stray");
        break;
    }
}

void wg_advise_auto_size(wg_report *report)
{
    wg_report_fix(report, "size", "auto", "way.size-for-words");
}

static void advise(const wg_plan *plan, const wg_attempt *failed, const wg_attempt *remedy,
                   wg_report *report)
{
    if (failed->setback == WG_STRAYS_REMAIN)
        wg_report_way(report, plan->message ? "way.reword" : "way.remove-shortest");
    if (failed->setback == WG_STRAYS_REMAIN && !plan->message)
        wg_report_way(report, "way.pick");
    if (remedy && plan->recipe->is_sampled)
        wg_advise_auto_size(report);
    else if (remedy)
        wg_report_size(report, remedy->width, remedy->height, !wg_plan_is_exact(plan));
    else if (failed->setback < WG_WRONG_ROOM && wg_plan_is_exact(plan))
        wg_report_way(report, "way.larger-with-message");
    else if (failed->setback < WG_WRONG_ROOM)
        wg_advise_shorter_list(report);
}

void wg_explain(const wg_plan *plan, const wg_attempt *failed, const wg_attempt *remedy,
                wg_report *report)
{
    bool about_message = plan->message && failed->setback >= WG_WRONG_ROOM;
    explain_cause(plan, failed, report);
    report->error.status = WG_NO_RESULT;
    wg_error_blame(&report->error, about_message ? "message" : "size", NULL);
    advise(plan, failed, remedy, report);
}
