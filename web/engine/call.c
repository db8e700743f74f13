#include "call.h"

const wg_setting *web_settings(web_call *call, wg_value pairs)
{
    static const wg_setting none = {0};
    wg_setting *settings = WG_NEW(&call->pool, wg_setting, wg_item_count(pairs) + 1);
    for (size_t i = 0; settings && i < wg_item_count(pairs); i++)
        settings[i] = (wg_setting){wg_item(wg_item(pairs, i), 0).text.text,
                                   wg_item(wg_item(pairs, i), 1).text.text};
    return settings ? settings : &none;
}

wg_status web_set_options(web_call *call, wg_value pairs, bool unset)
{
    for (const wg_setting *each = web_settings(call, pairs); each->name; each++)
        WG_TRY(wg_options_set(call->options, each->name, unset ? NULL : each->value, call->error));
    return WG_OK;
}

const char *web_text(wg_value object, const char *name, const char *absent)
{
    wg_value value = wg_member(object, name);
    return value.type == WG_STRING ? value.text.text : absent;
}

int web_number(wg_value object, const char *name, int absent)
{
    int64_t number;
    wg_status status =
        wg_value_integer(wg_member(object, name), INT32_MIN, INT32_MAX, &number, NULL);
    return status == WG_OK ? (int)number : absent;
}

bool web_flag(wg_value object, const char *name)
{
    return wg_member(object, name).type == WG_TRUE;
}

void web_put_text(wg_json *json, const char *key, const char *text)
{
    wg_json_string(json, key, text ? text : "");
}

void web_put_move(wg_json *json, const char *key, wg_move move)
{
    wg_json_object(json, key);
    wg_json_flag(json, "isColumn", move.is_column);
    wg_json_number(json, "line", (uint64_t)move.line);
    wg_buffer_format(wg_json_raw(json, "distance"), "%d", move.distance);
    wg_json_end(json);
}

void web_put_grid(wg_json *json, const char *key, web_cell *cell, const void *grid)
{
    wg_json_array(json, key);
    for (int row = 0; cell(grid, row, 0); row++) {
        wg_json_array(json, NULL);
        for (int col = 0; cell(grid, row, col); col++)
            wg_json_string(json, NULL, cell(grid, row, col));
        wg_json_end(json);
    }
    wg_json_end(json);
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
    web_call *call = context;
    bool is_first_failure = notice->severity == WG_ERROR && !call->failure.size;
    wg_json *json = is_first_failure ? &(wg_json){.out = &call->failure} : &call->notices;
    wg_json_object(json, NULL);
    wg_put_notice(json, notice);
    wg_json_string(json, "message", notice->message);
    wg_json_number(json, "part", part_of(call, notice));
    wg_json_end(json);
}
