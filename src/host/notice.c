#include "host/notice.h"

#include "core/report.h"
#include "util/utf8.h"

#include <stdio.h>

static void put_text(wg_json *json, const char *key, const char *text)
{
    wg_json_string(json, key, text ? text : "");
}

void wg_put_notice(wg_json *json, const wg_notice *notice)
{
    static const char *const severities[] = {
        [WG_NOTE] = "note", [WG_WARNING] = "warning", [WG_ERROR] = "error"};
    wg_sentence source; /* a file's name may be any bytes */
    snprintf(source.text, sizeof source.text, "%s", notice->source ? notice->source : "");
    wg_utf8_make_printable(source.text);
    put_text(json, "id", notice->id);
    put_text(json, "severity", severities[notice->severity]);
    put_text(json, "text", notice->text);
    put_text(json, "advice", notice->advice);
    put_text(json, "source", source.text);
    wg_json_number(json, "line", notice->line);
    put_text(json, "list", notice->list);
    wg_json_number(json, "puzzle", notice->puzzle);
    put_text(json, "option", notice->option);
    wg_json_array(json, "fixes");
    for (size_t i = 0; i < notice->fix_count; i++) {
        const wg_fix *fix = &notice->fixes[i];
        wg_json_object(json, NULL);
        put_text(json, "label", fix->label);
        put_text(json, "option", fix->option);
        put_text(json, "value", fix->value);
        wg_json_end(json);
    }
    wg_json_end(json);
}

void wg_tell_failure(const wg_error *error, wg_status status, wg_listener *listener, void *context)
{
    wg_report_end(&(wg_report){.error = *error}, status, (wg_audience){listener, context}, NULL);
}
