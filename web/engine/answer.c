/* The module's one entry: it picks the command, and sends its result with the notices. */
#include "call.h"

/* Returns JSON that lasts until the next call, or "" if even an error finds no memory. */
WEB_EXPORT("answer") const char *web_answer(void);

static const struct {
    const char *name;
    wg_status (*run)(web_call *call);
} commands[] = {
    {"catalogue", web_catalogue}, {"topics", web_topics},   {"previews", web_previews},
    {"decode", web_decode},       {"titles", web_titles},   {"read", web_read},
    {"entries", web_entries},     {"make", web_make},       {"draw", web_draw},
    {"write", web_write},         {"puzzles", web_puzzles}, {"day", web_day},
    {"open", web_open},           {"hunt", web_hunt},       {"scramble", web_scramble},
    {"solve", web_solve},         {"find", web_find},       {"record", web_record},
};

static wg_status run(web_call *call)
{
    if (!call->options)
        return WG_OUT_OF_MEMORY(call->error);
    wg_options_listen(call->options, web_hear, call);
    wg_options_size_images_with(call->options, web_image_size);
    WG_TRY(web_take_value(&call->pool, &call->request, call->error));
    WG_TRY(wg_options_set(call->options, "fallback-locale", web_text(call->request, "locale", ""),
                          call->error));
    WG_TRY(web_set_options(call, wg_member(call->request, "options"), false));
    WG_TRY(wg_options_set(call->options, "format", "json", call->error));
    for (size_t i = 0; i < WG_COUNT(commands); i++)
        if (strcmp(commands[i].name, web_text(call->request, "command", "")) == 0) {
            WG_TRY(commands[i].run(call));
            call->reply->out->failed |= call->pool.failed || call->firsts.failed;
            return wg_buffer_finish(call->reply->out, call->error);
        }
    return WG_FAIL(call->error, WG_BAD_INPUT, "bad-input.request");
}

static void put_json(wg_json *json, const char *key, wg_buffer *value)
{
    wg_buffer_append(wg_json_raw(json, key), value->data, value->size);
    json->out->failed |= value->failed;
    wg_buffer_free(value);
}

const char *web_answer(void)
{
    static wg_buffer reply;
    wg_buffer notices = {0};
    wg_json json = {.out = &reply};
    web_call call = {.options = wg_options_new(&web_text_services),
                     .reply = &json,
                     .notices = {.out = &notices},
                     .error = &(wg_error){0}};
    wg_buffer_free(&reply);
    wg_json_array(&call.notices, NULL);
    wg_json_object(&json, NULL);
    wg_json_object(&json, "result");
    wg_status status = run(&call);
    if (!call.failure.size)
        wg_tell_failure(call.error, status, web_hear, &call);
    if (status == WG_OK) {
        wg_json_end(&json);
    } else {
        wg_buffer_free(&reply);
        json = (wg_json){.out = &reply};
        wg_json_object(&json, NULL);
        put_json(&json, "error", &call.failure);
    }
    wg_json_end(&call.notices);
    put_json(&json, "notices", &notices);
    wg_json_end(&json);
    wg_options_free(call.options);
    wg_pool_free(&call.pool);
    wg_buffer_free(&call.scratch);
    wg_buffer_free(&call.failure);
    wg_buffer_free(&call.firsts);
    return wg_buffer_text(&reply);
}
