/* The module's one entry: it picks the command, and sends its result with the notices. */
#include "call.h"

/* Returns JSON that lasts until the next call, or "" if even an error finds no memory. */
WEB_EXPORT("answer") const char *web_answer(void);

static const struct {
    const char *name;
    wg_status (*run)(web_call *call);
} commands[] = {
    {"catalogue", web_catalogue}, {"topics", web_topics}, {"previews", web_previews},
    {"decode", web_decode},       {"titles", web_titles}, {"read", web_read},
    {"entries", web_entries},     {"make", web_make},     {"check", web_check},
    {"open", web_open},           {"search", web_search}, {"scramble", web_scramble},
    {"solve", web_solve},         {"find", web_find},     {"record", web_record},
};

static wg_status run(web_call *call)
{
    const char *name = web_text(call, "command");
    if (!call->options)
        return WG_OUT_OF_MEMORY(call->error);
    wg_options_listen(call->options, web_hear, call);
    wg_buffer_put(call->reply, "{\"result\":");
    WG_TRY(web_set_options(call, wg_member(call->request, "options"), false));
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
    wg_error error = {0};
    web_call call = {.request = web_request(),
                     .options = wg_options_new(&web_text_services),
                     .reply = &reply,
                     .error = &error};
    wg_status status = run(&call);
    if (!web_release_request())
        status = WG_NO_MEMORY;
    if (!call.failure.size)
        web_tell_failure(&call, status);
    if (status != WG_OK) {
        wg_buffer_free(&reply);
        wg_buffer_format(&reply, "{\"error\":%s", wg_buffer_text(&call.failure));
    }
    wg_buffer_format(&reply, ",\"notices\":[%s]}", wg_buffer_text(&call.notices));
    reply.failed |= call.notices.failed || call.failure.failed || call.firsts.failed;
    wg_options_free(call.options);
    wg_buffer_free(&call.scratch);
    wg_buffer_free(&call.notices);
    wg_buffer_free(&call.failure);
    wg_buffer_free(&call.firsts);
    return wg_buffer_text(&reply);
}
