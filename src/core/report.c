#include "core/report.h"

#include "util/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void add_alternative(char *all, size_t room, const char *words)
{
    size_t size = strlen(all);
    if (words)
        snprintf(all + size, room - size, "%s%s", size ? ", or " : "", words);
    wg_utf8_make_printable(all);
}

void wg_report_way(wg_report *report, wg_way way)
{
    add_alternative(report->advice, sizeof report->advice, way.words);
    add_alternative(report->flagged_advice, sizeof report->flagged_advice,
                    way.flagged ? way.flagged : way.words);
    if (!way.fix.option || report->fix_count == WG_MOST_FIXES)
        return;
    size_t i = report->fix_count++;
    snprintf(report->fixes[i].label, sizeof report->fixes[i].label, "%s", way.fix.label);
    snprintf(report->fixes[i].option, sizeof report->fixes[i].option, "%s", way.fix.option);
    snprintf(report->fixes[i].value, sizeof report->fixes[i].value, "%s", way.fix.value);
}

void wg_report_first_way(wg_report *report, wg_way way)
{
    const wg_report old = *report;
    *report->advice = *report->flagged_advice = '\0';
    report->fix_count = 0;
    wg_report_way(report, way);
    wg_report_way(report, (wg_way){*old.advice ? old.advice : NULL,
                                   *old.flagged_advice ? old.flagged_advice : NULL,
                                   {0}});
    for (size_t i = 0; i < old.fix_count && report->fix_count < WG_MOST_FIXES; i++)
        report->fixes[report->fix_count++] = old.fixes[i];
}

void wg_report_size(wg_report *report, int width, int height, const char *rest)
{
    wg_long_text size =
        width == height ? wg_phrase("%d", width) : wg_phrase("%dx%d", width, height);
    wg_report_way(report, (wg_way){.flagged = wg_phrase("use --size %s%s", size.text, rest).text,
                                   .fix = {wg_phrase("Make it %d × %d", width, height).text, "size",
                                           size.text}});
}

/* The text of a note names its own line, where that helps. */
static wg_error in_one_line(const wg_report *report, wg_severity severity)
{
    wg_error whole;
    wg_error_set(&whole, report->error.status, "%s%s%s", report->error.message,
                 *report->flagged_advice ? "; " : "", report->flagged_advice);
    wg_error_blame(&whole, report->fix_count ? report->fixes[0].option : report->error.option,
                   report->fix_count ? report->fixes[0].value : report->error.value);
    if (report->list)
        wg_error_prefix(&whole, "list \"%s\": ", wg_excerpt(report->list).text);
    if (report->lacks_subject && report->source)
        wg_error_prefix(&whole, "%s ", report->source);
    else if (report->lacks_subject)
        wg_error_prefix(&whole, "--%s ", report->error.option);
    else if (report->source && report->line && severity == WG_ERROR)
        wg_error_prefix(&whole, "%s, line %zu: ", report->source, report->line);
    else if (report->source)
        wg_error_prefix(&whole, "%s: ", report->source);
    return whole;
}

static void tell(const wg_report *report, wg_severity severity, const wg_error *whole,
                 wg_audience audience)
{
    static const char *const general_ids[] = {[WG_NO_RESULT] = "no-result",
                                              [WG_BAD_INPUT] = "bad-input",
                                              [WG_NO_MEMORY] = "no-memory",
                                              [WG_IO_ERROR] = "io-error"};
    wg_error cause = report->error;
    if (report->lacks_subject)
        wg_error_prefix(&cause, "this ");
    wg_fix fixes[WG_MOST_FIXES];
    for (size_t i = 0; i < report->fix_count; i++)
        fixes[i] =
            (wg_fix){report->fixes[i].label, report->fixes[i].option, report->fixes[i].value};
    wg_notice notice = {.id = report->id ? report->id : general_ids[whole->status],
                        .severity = severity,
                        .text = cause.message,
                        .advice = report->advice,
                        .message = whole->message,
                        .source = report->source ? report->source : "",
                        .line = report->line,
                        .option = whole->option,
                        .fixes = fixes,
                        .fix_count = report->fix_count,
                        .puzzle = report->puzzle,
                        .list = report->list ? report->list : ""};
    if (audience.listener)
        audience.listener(audience.context, &notice);
}

void wg_report_send(const wg_report *report, wg_severity severity, wg_audience audience)
{
    wg_error whole = in_one_line(report, severity);
    tell(report, severity, &whole, audience);
}

wg_status wg_report_end(const wg_report *report, wg_status status, wg_audience audience,
                        wg_error *error)
{
    static const wg_report no_memory = {.error = {WG_NO_MEMORY, "out of memory", "", ""}};
    if (status == WG_OK)
        return WG_OK;
    if (status == WG_NO_MEMORY) /* which outranks whatever was being described */
        report = &no_memory;
    wg_error whole = in_one_line(report, WG_ERROR);
    whole.status = status;
    tell(report, WG_ERROR, &whole, audience);
    if (error)
        *error = whole;
    return status;
}
