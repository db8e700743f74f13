#include "call.h"

wg_status web_set_options(web_call *call, wg_value pairs, bool unset)
{
    for (const wg_setting *each = web_settings(pairs); each->name; each++)
        WG_TRY(wg_options_set(call->options, each->name, unset ? NULL : each->value, call->error));
    return WG_OK;
}

const char *web_text_of(wg_value object, const char *name)
{
    return object.reader->string(wg_member(object, name).handle);
}

const char *web_text(const web_call *call, const char *name)
{
    return web_text_of(call->request, name);
}

int web_number_of(wg_value object, const char *name, int absent)
{
    int64_t number;
    wg_value value = wg_member(object, name);
    return wg_value_integer(value, INT32_MIN, INT32_MAX, &number, NULL) == WG_OK ? (int)number
                                                                                 : absent;
}

int web_number(const web_call *call, const char *name, int absent)
{
    return web_number_of(call->request, name, absent);
}

bool web_flag(const web_call *call, const char *name)
{
    return call->request.reader->is_true(wg_member(call->request, name).handle);
}

void web_put_flag(web_call *call, const char *before, bool flag)
{
    wg_buffer_format(call->reply, "%s%s", before, flag ? "true" : "false");
}

void web_put_move(web_call *call, const char *before, wg_move move)
{
    wg_buffer_format(call->reply, "%s{\"isColumn\":%s,\"line\":%d,\"distance\":%d}", before,
                     move.is_column ? "true" : "false", move.line, move.distance);
}

void web_put_grid(web_call *call, const char *before, web_cell *cell, const void *grid)
{
    wg_buffer_format(call->reply, "%s[", before);
    for (int row = 0; cell(grid, row, 0); row++) {
        wg_buffer_put(call->reply, row ? ",[" : "[");
        for (int col = 0; cell(grid, row, col); col++)
            wg_json_string(call->reply, col ? "," : "", cell(grid, row, col));
        wg_buffer_put(call->reply, "]");
    }
    wg_buffer_put(call->reply, "]");
}

void web_put_scratch(web_call *call, const char *before)
{
    wg_json_string(call->reply, before, wg_buffer_text(&call->scratch));
    call->reply->failed |= call->scratch.failed;
    call->scratch.size = 0;
}

/* The part of the order that a notice is about, counted from 1; or 0. */
static size_t part_of(const web_call *call, const wg_notice *notice)
{
    const uint64_t *firsts = (const void *)call->firsts.data;
    size_t part = call->firsts.size / sizeof *firsts;
    while (part > 0 && !call->is_adding && firsts[part - 1] >= notice->puzzle)
        part--;
    return part;
}

void web_hear(void *context, const wg_notice *notice)
{
    static const char *const severities[] = {
        [WG_NOTE] = "note", [WG_WARNING] = "warning", [WG_ERROR] = "error"};
    web_call *call = context;
    bool is_first_failure = notice->severity == WG_ERROR && !call->failure.size;
    wg_buffer *out = is_first_failure ? &call->failure : &call->notices;
    wg_json_string(out, out->size ? ",{\"id\":" : "{\"id\":", notice->id);
    wg_json_string(out, ",\"severity\":", severities[notice->severity]);
    wg_json_string(out, ",\"text\":", notice->text);
    wg_json_string(out, ",\"advice\":", notice->advice);
    wg_json_number(out, ",\"line\":", notice->line);
    wg_json_number(out, ",\"part\":", part_of(call, notice));
    wg_json_string(out, ",\"list\":", notice->list);
    wg_json_string(out, ",\"option\":", notice->option);
    wg_buffer_put(out, ",\"fixes\":[");
    for (size_t i = 0; i < notice->fix_count; i++) {
        wg_json_string(out, i ? ",{\"label\":" : "{\"label\":", notice->fixes[i].label);
        wg_json_string(out, ",\"option\":", notice->fixes[i].option);
        wg_json_string(out, ",\"value\":", notice->fixes[i].value);
        wg_buffer_put(out, "}");
    }
    wg_buffer_put(out, "]}");
}

void web_tell_failure(web_call *call, wg_status status)
{
    wg_report_end(&(wg_report){.error = *call->error}, status, (wg_audience){web_hear, call, NULL},
                  NULL);
}
