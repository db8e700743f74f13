/* The module's one entry: it picks the command, and turns a failure into a reply. */
#include "call.h"

static const struct {
    const char *name;
    wg_status (*run)(web_call *call);
} commands[] = {
    {"catalogue", web_catalogue}, {"decode", web_decode}, {"read", web_read},
    {"make", web_make},           {"deal", web_deal},     {"reprint", web_reprint},
    {"open", web_open},           {"search", web_search}, {"scramble", web_scramble},
    {"solve", web_solve},
};

const char *web_text(const web_call *call, const char *name)
{
    return call->request.reader->string(wg_member(call->request, name).handle);
}

int web_number(const web_call *call, const char *name, int absent)
{
    int64_t number;
    wg_value value = wg_member(call->request, name);
    return wg_value_integer(value, INT32_MIN, INT32_MAX, &number, NULL) == WG_OK ? (int)number
                                                                                 : absent;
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

void web_put_scratch(web_call *call, const char *before)
{
    wg_json_string(call->reply, before, wg_buffer_text(&call->scratch));
    call->reply->failed |= call->scratch.failed;
    call->scratch.size = 0;
}

static wg_status set_options(web_call *call)
{
    wg_value pairs = wg_member(call->request, "options");
    for (size_t i = 0; i < pairs.reader->size(pairs.handle); i++) {
        const char *name, *value;
        WG_TRY(wg_value_string(wg_item(wg_item(pairs, i), 0), &name, call->error));
        WG_TRY(wg_value_string(wg_item(wg_item(pairs, i), 1), &value, call->error));
        WG_TRY(wg_options_set(call->options, name, value, call->error));
    }
    return WG_OK;
}

static wg_status run(web_call *call)
{
    const char *name = web_text(call, "command");
    if (!call->options)
        return WG_OUT_OF_MEMORY(call->error);
    WG_TRY(set_options(call));
    for (size_t i = 0; name && i < WG_COUNT(commands); i++)
        if (strcmp(commands[i].name, name) == 0) {
            WG_TRY(commands[i].run(call));
            return wg_buffer_finish(call->reply, call->error);
        }
    return WG_FAIL(call->error, WG_BAD_INPUT, "there is no such command");
}

const char *web_answer(void)
{
    static wg_buffer reply;
    wg_buffer_free(&reply);
    wg_error error;
    web_call call = {web_request(), wg_options_new(&web_text_services), &reply, {0}, &error};
    wg_status status = run(&call);
    wg_options_free(call.options);
    wg_buffer_free(&call.scratch);
    if (!web_release_request())
        status = WG_OUT_OF_MEMORY(&error);
    if (status != WG_OK) {
        wg_buffer_free(&reply);
        wg_json_string(&reply, "{\"error\":{\"message\":", error.message);
        wg_json_string(&reply, ",\"option\":", error.option);
        wg_json_string(&reply, ",\"value\":", error.value);
        wg_buffer_put(&reply, "}}");
    }
    return wg_buffer_text(&reply);
}
